#include "lab/timeline.h"

#include "geom/scalar.h"
#include "physics/budget.h"
#include "physics/flight/airborne.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLICE_WORK = 1000000, /* 3 to 10 ms, but 30 in a page that has not run the engine yet */
    STEP_WORK = SLICE_WORK / 8
};

/* A counting sort of the legs by ball. */
static void index_legs(timeline *t) {
    const chalk_trace *trace = &t->trace;
    memset(t->ball_starts, 0, (t->scene->ball_count + 1) * sizeof *t->ball_starts);
    for (size_t i = 0; i < trace->leg_count; i++) {
        t->ball_starts[trace->legs[i].ball]++;
    }
    for (size_t ball = 1; ball <= t->scene->ball_count; ball++) {
        t->ball_starts[ball] += t->ball_starts[ball - 1];
    }
    for (size_t i = trace->leg_count; i-- > 0;) {
        t->legs_by_ball[--t->ball_starts[trace->legs[i].ball]] = (uint32_t)i;
    }
}

static void add_up_losses(timeline *t, size_t first) {
    t->impact_losses[0] = 0;
    for (size_t i = first > 0 ? first : 1; i < t->trace.event_count; i++) {
        const totals before = timeline_event_totals(t, i, timeline_before(t, i));
        const totals after = timeline_event_totals(t, i, timeline_after(t, i));
        t->impact_losses[i] =
            t->impact_losses[i - 1] + kinetic_energy(before) - kinetic_energy(after);
    }
}

/* If it fails, the timeline ends where it was. */
static bool advance(timeline *t, int64_t slice) {
    const chalk_budgeted_run done = chalk_sim_advance_within(t->sim, slice);
    uint32_t *legs = realloc(t->legs_by_ball, (done.trace.leg_count + 1) * sizeof *legs);
    double *losses = realloc(t->impact_losses, (done.trace.event_count + 1) * sizeof *losses);
    t->legs_by_ball = legs ? legs : t->legs_by_ball;
    t->impact_losses = losses ? losses : t->impact_losses;
    if (!legs || !losses || done.trace.status == CHALK_OUT_OF_MEMORY ||
        done.trace.status == CHALK_INVALID_INPUT) {
        t->trace.events = done.trace.events;
        t->trace.legs = done.trace.legs;
        t->trace.status = CHALK_MAX_EVENTS_REACHED;
        t->is_cut_short = true;
        return false;
    }
    const size_t first = t->trace.event_count;
    t->trace = done.trace;
    t->work = done.work;
    t->is_cut_short = done.is_over_budget;
    index_legs(t);
    add_up_losses(t, first);
    return true;
}

bool timeline_prepare(timeline *t, const chalk_scene *scene) {
    timeline_free(t);
    t->scene = scene;
    t->sim = chalk_sim_create(&scene->world);
    t->ball_starts = calloc(scene->ball_count + 1, sizeof *t->ball_starts);
    if (!t->sim || !t->ball_starts) {
        timeline_free(t);
    }
    return t->scene != NULL;
}

static bool start(timeline *t, size_t max_events, chalk_budget budget, int64_t slice) {
    const chalk_scene *scene = t->scene;
    chalk_limits limits = scene->limits;
    if (max_events < limits.max_events) {
        limits.max_events = max_events;
    }
    t->trace = (chalk_trace){0};
    chalk_ball *balls = calloc(scene->ball_count + 1, sizeof *balls);
    bool has_run = balls != NULL;
    if (has_run) {
        chalk_scene_launch(scene, balls);
        chalk_sim_start_within(t->sim, balls, scene->ball_count, limits, budget);
        has_run = advance(t, slice);
    }
    free(balls);
    if (!has_run) {
        timeline_free(t);
    }
    return has_run;
}

bool timeline_run_prepared(timeline *t, size_t max_events) {
    const bool is_preview = max_events <= TIMELINE_PREVIEW_EVENTS;
    const chalk_budget budget = {is_preview ? TIMELINE_PREVIEW_WORK : TIMELINE_MAX_WORK,
                                 TIMELINE_MAX_LEGS};
    const bool has_run = start(t, max_events, budget, INT64_MAX);
    t->is_cut_short &= !is_preview;
    return has_run;
}

bool timeline_run(timeline *t, const chalk_scene *scene, size_t max_events) {
    return timeline_prepare(t, scene) && timeline_run_prepared(t, max_events);
}

bool timeline_run_whole(timeline *t, const chalk_scene *scene) {
    return timeline_prepare(t, scene) && start(t, SIZE_MAX, CHALK_NO_BUDGET, INT64_MAX);
}

bool timeline_begin_in_steps(timeline *t, const chalk_scene *scene, size_t max_events) {
    return timeline_prepare(t, scene) &&
           start(t, max_events, (chalk_budget){TIMELINE_MAX_WORK, TIMELINE_MAX_LEGS}, STEP_WORK);
}

bool timeline_is_beginning(const timeline *t) {
    return timeline_is_growing(t) && t->work < SLICE_WORK;
}

/* Steps grow with the run, so that a device on which every frame is late still gets to its end. */
void timeline_step(timeline *t) {
    advance(t, (int64_t)chalk_clamp((double)t->work / 8, STEP_WORK, SLICE_WORK));
}

bool timeline_begin(timeline *t, const chalk_scene *scene, size_t max_events) {
    const bool has_begun = timeline_begin_in_steps(t, scene, max_events);
    while (timeline_is_beginning(t)) {
        timeline_step(t);
    }
    return has_begun;
}

void timeline_continue(timeline *t) {
    advance(t, SLICE_WORK);
}

short_text progress_text(double share) {
    return chalk_short_text(_("Working it out: %.0f%%"), floor(100 * chalk_min(share, 1)));
}

short_text timeline_progress(const timeline *t) {
    const double spent = chalk_max((double)t->work / TIMELINE_MAX_WORK,
                                   (double)t->trace.leg_count / TIMELINE_MAX_LEGS);
    return progress_text(chalk_max(spent, t->trace.time / t->scene->limits.duration));
}

void timeline_free(timeline *t) {
    chalk_sim_destroy(t->sim);
    free(t->legs_by_ball);
    free(t->ball_starts);
    free(t->impact_losses);
    memset(t, 0, sizeof *t);
}

moment timeline_at_time(const timeline *t, double time) {
    time = chalk_clamp(time, 0, t->trace.time);
    size_t low = 0;
    for (size_t high = t->trace.event_count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (t->trace.events[middle].time <= time) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (moment){time, low};
}

moment timeline_checked(const timeline *t, moment m) {
    const bool is_at_event =
        m.event < t->trace.event_count && t->trace.events[m.event].time == m.time;
    return is_at_event ? m : timeline_at_time(t, m.time);
}

size_t timeline_place(const timeline *t, size_t ball, moment m) {
    const chalk_event *event = &t->trace.events[m.event];
    const uint32_t begun = event->first_leg + event->leg_count;
    size_t low = t->ball_starts[ball];
    for (size_t high = t->ball_starts[ball + 1]; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (t->legs_by_ball[middle] < begun) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

const chalk_leg *timeline_leg(const timeline *t, size_t ball, moment m) {
    return &t->trace.legs[t->legs_by_ball[timeline_place(t, ball, m)]];
}

chalk_leg timeline_ball(const timeline *t, size_t ball, moment m) {
    return chalk_leg_at(timeline_leg(t, ball, m), m.time, t->scene->balls[ball].radius,
                        t->scene->world.cloth.spin_decay);
}

chalk_body timeline_body(const timeline *t, size_t ball, moment m) {
    const chalk_ball *own = &t->scene->balls[ball];
    return (chalk_body){timeline_ball(t, ball, m), own->radius, own->mass};
}

chalk_vec3 timeline_centre(const timeline *t, size_t ball, moment m) {
    const double radius = t->scene->balls[ball].radius;
    return chalk_centre_path(timeline_leg(t, ball, m), radius, m.time).position;
}

static bool is_second_first(const char *first, const char *second, chalk_vec a, chalk_vec b) {
    const bool may_stay = strcmp(first, "A") == 0 || strcmp(second, "B") == 0;
    return strcmp(second, "A") == 0 || strcmp(first, "B") == 0 ||
           (!may_stay && chalk_dot(b, b) > chalk_dot(a, a));
}

uint32_t timeline_member(const timeline *t, size_t event, size_t nth) {
    const chalk_event *e = &t->trace.events[event];
    const chalk_leg *legs = &t->trace.legs[e->first_leg];
    if (nth < 2 && (e->kind == CHALK_EVENT_BALL || e->kind == CHALK_EVENT_CLUSTER)) {
        const chalk_vec a = timeline_ball(t, legs[0].ball, timeline_before(t, event)).path.velocity;
        const chalk_vec b = timeline_ball(t, legs[1].ball, timeline_before(t, event)).path.velocity;
        if (is_second_first(t->scene->ids[legs[0].ball], t->scene->ids[legs[1].ball], a, b)) {
            nth = 1 - nth;
        }
    }
    return legs[nth].ball;
}

size_t timeline_find(const timeline *t, chalk_event_kind kind) {
    for (size_t i = 1; i < t->trace.event_count; i++) {
        if (t->trace.events[i].kind == kind) {
            return i;
        }
    }
    return 0;
}

void totals_add(totals *sum, chalk_body body, chalk_vec gravity) {
    const chalk_path *path = &body.leg.path;
    const chalk_spin w = body.leg.spin;
    const double inertia = body.mass * body.radius * body.radius / CHALK_SPIN_GAIN;
    sum->momentum = chalk_add_scaled(sum->momentum, body.mass, path->velocity);
    sum->moving_energy +=
        body.mass * (chalk_dot(path->velocity, path->velocity) + body.leg.climb * body.leg.climb) /
        2;
    sum->spinning_energy += inertia * (w.x * w.x + w.y * w.y + w.z * w.z) / 2;
    sum->potential_energy -=
        body.mass * (chalk_dot(gravity, path->position) - CHALK_G * body.leg.height);
}

totals timeline_event_totals(const timeline *t, size_t event, moment m) {
    totals sum = {0};
    for (size_t i = 0; i < t->trace.events[event].leg_count; i++) {
        totals_add(&sum,
                   timeline_body(t, t->trace.legs[t->trace.events[event].first_leg + i].ball, m),
                   t->scene->world.gravity);
    }
    return sum;
}

totals timeline_ball_totals(const timeline *t, size_t ball, moment m) {
    totals sum = {0};
    totals_add(&sum, timeline_body(t, ball, m), t->scene->world.gravity);
    return sum;
}

totals timeline_totals(const timeline *t, moment m) {
    totals sum = {0};
    for (size_t i = 0; i < t->scene->ball_count; i++) {
        totals_add(&sum, timeline_body(t, i, m), t->scene->world.gravity);
    }
    return sum;
}
