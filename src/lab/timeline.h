/* A shot, run once, that can then be looked at anywhere and in any order. */
#ifndef LAB_TIMELINE_H
#define LAB_TIMELINE_H

#include "geom/vec3.h"
#include "physics/body.h"
#include "text/text.h"

#include <chalkline/format.h>

/* Starts as all zeros. */
typedef struct timeline {
    const chalk_scene *scene; /* borrowed */
    chalk_sim *sim;
    chalk_trace trace;
    uint32_t *legs_by_ball; /* indices into the trace's legs, one ball's after another's */
    uint32_t *ball_starts;  /* where each ball's begin there, and one more for the end */
    double *impact_losses;  /* for each event, the energy that it and those before it have taken */
    int64_t work;           /* that the run took; see physics/budget.h */
    bool is_cut_short;      /* by the budget of a full run, before the scene's own limits */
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

enum {
    /* What a window or a page may spend on a full run: about half a second, and 80 MB. */
    TIMELINE_MAX_WORK = 80000000,
    TIMELINE_MAX_LEGS = 500000,

    /* Little enough to run for every frame of a drag. */
    TIMELINE_PREVIEW_EVENTS = 4000,
    TIMELINE_PREVIEW_WORK = 4000000
};

/* Replaces whatever it held, stopping at `max_events` if the scene's own limit is higher. Up to
 * TIMELINE_PREVIEW_EVENTS it has a preview's budget, and otherwise a full run's. Returns false,
 * and holds nothing, if memory runs out or the engine refuses the scene. */
bool timeline_run(timeline *t, const chalk_scene *scene, size_t max_events);

/* The same in two steps. The second can be repeated after the scene's balls or shot have changed,
 * which spares preparing its world again. */
bool timeline_prepare(timeline *t, const chalk_scene *scene);
bool timeline_run_prepared(timeline *t, size_t max_events);

/* A run with only the scene's own limits, for the command line. */
bool timeline_run_whole(timeline *t, const chalk_scene *scene);

/* A full run, a frame's share at a time. It can be looked at while it grows. */
bool timeline_begin(timeline *t, const chalk_scene *scene, size_t max_events);
void timeline_continue(timeline *t);
short_text timeline_progress(const timeline *t);
short_text progress_text(double share);

/* The same in smaller steps. It is beginning until they make up its first share. */
bool timeline_begin_in_steps(timeline *t, const chalk_scene *scene, size_t max_events);
bool timeline_is_beginning(const timeline *t);
void timeline_step(timeline *t);

static inline bool timeline_is_growing(const timeline *t) {
    return t->scene && t->trace.status == CHALK_RUNNING;
}

void timeline_free(timeline *t);

moment timeline_at_time(const timeline *t, double time);

/* For a moment that may be from another run: itself if its event is at that time in this one, and
 * otherwise timeline_at_time. */
moment timeline_checked(const timeline *t, moment m);

static inline moment timeline_after(const timeline *t, size_t event) {
    return (moment){t->trace.events[event].time, event};
}

/* `event` must be above 0. */
static inline moment timeline_before(const timeline *t, size_t event) {
    return (moment){t->trace.events[event].time, event - 1};
}

/* The leg that the ball is on: its place in `legs_by_ball`, and the leg as it began. */
size_t timeline_place(const timeline *t, size_t ball, moment m);
const chalk_leg *timeline_leg(const timeline *t, size_t ball, moment m);

/* The ball's state at that moment. */
chalk_leg timeline_ball(const timeline *t, size_t ball, moment m);
chalk_body timeline_body(const timeline *t, size_t ball, moment m);
chalk_vec3 timeline_centre(const timeline *t, size_t ball, moment m);

/* The nth ball of an event. Of two that met, the faster comes first; but formulas call them A and
 * B, so a ball with such a name keeps it. */
uint32_t timeline_member(const timeline *t, size_t event, size_t nth);

/* The first event of this kind, or 0. */
size_t timeline_find(const timeline *t, chalk_event_kind kind);

void totals_add(totals *sum, chalk_body body, chalk_vec gravity);

/* Over the balls of one event. */
totals timeline_event_totals(const timeline *t, size_t event, moment m);

static inline double kinetic_energy(totals sum) {
    return sum.moving_energy + sum.spinning_energy;
}

totals timeline_ball_totals(const timeline *t, size_t ball, moment m);

/* Over all the balls. */
totals timeline_totals(const timeline *t, moment m);

#endif
