/* Dividing up a screen's space. */
#ifndef GUI_LAYOUT_H
#define GUI_LAYOUT_H

#include "gui/paint/shapes.h"

/* Cuts a strip off one side of an area, with a gap after it, and returns the strip. */
rect cut_left(rect *area, double width, double gap);
rect cut_right(rect *area, double width, double gap);
rect cut_top(rect *area, double height, double gap);
rect cut_bottom(rect *area, double height, double gap);

/* The first of so many equal parts of a row. */
rect cut_share(rect *row, int parts, double gap);

/* What two areas share. */
rect rect_common(rect a, rect b);

/* A rectangle of this size in the middle of an area. */
rect centred_in(rect area, double width, double height);

#endif
