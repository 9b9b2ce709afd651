/* The menu, and the forms that describe a session. */
#ifndef SCREENS_MENU_MENU_SCREEN_H
#define SCREENS_MENU_MENU_SCREEN_H

#include "gui/scroll.h"
#include "screens/context.h"
#include "session/session.h"

typedef enum menu_action {
    MENU_NOTHING,
    MENU_PLAY, /* begin a session */
    MENU_LAB,
    MENU_PRACTICE,
    MENU_REPLAY,
    MENU_QUIT,
} menu_action;

typedef struct menu_choice {
    menu_action action;
    session_kind session; /* to play */
} menu_choice;

/* A command that opens windows is the menu with its fields filled in, and perhaps one form sent. */
typedef struct menu_launch {
    session_kind session;
    const char *name;    /* NULL for the usual one */
    const char *address; /* or NULL */
    uint16_t port;
    join_request request;
    const char *link; /* to open in place of a session; or NULL */
} menu_launch;

typedef struct menu_screen {
    session_kind form; /* whose details are being asked for, if any */
    bool shows_settings;
    char name[NAME_SIZE], address[FIELD_MAX_BYTES], port[8];
    join_request request;

    char settled_name[NAME_SIZE]; /* the settings' name, as the field last followed it */
    char unfinished[NOTICE_SIZE]; /* a match to go back to, if there is one */
    char complaint[NOTICE_SIZE];  /* why the last session did not begin */
    scroller scroller;
} menu_screen;

void menu_open(menu_screen *menu, const menu_launch *launch, const screen_context *context);

/* After a session. */
void menu_reopen(menu_screen *menu, const screen_context *context);

menu_choice menu_screen_run(menu_screen *menu, gui *g, const found_servers *found);

/* Reads the fields. If one will not do, the complaint says why. */
bool menu_plan(menu_screen *menu, session_kind kind, const screen_context *context,
               session_plan *plan);

/* find_form.c: returns whether an address has been chosen. */
bool find_form_run(menu_screen *menu, gui *g, rect *column, const found_servers *found);

#endif
