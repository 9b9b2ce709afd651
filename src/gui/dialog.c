/* A panel over the screen, which takes its input. */
#include "gui/gui.h"

rect gui_dialog(gui *g, double width, double height) {
    const rect screen = canvas_area(&g->canvas);
    const rect area = centred_in(screen, width, height);
    draw_box(&g->canvas, screen, 0, faded(INK_BLACK, 0.6));
    draw_box(&g->canvas, area, 1.5 * CORNER_RADIUS, g->theme->background);
    draw_outline(&g->canvas, area, 1.5 * CORNER_RADIUS, 1, g->theme->line);
    g->is_inert = false;
    g->is_navigable = true;
    return rect_inset(area, 3 * SPACING, 2.5 * SPACING);
}

void gui_dialog_heading(gui *g, rect *area, const char *text) {
    gui_text(g, cut_top(area, 30, SPACING), text,
             (text_style){TEXT_HEADING - 2, g->theme->text, FONT_BOLD, ALIGN_LEFT});
}

bool gui_dialog_button(gui *g, rect *row, button b) {
    enum {
        LEAST_WIDTH = 120
    };
    return gui_button(g, cut_left(row, fmax(gui_button_width(g, b), LEAST_WIDTH), SPACING), b);
}
