#include "gui/list_dialog.h"

#include "gui/form.h"

enum {
    WIDTH = 680,
    FRAME_HEIGHT = 138,
    TALL_ROW = 54,
    SHORT_ROW = 34,
    ROW_GAP = 4,
    EMPTY_HEIGHT = 70
};

int list_dialog_run(gui *g, scroller *s, choice_list list) {
    const double row_height = list.count > 0 && list.entries[0].detail ? TALL_ROW : SHORT_ROW;
    const double wanted = FRAME_HEIGHT + fmax(list.count * (row_height + ROW_GAP), EMPTY_HEIGHT);
    rect area = gui_dialog(g, WIDTH, fmin(wanted, canvas_area(&g->canvas).height - 2 * SPACING));
    gui_dialog_heading(g, &area, list.heading);
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, FORM_GAP);
    int chosen = LIST_OPEN;
    rect column = scroller_begin(s, g, area);
    for (int i = 0; i < list.count; i++) {
        const button *entry = &list.entries[i];
        const rect place = cut_top(&column, row_height, ROW_GAP);
        if (entry->detail ? scroller_button(s, g, area, place, *entry)
                          : scroller_row(s, g, area, place, entry->label)) {
            chosen = i;
        }
    }
    scroller_end(s, g, area, column);
    if (list.count == 0) {
        gui_paragraph(g, area, list.if_empty,
                      (text_style){.size = TEXT_BODY, .ink = g->theme->muted});
    }
    const bool is_cancelled =
        gui_dialog_button(g, &row, (button){.label = "Back"}) || gui_take_key(g, KEY_ESCAPE);
    gui_paragraph(g, row, list.complaint ? list.complaint : "",
                  (text_style){.size = TEXT_SMALL, .ink = g->theme->warning});
    return is_cancelled ? LIST_CANCELLED : chosen;
}
