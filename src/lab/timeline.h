/* A whole shot, run once, that can then be looked at anywhere and in any order. */
#ifndef LAB_TIMELINE_H
#define LAB_TIMELINE_H

#include "geom/box.h"

#include <chalkline/format.h>

/* Starts as all zeros. */
typedef struct timeline {
    const chalk_scene *scene; /* borrowed */
    chalk_sim *sim;
    chalk_trace trace;
    uint32_t *legs_by_ball; /* indices into the trace's legs, one ball's after another's */
    uint32_t *ball_starts;  /* where each ball's begin there, and one more for the end */
} timeline;

/* Several events can share a time, so a moment also says which of them have happened. */
typedef struct moment {
    double time;
    size_t event; /* the last that has */
} moment;

typedef struct totals {
    chalk_vec momentum;
    double moving_energy, spinning_energy, potential_energy;
} totals;

/* Replaces whatever it held. Returns false, and holds nothing, if memory runs out. */
bool timeline_run(timeline *t, const chalk_scene *scene);
void timeline_free(timeline *t);

moment timeline_at_time(const timeline *t, double time);

static inline moment timeline_after(const timeline *t, size_t event) {
    return (moment){t->trace.events[event].time, event};
}

/* `event` must be above 0. */
static inline moment timeline_before(const timeline *t, size_t event) {
    return (moment){t->trace.events[event].time, event - 1};
}

/* The leg that the ball is on, as it began. */
const chalk_leg *timeline_leg(const timeline *t, size_t ball, moment m);

/* The ball's state at that moment. */
chalk_leg timeline_ball(const timeline *t, size_t ball, moment m);

/* Over the balls that are in play. */
totals timeline_totals(const timeline *t, moment m);

/* The box round the world and the balls' starting places. */
chalk_box timeline_bounds(const timeline *t);

#endif
