#include "ui/game/parts.h"

enum {
    ROW_HEIGHT = 26,
    BUTTON_HEIGHT = 36,
    BUTTON_WIDTH = 130
};

static const text_style heading = {TEXT_HEADING - 2, INK_TEXT, FONT_BOLD, ALIGN_LEFT};

static void draw_help_row(gui *g, rect row, const char *const cells[3], colour ink) {
    const text_style style = {.size = TEXT_SMALL, .ink = ink};
    gui_text(g, cut_left(&row, 104, SPACING), cells[0],
             (text_style){TEXT_SMALL, INK_TEXT, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, cut_left(&row, 266, SPACING), cells[1], style);
    gui_text(g, row, cells[2], style);
}

bool run_help_dialog(gui *g) {
    static const char *const rows[][3] = {
        {"", "Mouse", "Keyboard"},
        {"Aim", "Point; the wheel turns 0.1°", "← →; Tab for the next ball"},
        {"Step size", "Shift with the wheel: 0.01°", "Shift: fine (0.01°); Ctrl: coarse"},
        {"Hold the aim", "Right click locks and frees it", ""},
        {"Power", "Pull back, or drag the bar", "↑ ↓"},
        {"Shoot", "Press, pull back and release", "Enter"},
        {"Cancel", "Right click, or push the cue back in", "Esc"},
        {"Spin", "Drag the dot on the white ball", "W A S D; C centres it"},
        {"Elevation", "Drag the small cue", "E raises, Q lowers"},
        {"Call", "Click a ball or a pocket; again to undo", "B: next ball; P: next pocket"},
        {"Safety", "The Safety button", "X"},
        {"Ball in hand", "Drag the cue ball", "H, the arrows, then Enter"},
    };
    const size_t count = sizeof rows / sizeof rows[0];
    rect area = gui_dialog(g, 690, 130 + ROW_HEIGHT * (double)count);
    gui_text(g, cut_top(&area, 30, SPACING), "Controls", heading);
    for (size_t i = 0; i < count; i++) {
        const rect row = cut_top(&area, ROW_HEIGHT, 0);
        if (i % 2 == 1) {
            draw_box(&g->canvas, rect_inset(row, -SPACING, 0), 4, INK_PANEL);
        }
        draw_help_row(g, row, rows[i], i == 0 ? INK_ACCENT : INK_TEXT);
    }
    rect row = cut_bottom(&area, BUTTON_HEIGHT, 0);
    return !gui_button(g, cut_right(&row, BUTTON_WIDTH, 0), (button){.label = "Close"}) &&
           !gui_take_key(g, SDLK_ESCAPE) && !gui_take_key(g, SDLK_F1);
}

bool run_leave_dialog(gui *g, bool is_hosted_here, bool *leaves) {
    rect area = gui_dialog(g, 440, 176);
    gui_text(g, cut_top(&area, 30, SPACING), "Leave this game?", heading);
    rect row = cut_bottom(&area, BUTTON_HEIGHT, 0);
    gui_paragraph(g, area,
                  is_hosted_here ? "It will end for both players."
                                 : "You can come back to it under the same name.",
                  (text_style){.size = TEXT_BODY, .ink = INK_MUTED});
    const rect leave = cut_right(&row, BUTTON_WIDTH, SPACING);
    const bool stays = gui_button(g, cut_right(&row, BUTTON_WIDTH, 0), (button){.label = "Stay"}) ||
                       gui_take_key(g, SDLK_ESCAPE);
    *leaves = gui_button(g, leave, (button){.label = "Leave"});
    return !stays && !*leaves;
}
