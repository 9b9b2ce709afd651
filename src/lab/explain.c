#include "lab/explain_parts.h"

#include <ctype.h>
#include <string.h>

written member_name(explained what, size_t nth) {
    const timeline *t = what.timeline;
    return markup_quote(t->scene->ids[timeline_member(t, what.event, nth)]);
}

moving_circle member_at(explained what, size_t nth, moment m) {
    const timeline *t = what.timeline;
    const uint32_t ball = timeline_member(t, what.event, nth);
    return (moving_circle){timeline_ball(t, ball, m).path, t->scene->balls[ball].radius,
                           t->scene->balls[ball].mass, what.arrow_seconds};
}

chalk_vec solid_normal(explained what) {
    const chalk_world *world = &what.timeline->scene->world;
    const size_t target = event_of(what)->target;
    const chalk_vec centre =
        member_at(what, 0, timeline_after(what.timeline, what.event)).path.position;
    return chalk_unit(chalk_sub(centre, target < world->edge_count
                                            ? chalk_segment_nearest(world->edges[target], centre)
                                            : world->posts[target - world->edge_count].centre));
}

const chalk_segment *carrying_edge(const timeline *t, const chalk_leg *leg, double seconds) {
    const chalk_world *world = &t->scene->world;
    const chalk_vec centre = chalk_path_after(leg->path, seconds / 2).position;
    const chalk_segment *best = world->edges;
    double least = INFINITY;
    for (const chalk_segment *edge = world->edges; edge < world->edges + world->edge_count;
         edge++) {
        const chalk_vec e = chalk_unit(chalk_sub(edge->end, edge->start));
        const double misfit = chalk_distance(centre, chalk_segment_nearest(*edge, centre)) +
                              fabs(chalk_det(leg->path.velocity, e)) +
                              fabs(chalk_det(leg->path.acceleration, e));
        best = misfit < least ? edge : best;
        least = fmin(misfit, least);
    }
    return best;
}

static const char *phase_words(chalk_phase phase) {
    switch (phase) {
    case CHALK_FREE:
        return "leaves an edge";
    case CHALK_SUPPORTED:
        return "slides on";
    case CHALK_ROLLING:
        return "starts to roll";
    case CHALK_SPINNING:
        return "spins on the spot";
    case CHALK_STILL:
        return "stops";
    default:
        return "moves on";
    }
}

static const char *solid_words(const chalk_scene *scene, size_t target) {
    if (scene->table) {
        return target < scene->world.edge_count ? "a cushion" : "a jaw";
    }
    if (target >= scene->world.edge_count) {
        return "a post";
    }
    return target < scene->world.edge_count - scene->curve_edge_count ? "an edge" : "a curve";
}

written spoken_name(explained what, size_t nth) {
    const written name = member_name(what, nth);
    if (strcmp(name.text, "cue") == 0) {
        return label("the cue ball");
    }
    return isdigit((unsigned char)name.text[0]) ? label("ball %s", name.text) : name;
}

written explain_title(const timeline *t, size_t event) {
    const explained what = {t, event, 0};
    const chalk_event *e = event_of(what);
    if (e->kind == CHALK_EVENT_START) {
        return label("the start");
    }
    const written name = spoken_name(what, 0);
    switch (e->kind) {
    case CHALK_EVENT_BALL:
        return label("%s hits %s", name.text, spoken_name(what, 1).text);
    case CHALK_EVENT_CLUSTER:
        return label("%s hits a group of %u", name.text, (unsigned)e->leg_count - 1);
    case CHALK_EVENT_EDGE:
        if (t->trace.legs[e->first_leg].phase == CHALK_STILL && has_gravity(t)) {
            return label("%s comes to rest", name.text);
        }
        return label("%s %s %s", name.text,
                     t->trace.legs[e->first_leg].phase == CHALK_SUPPORTED ? "slides on" : "hits",
                     solid_words(t->scene, e->target));
    case CHALK_EVENT_POCKET:
        return label("%s drops", name.text);
    case CHALK_EVENT_HALT:
        return e->leg_count == 1 ? label("%s is halted", name.text)
                                 : label("%u balls are halted", (unsigned)e->leg_count);
    default:
        if (is_waking(what)) {
            return label("a pile wakes");
        }
        return label("%s %s", name.text, phase_words(t->trace.legs[e->first_leg].phase));
    }
}

void explain_event(sheet *s, explained what, explain_part part) {
    static void (*const parts[])(sheet *, explained) = {[EXPLAIN_WHEN] = explain_when,
                                                        [EXPLAIN_HOW] = explain_how,
                                                        [EXPLAIN_BALANCE] = explain_balance};
    if (what.event > 0) {
        parts[part](s, what);
    }
}
