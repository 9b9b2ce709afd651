/* What an explanation looks up about its event: the balls in it, and what they touch. */
#ifndef LAB_EVENT_FACTS_H
#define LAB_EVENT_FACTS_H

#include "lab/explain.h"
#include "lab/steps.h"

static inline const chalk_event *event_of(explained what) {
    return &what.timeline->trace.events[what.event];
}

/* The event's nth ball: its name, and its motion at a moment. */
written member_name(explained what, size_t nth);
written spoken_name(explained what, size_t nth); /* "ball 7", since a bare 7 reads as a count */
moving_circle member_at(explained what, size_t nth, moment m);

static inline bool has_gravity(const timeline *t) {
    return !is_no_vector(t->scene->world.gravity);
}

static inline bool is_waking(explained what) {
    const timeline *t = what.timeline;
    return event_of(what)->kind == CHALK_EVENT_PHASE &&
           timeline_leg(t, timeline_member(t, what.event, 0), timeline_before(t, what.event))
                   ->phase == CHALK_STILL;
}

/* The edge under a supported leg that lasts this long. */
const chalk_segment *carrying_edge(const timeline *t, const chalk_leg *leg, double seconds);

/* For CHALK_EVENT_EDGE: the unit vector from what was hit to the ball's centre. */
chalk_vec solid_normal(explained what);

#endif
