/* The frame that every lab screen shares. */
#ifndef SCREENS_LAB_PAGE_H
#define SCREENS_LAB_PAGE_H

#include "gui/gui.h"
#include "lab/sheet.h"

enum {
    LAB_BUTTON_HEIGHT = 36
};

typedef struct lab_page {
    rect figure;
    rect panel; /* the inside of the card on the right */
    rect bar, summary;
} lab_page;

/* Draws the title bar, leaves `body` as the rest of the screen, and returns whether the way back
 * was chosen. Call it first: it sets the theme, and makes the gui inert while the help is open. */
bool lab_page_begin(gui *g, const char *back_label, const char *title, rect *body);

/* Divides the body, and draws the card and the bar. */
lab_page lab_page_divide(gui *g, rect body);

void lab_page_summary(gui *g, rect area, const sheet *s);

typedef struct key_help {
    const char *key, *action;
} key_help;

/* Call it last. The help lists `keys`, up to an empty one, and then those of every lab screen. */
void lab_page_end(gui *g, const key_help *keys);

#endif
