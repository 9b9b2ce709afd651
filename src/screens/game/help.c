/* The lists of controls. */
#include "screens/game/parts.h"

enum {
    ROW_HEIGHT = 24,
    BUTTON_HEIGHT = 36
};

static void draw_help_row(gui *g, rect row, const char *const cells[3], colour ink) {
    const text_style style = {.size = TEXT_SMALL, .ink = ink};
    gui_text(g, cut_left(&row, 120, SPACING), cells[0],
             (text_style){TEXT_SMALL, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, cut_left(&row, 256, SPACING), cells[1], style);
    gui_text(g, row, cells[2], style);
}

bool run_keys_dialog(gui *g, const char *const rows[][3], size_t count) {
    rect area = gui_dialog(g, 700, 124 + ROW_HEIGHT * (double)(count + 1));
    gui_dialog_heading(g, &area, "Controls");
    draw_help_row(g, cut_top(&area, ROW_HEIGHT, 0), (const char *const[]){"", "Mouse", "Keyboard"},
                  g->theme->accent);
    for (size_t i = 0; i < count; i++) {
        const rect row = cut_top(&area, ROW_HEIGHT, 0);
        if (i % 2 == 0) {
            draw_box(&g->canvas, rect_inset(row, -SPACING, 0), 4, g->theme->panel);
        }
        draw_help_row(g, row, rows[i], g->theme->text);
    }
    rect row = cut_bottom(&area, BUTTON_HEIGHT, 0);
    return !gui_dialog_button(g, &row, (button){.label = "Close"}) &&
           !gui_take_key(g, KEY_ESCAPE) && !gui_take_key(g, KEY_F1);
}

bool run_help_dialog(gui *g) {
    static const char *const rows[][3] = {

        {"Aim", "Point; the wheel turns 0.1°", "← →; Tab for the next ball"},
        {"Step size", "Shift with the wheel: 0.01°", "Shift: fine (0.01°); Ctrl: coarse"},
        {"Hold the aim", "Right click locks and frees it", ""},
        {"Power", "Pull back, or drag the bar", "↑ ↓"},
        {"Shoot", "Pull back and release; or Shoot", "Enter"},
        {"Cancel", "Right click, or push the cue back in", "Esc"},
        {"Spin", "Drag the dot on the white ball", "W A S D; C centres it"},
        {"Elevation", "Drag the small cue", "E raises, Q lowers"},
        {"Call", "Click a ball or a pocket; again to undo", "B: next ball; P: next pocket"},
        {"Safety, push out", "Its button", "X"},
        {"Look closer", "Zoom; See it, after a ruling", "Z; V"},
        {"Ball in hand", "Drag the cue ball", "H, the arrows, then Enter"},
        {"The math", "The Math button, after a shot", "M"},
        {"Other buttons", "A click", "The key that is shown on each"},
        {"The window", "Settings, in the menu", "F9: mute; F11: full screen; Ctrl + −: text"},
    };
    return run_keys_dialog(g, rows, sizeof rows / sizeof rows[0]);
}
