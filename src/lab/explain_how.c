/* How the balls of an event leave it. */
#include "lab/explain_parts.h"

enum {
    MOST_LISTED_BALLS = 24
};

/* A smaller difference from the ideal formula is rounding. */
#define NOTICEABLE_M_PER_S 1e-8

static moving_circle arriving(explained what, size_t nth) {
    return member_at(what, nth, timeline_before(what.timeline, what.event));
}

static chalk_vec leaving(explained what, size_t nth) {
    return member_at(what, nth, timeline_after(what.timeline, what.event)).path.velocity;
}

static void list_changes(sheet *s, explained what) {
    const size_t count = event_of(what)->leg_count;
    for (size_t i = 0; i < count; i++) {
        const moving_circle ball = arriving(what, i);
        draw_velocity(s, TINT_PURPLE, ball, leaving(what, i), "");
        if (i < MOST_LISTED_BALLS) {
            sheet_formula(s, "%s: %s → {p %s}", member_name(what, i).text, PAIR(ball.path.velocity),
                          PAIR(leaving(what, i)));
        }
    }
    if (count > MOST_LISTED_BALLS) {
        sheet_note(s, "And %zu more.", count - MOST_LISTED_BALLS);
    }
}

/* Where the engine's contact is richer than the ideal formula, shows what it added. */
static void add_real_contact(sheet *s, explained what, const chalk_vec *ideal, const char *cause) {
    const size_t count = event_of(what)->leg_count;
    bool differs = false;
    for (size_t i = 0; i < count; i++) {
        differs = differs || chalk_distance(ideal[i], leaving(what, i)) > NOTICEABLE_M_PER_S;
    }
    if (!differs) {
        return;
    }
    sheet_step(s,
               cause ? "The real contact adds a little" : "The engine adds a least leaving speed");
    sheet_note(s, "%s",
               cause ? cause
                     : "Bodies that are pressed together part at a least speed, or they would "
                       "bounce infinitely often in a finite time.");
    for (size_t i = 0; i < count; i++) {
        const chalk_vec real = leaving(what, i);
        sheet_formula(s, "%s: %s + %s = {= %s}", member_name(what, i).text, PAIR(ideal[i]),
                      PAIR(chalk_sub(real, ideal[i])), PAIR(real));
        draw_velocity(s, TINT_MUTED, arriving(what, i), real, "real");
    }
}

static void leave_solid(sheet *s, explained what) {
    const chalk_edge_contact *contact = &what.timeline->scene->world.edge_contact;
    const moving_circle ball = arriving(what, 0);
    const chalk_vec normal = solid_normal(what);
    const chalk_vec e = chalk_scale(chalk_left(normal), -1);
    sheet_arrow(s, TINT_RED, chalk_add_scaled(ball.path.position, -ball.radius, normal),
                chalk_scale(e, 3 * ball.radius), "e");
    sheet_note(s,
               "It arrives with {k v} = %s. Where it touches, the surface runs along {r e} = %s.",
               PAIR(ball.path.velocity), PAIR(e));
    const chalk_vec ideal = steps_deflection(s, ball, e, contact->restitution);
    const chalk_leg *after = &what.timeline->trace.legs[event_of(what)->first_leg];
    if (has_gravity(what.timeline) && after->phase != CHALK_FREE) {
        sheet_step(s, "Under 1 cm/s, it does not bounce");
        sheet_note(s, after->phase == CHALK_STILL
                          ? "What it touches holds up all of its weight, so it is at rest."
                          : "It stays on the edge, which cancels gravity's height. Only gravity's "
                            "base is left.");
        sheet_formula(s, "v = {= %s},  a = {= %s}", PAIR(after->path.velocity),
                      PAIR(after->path.acceleration));
        return;
    }
    const char *cause =
        contact->friction > 0 ? "Friction at the contact trades speed for spin." : NULL;
    add_real_contact(
        s, what, &ideal,
        contact->nose > 0
            ? "A cushion touches the ball above its centre, and its friction trades speed for spin."
            : cause);
}

static void leave_each_other(sheet *s, explained what) {
    const chalk_ball_contact *contact = &what.timeline->scene->world.ball_contact;
    const moving_circle a = arriving(what, 0);
    const moving_circle b = arriving(what, 1);
    sheet_note(s, "{b A} is %s: %s kg at {b v{_ A}} = %s. {g B} is %s: %s kg at {g v{_ B}} = %s.",
               spoken_name(what, 0).text, NUM(a.mass), PAIR(a.path.velocity),
               spoken_name(what, 1).text, NUM(b.mass), PAIR(b.path.velocity));
    chalk_vec ideal[2];
    steps_exchange(s, a, b, contact->restitution, ideal);
    const bool rubs = contact->friction > 0 || contact->slow_friction > 0;
    add_real_contact(
        s, what, ideal,
        rubs ? "Friction between the balls throws them sideways, and passes on some spin." : NULL);
}

static void change_phase(sheet *s, explained what) {
    const moving_circle after = member_at(what, 0, timeline_after(what.timeline, what.event));
    draw_velocity(s, TINT_INK, after, after.path.velocity, "v");
    sheet_step(s, "The velocity carries on");
    sheet_formula(s, "{k v} = %s", PAIR(after.path.velocity));
    sheet_step(s, "Only the acceleration changes");
    sheet_formula(s, "a = %s → {= %s}", PAIR(arriving(what, 0).path.acceleration),
                  PAIR(after.path.acceleration));
}

void explain_how(sheet *s, explained what) {
    switch (event_of(what)->kind) {
    case CHALK_EVENT_EDGE:
        leave_solid(s, what);
        break;
    case CHALK_EVENT_BALL:
        leave_each_other(s, what);
        break;
    case CHALK_EVENT_PHASE:
        change_phase(s, what);
        break;
    case CHALK_EVENT_CLUSTER:
        sheet_step(s, "The whole group takes the hit at once");
        sheet_note(
            s, "Real balls touch for about 0.2 ms, long enough for the push to reach their "
               "neighbours. Each contact is squeezed by x like a spring, until all have let go.");
        sheet_formula(s, "F = %s·x·{q x}", NUM(what.timeline->scene->world.ball_contact.stiffness));
        sheet_step(s, "The velocities, before and after");
        list_changes(s, what);
        break;
    default:
        sheet_step(s, event_of(what)->kind == CHALK_EVENT_POCKET ? "It leaves play"
                                                                 : "Everything in it stops");
        list_changes(s, what);
    }
}
