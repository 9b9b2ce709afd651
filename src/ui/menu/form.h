/* The pieces that the screens outside a game are made of. */
#ifndef UI_MENU_FORM_H
#define UI_MENU_FORM_H

#include "protocol/table_state.h"
#include "ui/gui.h"

enum {
    FORM_WIDTH = 460,
    FORM_FIELD_HEIGHT = 62,
    FORM_BUTTON_HEIGHT = 40,
    FORM_GAP = 10
};

/* Each of these takes its room from the top of a column. */
void form_heading(gui *g, rect *column, const char *text);
void form_complaint(gui *g, rect *column, const char *text);

/* A row of two fields' places. */
void form_pair(rect *column, rect places[2]);

/* Pickers that go round. Each returns the new value. */
int form_cycle(gui *g, rect place, const char *caption, const char *shown, int value, int count);
const chalk_game *form_game(gui *g, rect place, const chalk_game *game);
int form_level(gui *g, rect place, const char *caption, int level);

/* Returns whether Enter was pressed in one of them. */
bool form_options(gui *g, rect *column, table_options *options);

typedef enum form_answer {
    FORM_OPEN,
    FORM_SENT,
    FORM_CANCELLED
} form_answer;
form_answer form_buttons(gui *g, rect *column, const char *verb);

/* Such as "9-ball, race to 5, 30 s clock". */
void describe_options(table_options options, char *text, size_t size);
const char *aid_label(aim_aid aid);

#endif
