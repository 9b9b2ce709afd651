/* A sheet's graph, with its axes. */
#ifndef UI_LAB_PLOT_H
#define UI_LAB_PLOT_H

#include "lab/sheet.h"
#include "ui/gui.h"

void plot_draw(gui *g, rect area, const sheet_plot *plot, tint lit);

#endif
