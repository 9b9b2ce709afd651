#include "lab/timeline.h"

#include "physics/body.h"

#include <stdlib.h>

/* A counting sort of the legs by ball. */
static void index_legs(timeline *t) {
    const chalk_trace *trace = &t->trace;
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

bool timeline_run(timeline *t, const chalk_scene *scene) {
    timeline_free(t);
    t->scene = scene;
    t->sim = chalk_sim_create(&scene->world);
    chalk_ball *balls = calloc(scene->ball_count + 1, sizeof *balls);
    if (t->sim && balls) {
        chalk_scene_launch(scene, balls);
        chalk_sim_start(t->sim, balls, scene->ball_count, scene->limits);
        t->trace = chalk_sim_advance(t->sim, INFINITY);
        t->legs_by_ball = calloc(t->trace.leg_count + 1, sizeof *t->legs_by_ball);
        t->ball_starts = calloc(scene->ball_count + 1, sizeof *t->ball_starts);
    }
    free(balls);
    if (!t->legs_by_ball || !t->ball_starts || t->trace.status == CHALK_OUT_OF_MEMORY) {
        timeline_free(t);
        return false;
    }
    index_legs(t);
    return true;
}

void timeline_free(timeline *t) {
    chalk_sim_destroy(t->sim);
    free(t->legs_by_ball);
    free(t->ball_starts);
    *t = (timeline){0};
}

moment timeline_at_time(const timeline *t, double time) {
    time = chalk_clamp(time, 0, t->trace.time);
    size_t low = 0;
    for (size_t high = t->trace.event_count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(t->trace.events[middle].time <= time ? &low : &high) = middle;
    }
    return (moment){time, low};
}

const chalk_leg *timeline_leg(const timeline *t, size_t ball, moment m) {
    const chalk_event *event = &t->trace.events[m.event];
    const uint32_t begun = event->first_leg + event->leg_count;
    size_t low = t->ball_starts[ball];
    for (size_t high = t->ball_starts[ball + 1]; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(t->legs_by_ball[middle] < begun ? &low : &high) = middle;
    }
    return &t->trace.legs[t->legs_by_ball[low]];
}

chalk_leg timeline_ball(const timeline *t, size_t ball, moment m) {
    return chalk_leg_at(timeline_leg(t, ball, m), m.time, t->scene->balls[ball].radius,
                        t->scene->world.cloth.spin_decay);
}

totals timeline_totals(const timeline *t, moment m) {
    totals sum = {0};
    for (size_t i = 0; i < t->scene->ball_count; i++) {
        const chalk_ball *ball = &t->scene->balls[i];
        const chalk_leg leg = timeline_ball(t, i, m);
        if (leg.phase == CHALK_POCKETED) {
            continue;
        }
        const chalk_spin w = leg.spin;
        const double inertia = ball->mass * ball->radius * ball->radius / CHALK_SPIN_GAIN;
        sum.momentum = chalk_add_scaled(sum.momentum, ball->mass, leg.path.velocity);
        sum.moving_energy += ball->mass * chalk_dot(leg.path.velocity, leg.path.velocity) / 2;
        sum.spinning_energy += inertia * (w.x * w.x + w.y * w.y + w.z * w.z) / 2;
        sum.potential_energy -= ball->mass * chalk_dot(t->scene->world.gravity, leg.path.position);
    }
    return sum;
}

static chalk_box join_circles(chalk_box box, const chalk_circle *circles, size_t count) {
    for (size_t i = 0; i < count; i++) {
        box = chalk_box_join(box, chalk_box_around(circles[i].centre, circles[i].radius));
    }
    return box;
}

chalk_box timeline_bounds(const timeline *t) {
    const chalk_world *world = &t->scene->world;
    chalk_box box = join_circles(CHALK_EMPTY_BOX, world->posts, world->post_count);
    box = join_circles(box, world->pockets, world->pocket_count);
    for (size_t i = 0; i < world->edge_count; i++) {
        box = chalk_box_join(box, chalk_box_around(world->edges[i].start, 0));
        box = chalk_box_join(box, chalk_box_around(world->edges[i].end, 0));
    }
    for (size_t i = 0; i < t->scene->ball_count; i++) {
        box = chalk_box_join(
            box, chalk_box_around(t->scene->balls[i].position, t->scene->balls[i].radius));
    }
    return chalk_box_is_empty(&box) ? chalk_box_around((chalk_vec){0, 0}, 1) : box;
}
