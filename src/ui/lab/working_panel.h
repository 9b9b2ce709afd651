/* A sheet's rows, typeset in a scrolling column. The wheel, Page Up and Page Down scroll it. */
#ifndef UI_LAB_WORKING_PANEL_H
#define UI_LAB_WORKING_PANEL_H

#include "lab/sheet.h"
#include "ui/gui.h"

/* Starts as all zeros. */
typedef struct working_panel {
    double scroll;
    tint lit; /* of the term under the pointer */
} working_panel;

void working_panel_run(working_panel *p, gui *g, rect area, const sheet *s, bool hides_answers);

#endif
