/* The screens outside a game: the menu with its forms, and plain notices. */
#ifndef UI_MENU_MENU_SCREEN_H
#define UI_MENU_MENU_SCREEN_H

#include "protocol/discovery.h"
#include "ui/scroll.h"

typedef enum menu_action {
    MENU_NOTHING,
    MENU_RESUME,
    MENU_LOCAL,
    MENU_COMPUTER,
    MENU_HOST,
    MENU_FIND, /* a server's lobby */
    MENU_JOIN, /* straight to a table */
    MENU_SERVE,
    MENU_LAB,
    MENU_PRACTICE,
    MENU_REPLAY,
    MENU_SETTINGS, /* have been changed */

    MENU_QUIT,
} menu_action;

typedef struct menu_screen {
    menu_action form; /* the action whose details are being asked for, if any */
    char name[NAME_SIZE], address[ADDRESS_SIZE], port[8];
    join_request request;

    char unfinished[NOTICE_SIZE]; /* a match to go back to, if there is one */
    char complaint[NOTICE_SIZE];  /* why the last action failed */
    scroller scroller;
} menu_screen;

menu_action menu_screen_run(menu_screen *menu, gui *g, const found_servers *found);

/* A heading, a paragraph and one button. Returns whether that was pressed. Enter and Esc do so
 * too, unless the button has a shortcut of its own. */
bool notice_screen_run(gui *g, const char *heading, const char *text, button way_out);

/* find_form.c: returns whether an address has been chosen. */
bool find_form_run(menu_screen *menu, gui *g, rect *column, const found_servers *found);

#endif
