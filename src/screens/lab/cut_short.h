/* Tells the user that a run is still growing, or has stopped at the budget of a window. */
#ifndef SCREENS_LAB_CUT_SHORT_H
#define SCREENS_LAB_CUT_SHORT_H

#include "gui/gui.h"
#include "lab/homework/problem.h"

/* Each cuts a strip for the notice from the top of the area, if a run was cut short. */
void cut_short_of_run(gui *g, rect *area, const timeline *t);
void cut_short_of_lesson(gui *g, rect *area, const lesson_state *s);
void cut_short_of_problem(gui *g, rect *area, const problem *p);

/* If there is a run and it is still growing, does a frame's share, and shows how far it is over the
 * figure. */
void continue_run(gui *g, rect area, timeline *t);

/* Begins as many of a new lesson's runs as the frame has time for. While it returns true, the area
 * shows only the progress. A key or a press ends that at once, so that none is lost. */
bool continue_opening(gui *g, rect area, lesson_state *s);

#endif
