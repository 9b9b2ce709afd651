/* The working behind any event of a shot. */
#ifndef LAB_EXPLAIN_H
#define LAB_EXPLAIN_H

#include "lab/sheet.h"
#include "lab/timeline.h"

/* A few plain words, such as "cue hits 3" or "3 starts to roll". */
void explain_title(const timeline *t, size_t event, char *text, size_t size);

/* Fills a cleared sheet: when it happens, how the balls leave, and the momentum and energy before
 * and after, with where a loss went. The shapes are those to lay over the scene as it stands at
 * the event. Velocities are drawn `arrow_seconds` long. */
void explain_event(sheet *s, const timeline *t, size_t event, double arrow_seconds);

#endif
