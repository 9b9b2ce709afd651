#include "gui/form.h"

void form_heading(gui *g, rect *column, const char *text) {
    gui_text(g, cut_top(column, 36, FORM_GAP), text,
             (text_style){TEXT_HEADING, g->theme->text, FONT_BOLD, ALIGN_LEFT});
}

void form_complaint(gui *g, rect *column, const char *text) {
    gui_paragraph(g, cut_top(column, 44, 0), text,
                  (text_style){.size = TEXT_BODY, .ink = g->theme->warning});
}

void form_pair(rect *column, rect places[2]) {
    places[1] = cut_top(column, FORM_FIELD_HEIGHT, FORM_GAP);
    places[0] = cut_left(&places[1], (places[1].width - FORM_GAP) / 2, FORM_GAP);
}

int form_cycle(gui *g, rect place, const char *caption, const char *shown, int value, int count) {
    return (value + gui_picker(g, place, caption, shown) + count) % count;
}

form_answer form_buttons(gui *g, rect *column, const char *verb) {
    cut_top(column, FORM_GAP / 2.0, 0);
    rect row = cut_top(column, FORM_BUTTON_HEIGHT, FORM_GAP);
    if (gui_button(g, cut_left(&row, (row.width - FORM_GAP) / 2, FORM_GAP),
                   (button){.label = verb, .is_accented = true})) {
        return FORM_SENT;
    }
    return gui_button(g, row, (button){.label = "Back"}) || gui_take_key(g, KEY_ESCAPE)
               ? FORM_CANCELLED
               : FORM_OPEN;
}
