/* Carries out one event: changes the balls in it, logs their new legs and predicts them again. */
#include "physics/cluster.h"
#include "physics/impact.h"
#include "physics/motion.h"
#include "physics/pile.h"
#include "physics/support.h"

/* A ball is jammed after this many impacts in a row, each with less room than this to move in.
 * With less, the leaving speed can put in more energy than the cloth takes out.
 * Counting impacts per second instead would halt honest bursts, such as the one that counts π. */
enum {
    JAM_IMPACTS = 10000
};
#define JAM_ROOM_M 2e-7

/* Balls this close to a jammed one are part of the jam. */
#define JAM_GAP_M 1e-6

static chalk_slot *member(const chalk_sim *sim, size_t place) {
    return &sim->slots[sim->group.balls[place]];
}

static void advance_members(chalk_sim *sim, size_t first) {
    for (size_t place = first; place < sim->group.count; place++) {
        chalk_body_advance(&member(sim, place)->body, sim->now, &sim->world);
    }
}

/* Amends the legs that were just logged, for the balls that lie on something. */
CHALK_RARE static void apply_support(chalk_sim *sim, chalk_event_kind kind) {
    chalk_leg *legs = &sim->log.legs[sim->log.leg_count - sim->group.count];
    for (size_t place = 0; place < sim->group.count; place++) {
        chalk_slot *slot = member(sim, place);
        if (slot->body.leg.phase == CHALK_FREE) {
            slot->phase_end = sim->now + chalk_support_begin(sim, &slot->body);
            legs[place] = slot->body.leg;
        }
        sim->rests[slot->body.leg.ball].pile = kind == CHALK_EVENT_HALT ? sim->log.event_count : 0;
    }
}

/* Ends an event whose balls are the group. */
static void finish_event(chalk_sim *sim, chalk_event_kind kind, uint32_t target) {
    chalk_log *log = &sim->log;
    const size_t count = sim->group.count;
    log->events[log->event_count++] =
        (chalk_event){sim->now, kind, (uint32_t)log->leg_count, (uint32_t)count, target};
    for (size_t place = 0; place < count; place++) {
        chalk_slot *slot = member(sim, place);
        slot->phase_end = INFINITY;
        if (kind != CHALK_EVENT_POCKET && kind != CHALK_EVENT_HALT) {
            slot->phase_end = sim->now + chalk_body_begin_phase(&slot->body, &sim->world);
        }
        slot->serial++;
        slot->swept = CHALK_EMPTY_BOX; /* a pair within the group is left to its later member */
        log->legs[log->leg_count++] = slot->body.leg;
    }
    if (sim->has_gravity) {
        apply_support(sim, kind);
    }
    for (size_t place = 0; place < count; place++) {
        chalk_predict(sim, sim->group.balls[place]);
    }
}

/* Notes an impact that ends a leg of `seconds`, and returns whether the ball is jammed. */
static bool is_jammed(chalk_slot *slot, double seconds, double approach) {
    slot->stalled_count = seconds * fabs(approach) < JAM_ROOM_M ? slot->stalled_count + 1 : 0;
    return slot->stalled_count >= JAM_IMPACTS;
}

static void halt(chalk_sim *sim) {
    advance_members(sim, 0);
    for (size_t place = 0; place < sim->group.count; place++) {
        chalk_body_stop(&member(sim, place)->body);
        member(sim, place)->stalled_count = 0;
    }
    finish_event(sim, CHALK_EVENT_HALT, 0);
}

static void meet_obstacle(chalk_sim *sim, chalk_slot *slot, double leg_seconds) {
    const chalk_obstacle *obstacle = &sim->obstacles.items[slot->next.other];
    chalk_body *body = &slot->body;
    if (obstacle->kind == CHALK_OBSTACLE_POCKET) {
        chalk_body_stop(body);
        body->leg.phase = CHALK_POCKETED;
        finish_event(sim, CHALK_EVENT_POCKET, obstacle->target);
        return;
    }
    const chalk_vec normal = chalk_obstacle_normal(obstacle, body->leg.path.position);
    if (is_jammed(slot, leg_seconds, chalk_dot(body->leg.path.velocity, normal))) {
        chalk_group_gather(sim, JAM_GAP_M);
        halt(sim);
        return;
    }
    const bool is_round = obstacle->kind == CHALK_OBSTACLE_POST;
    if (!sim->has_gravity || !chalk_support_land(sim, body, normal)) {
        chalk_bounce_off_solid(body, normal, is_round ? 1 / (obstacle->size + body->radius) : 0,
                               &sim->world);
    }
    finish_event(sim, CHALK_EVENT_EDGE, obstacle->target);
}

/* If the two balls of the group stand in a larger one, resolves the hit on all of it. */
static bool resolve_as_cluster(chalk_sim *sim) {
    if (chalk_group_gather(sim, CHALK_CLUSTER_GAP_M) && sim->group.count > 2) {
        advance_members(sim, 2);
        if (chalk_cluster_resolve(sim)) {
            return true;
        }
    }
    sim->group.count = 2;
    return false;
}

static void meet_ball(chalk_sim *sim, chalk_slot *slot, double leg_seconds) {
    sim->group.balls[sim->group.count++] = slot->next.other;
    chalk_slot *other = member(sim, 1);
    const double other_seconds = sim->now - other->body.leg.time;
    advance_members(sim, 1);

    const chalk_path *a = &slot->body.leg.path;
    const chalk_path *b = &other->body.leg.path;
    const chalk_vec normal = chalk_unit(chalk_sub(b->position, a->position));
    const double approach = chalk_dot(chalk_sub(a->velocity, b->velocity), normal);
    const bool may_cluster =
        sim->world.ball_contact.stiffness > 0 && approach > CHALK_CLUSTER_M_PER_S;

    if (is_jammed(slot, leg_seconds, approach) || is_jammed(other, other_seconds, approach)) {
        chalk_group_gather(sim, JAM_GAP_M);
        halt(sim);
    } else if (may_cluster && resolve_as_cluster(sim)) {
        finish_event(sim, CHALK_EVENT_CLUSTER, 0);
    } else {
        chalk_bounce_balls(&slot->body, &other->body, normal, &sim->world);
        finish_event(sim, CHALK_EVENT_BALL, 0);
    }
}

/* Returns whether a pile has woken or settled instead. The forecast is then made again. */
CHALK_RARE static bool resolve_pile(chalk_sim *sim, uint32_t ball) {
    const chalk_forecast *next = &sim->slots[ball].next;
    const uint32_t other = next->cause == CHALK_CAUSE_BALL ? next->other : ball;
    const size_t pile = sim->rests[ball].pile ? sim->rests[ball].pile : sim->rests[other].pile;
    chalk_pile_watch(sim, ball);
    chalk_pile_watch(sim, other);
    if (pile != 0) {
        chalk_pile_gather(sim, pile);
        advance_members(sim, 0);
        finish_event(sim, CHALK_EVENT_PHASE, 0);
        return true;
    }
    if (next->cause != CHALK_CAUSE_PHASE && chalk_pile_has_settled(sim)) {
        halt(sim);
        return true;
    }
    return false;
}

void chalk_resolve(chalk_sim *sim, uint32_t ball) {
    chalk_slot *slot = &sim->slots[ball];
    const double leg_seconds = sim->now - slot->body.leg.time;
    sim->group.balls[0] = ball;
    sim->group.count = 1;
    if (sim->has_gravity && resolve_pile(sim, ball)) {
        return;
    }
    advance_members(sim, 0);

    switch (slot->next.cause) {
    case CHALK_CAUSE_PHASE:
        chalk_body_end_phase(&slot->body);
        finish_event(sim, CHALK_EVENT_PHASE, 0);
        break;
    case CHALK_CAUSE_OBSTACLE:
        meet_obstacle(sim, slot, leg_seconds);
        break;
    case CHALK_CAUSE_BALL:
        meet_ball(sim, slot, leg_seconds);
        break;
    }
}
