/* The frame that every lab screen shares. */
#ifndef UI_LAB_PAGE_H
#define UI_LAB_PAGE_H

#include "ui/gui.h"

typedef struct lab_page {
    rect figure;
    rect panel; /* the inside of the card on the right */
    rect bar, summary;
    bool goes_back; /* its button, or F10, was just pressed */
} lab_page;

/* Draws the title bar and the card. Call it first: it also takes the keys for the theme (F2), the
 * text size (Ctrl with + or −) and help (F1), and makes the gui inert while the help is open. */
lab_page lab_page_begin(gui *g, const char *back_label, const char *title);

/* Call it last. The help lists `keys`, pairs of a key and what it does that end with NULL, and
 * then the keys that every lab screen has. */
void lab_page_end(gui *g, const char *const *keys);

#endif
