/* A column that may be taller than its area. The wheel, its bar, Page Up and Page Down move it. */
#ifndef GUI_SCROLL_H
#define GUI_SCROLL_H

#include "gui/gui.h"

/* Starts as all zeros. */
typedef struct scroller {
    double offset;
    double hidden; /* how much of the content does not fit */
    int followed_focus;
} scroller;

/* Clips drawing to the area, and returns where the content starts. */
rect scroller_begin(scroller *s, gui *g, rect area);

/* A button, or a plain row, in the content. It scrolls into view when it has the focus. */
bool scroller_button(scroller *s, gui *g, rect area, rect row, button b);
bool scroller_row(scroller *s, gui *g, rect area, rect row, const char *text);

/* `rest` is what is left of that, once the content has been cut from its top. */
void scroller_end(scroller *s, gui *g, rect area, rect rest);

#endif
