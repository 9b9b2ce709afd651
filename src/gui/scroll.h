/* A column that may be taller than its area. A finger, the wheel, its bar, Page Up and Page Down
 * move it, and any widget in it scrolls into view when it gets the focus. */
#ifndef GUI_SCROLL_H
#define GUI_SCROLL_H

#include "gui/gui.h"

/* Keeps drawing and pressing to the area, and returns where the content starts. */
rect scroller_begin(scroller *s, gui *g, rect area);

/* A button, or a plain row, in a long list: out of view, it costs little. */
bool scroller_button(gui *g, rect row, button b);
bool scroller_row(gui *g, rect row, const char *text);

/* `rest` is what is left of that, once the content has been cut from its top. */
void scroller_end(scroller *s, gui *g, rect area, rect rest);

#endif
