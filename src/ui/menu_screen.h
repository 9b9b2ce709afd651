/* The screens outside a game: the menu with its forms, and plain notices. */
#ifndef UI_MENU_SCREEN_H
#define UI_MENU_SCREEN_H

#include "protocol/message.h"
#include "ui/gui.h"

typedef enum menu_action {
    MENU_NOTHING,
    MENU_LOCAL,
    MENU_COMPUTER,
    MENU_HOST,
    MENU_JOIN,
    MENU_SERVE,
    MENU_LAB,
    MENU_QUIT,
} menu_action;

typedef struct menu_screen {
    menu_action form; /* the action whose details are being asked for, if any */
    char name[NAME_SIZE], table[NAME_SIZE];
    char address[128], port[8];
    char complaint[NOTICE_SIZE]; /* why the last action failed */
} menu_screen;

menu_action menu_screen_run(menu_screen *menu, gui *g);

/* A heading, a paragraph and one button. Returns whether that was pressed. Enter and Esc do so
 * too, unless the button has a shortcut of its own. */
bool notice_screen_run(gui *g, const char *heading, const char *text, button way_out);

#endif
