/* The parts of explaining an event. */
#ifndef LAB_EXPLAIN_PARTS_H
#define LAB_EXPLAIN_PARTS_H

#include "lab/explain.h"
#include "lab/markup.h"
#include "lab/steps.h"

void explain_when(sheet *s, explained what);
void explain_how(sheet *s, explained what);
void explain_balance(sheet *s, explained what);

static inline const chalk_event *event_of(explained what) {
    return &what.timeline->trace.events[what.event];
}

/* The event's nth ball: its name, and its motion at a moment. */
written member_name(explained what, size_t nth);
moving_circle member_at(explained what, size_t nth, moment m);

/* For CHALK_EVENT_EDGE: the unit vector from what was hit to the ball's centre. */
chalk_vec solid_normal(explained what);

#endif
