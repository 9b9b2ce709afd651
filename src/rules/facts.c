#include "rules/facts.h"

#include "geom/box.h"
#include "physics/cluster.h"

enum {
    NO_EDGE = -1
};

typedef struct {
    const chalk_table *table;
    chalk_facts facts;
    const chalk_leg *legs[CHALK_MAX_BALLS]; /* each ball's present one */
    int frozen_to[CHALK_MAX_BALLS];
    double hit_time, last_rail_time, last_frozen_rail_time;
} watcher;

int chalk_count_balls(chalk_ball_set set) {
    int count = 0;
    for (; set; set &= set - 1) {
        count++;
    }
    return count;
}

static double gap_to_edge(const chalk_table *table, int edge, chalk_vec centre) {
    const chalk_vec nearest = chalk_segment_nearest(table->world.edges[edge], centre);
    return chalk_distance(centre, nearest) - table->ball_radius;
}

static int frozen_edge(const chalk_table *table, chalk_vec centre) {
    const double clear = table->ball_radius + CHALK_FROZEN_GAP_M;
    if (centre.x > clear && centre.x < table->length - clear && centre.y > clear &&
        centre.y < table->width - clear) {
        return NO_EDGE;
    }
    for (int edge = 0; edge < (int)table->world.edge_count; edge++) {
        if (gap_to_edge(table, edge, centre) <= CHALK_FROZEN_GAP_M) {
            return edge;
        }
    }
    return NO_EDGE;
}

/* Thaws a frozen ball if the leg that ends now took it clear of its rail. */
static void watch_for_leaving(watcher *w, uint32_t ball, double now) {
    const int edge = w->frozen_to[ball];
    const chalk_leg *leg = w->legs[ball];
    const chalk_segment rail = w->table->world.edges[edge];
    const chalk_vec e = chalk_sub(rail.end, rail.start);
    const double span = now - leg->time;
    const double bend = chalk_det(leg->path.acceleration, e);
    const double turn = bend == 0 ? 0 : -chalk_det(leg->path.velocity, e) / bend;
    const chalk_vec at_turn = chalk_path_after(leg->path, chalk_clamp(turn, 0, span)).position;
    const chalk_vec at_end = chalk_path_after(leg->path, span).position;
    if (gap_to_edge(w->table, edge, at_turn) > CHALK_LEFT_RAIL_GAP_M ||
        gap_to_edge(w->table, edge, at_end) > CHALK_LEFT_RAIL_GAP_M) {
        w->frozen_to[ball] = NO_EDGE;
    }
}

static chalk_path path_at(const watcher *w, uint32_t ball, double now) {
    return chalk_path_after(w->legs[ball]->path, now - w->legs[ball]->time);
}

/* A cluster also holds balls that the cue ball was not near, or was moving away from. */
static bool cue_ball_presses(const watcher *w, uint32_t ball, double now) {
    const chalk_path cue = path_at(w, CHALK_CUE_BALL, now);
    const chalk_vec apart = chalk_sub(path_at(w, ball, now).position, cue.position);
    return chalk_length(apart) <= 2 * w->table->ball_radius + CHALK_CLUSTER_GAP_M &&
           chalk_dot(cue.velocity, apart) > 0;
}

static void watch_hit(watcher *w, const chalk_event *event, const chalk_leg *legs) {
    const bool is_cue_ball_hit = legs[0].ball == CHALK_CUE_BALL || legs[1].ball == CHALK_CUE_BALL;
    if (!is_cue_ball_hit || event->time > w->hit_time + CHALK_SAME_INSTANT_S) {
        return;
    }
    if (!w->facts.first_hit) {
        w->hit_time = event->time;
        w->facts.first_ball = (int)legs[legs[0].ball == CHALK_CUE_BALL ? 1 : 0].ball;
    }
    for (uint32_t i = 0; i < event->leg_count; i++) {
        const uint32_t ball = legs[i].ball;
        if (ball != CHALK_CUE_BALL && (i < 2 || cue_ball_presses(w, ball, event->time))) {
            w->facts.first_hit |= chalk_only_ball((int)ball);
        }
    }
}

static void watch_rail(watcher *w, const chalk_event *event, const chalk_leg *leg) {
    const int edge = w->frozen_to[leg->ball];
    if (edge != NO_EDGE && gap_to_edge(w->table, edge, leg->path.position) <= CHALK_FROZEN_GAP_M) {
        w->last_frozen_rail_time = event->time;
    } else {
        w->last_rail_time = event->time;
        w->facts.reached_rail |= chalk_only_ball((int)leg->ball);
    }
}

static void watch_event(watcher *w, const chalk_event *event, const chalk_leg *legs) {
    for (uint32_t i = 0; i < event->leg_count; i++) {
        const chalk_leg *ending = w->legs[legs[i].ball];
        if (w->frozen_to[ending->ball] != NO_EDGE) {
            watch_for_leaving(w, ending->ball, event->time);
        }
        if (ending->ball == CHALK_CUE_BALL && !w->facts.first_hit) {
            const chalk_box swept = chalk_sweep(&ending->path, 0, event->time - ending->time);
            w->facts.furthest_x = chalk_max(w->facts.furthest_x, swept.high.x);
        }
    }
    if (event->kind == CHALK_EVENT_BALL || event->kind == CHALK_EVENT_CLUSTER) {
        watch_hit(w, event, legs);
    } else if (event->kind == CHALK_EVENT_EDGE) {
        watch_rail(w, event, legs);
    } else if (event->kind == CHALK_EVENT_POCKET) {
        w->facts.pocketed |= chalk_only_ball((int)legs->ball);
        w->facts.pockets[legs->ball] = (int)event->target;
    }
    for (uint32_t i = 0; i < event->leg_count; i++) {
        w->legs[legs[i].ball] = &legs[i];
    }
}

chalk_facts chalk_facts_of(const chalk_table *table, const chalk_trace *trace) {
    watcher w = {.table = table,
                 .hit_time = INFINITY,
                 .last_rail_time = -INFINITY,
                 .last_frozen_rail_time = -INFINITY};
    const uint32_t ball_count = trace->event_count > 0 ? trace->events[0].leg_count : 0;
    for (uint32_t ball = 0; ball < ball_count; ball++) {
        w.legs[ball] = &trace->legs[ball];
        w.facts.start[ball] = trace->legs[ball].path.position;
        w.frozen_to[ball] = frozen_edge(table, w.facts.start[ball]);
    }
    for (size_t i = 1; i < trace->event_count; i++) {
        watch_event(&w, &trace->events[i], &trace->legs[trace->events[i].first_leg]);
    }
    for (uint32_t ball = 0; ball < ball_count; ball++) {
        w.facts.end[ball] = path_at(&w, ball, trace->time).position;
    }
    w.facts.rail_after_hit = w.last_rail_time >= w.hit_time - CHALK_SAME_INSTANT_S;
    w.facts.frozen_rail_after_hit = w.last_frozen_rail_time >= w.hit_time;
    return w.facts;
}
