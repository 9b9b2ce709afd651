#include "rules/snooker_sight.h"

#include "geom/scalar.h"
#include "rules/placement.h"
#include "rules/snooker_table.h"

/* A path that only just clears a ball is clear. */
#define GRAZE_M 1e-9

/* With ball in hand, the D is searched on a grid this many steps from its middle to its rim. */
enum {
    D_STEPS = 12
};

typedef struct {
    const chalk_game *game;
    const chalk_position *position;
    chalk_ball_set on, blockers;
    bool needs_both_edges; /* or else only the middle */
} sight;

static bool is_clear(const sight *s, chalk_segment path) {
    const double reach = 2 * chalk_game_table(s->game)->ball_radius;
    for (int ball = 0; ball < s->game->ball_count; ball++) {
        const chalk_vec at = s->position->balls[ball];
        if (chalk_has_ball(s->blockers & s->position->on_table, ball) &&
            chalk_distance(at, chalk_segment_nearest(path, at)) < reach - GRAZE_M) {
            return false;
        }
    }
    return true;
}

static bool sees_ball(const sight *s, chalk_vec from, int ball) {
    const double reach = 2 * chalk_game_table(s->game)->ball_radius;
    const chalk_vec d = chalk_sub(s->position->balls[ball], from);
    if (!s->needs_both_edges) {
        return is_clear(
            s, (chalk_segment){from, chalk_add_scaled(from, 1 - reach / chalk_length(d), d)});
    }
    /* The cue ball's centre grazes at the end of a tangent to the circle of that reach. */
    const double tangent = sqrt(chalk_max(chalk_dot(d, d) - reach * reach, 0));
    const double share = tangent / chalk_dot(d, d);
    const chalk_vec between = chalk_add_scaled(from, share * tangent, d);
    const chalk_vec aside = chalk_scale(chalk_left(d), share * reach);
    return is_clear(s, (chalk_segment){from, chalk_add(between, aside)}) &&
           is_clear(s, (chalk_segment){from, chalk_sub(between, aside)});
}

static bool sees_from(const sight *s, chalk_vec from) {
    for (int ball = 0; ball < s->game->ball_count; ball++) {
        if (chalk_has_ball(s->on, ball) && sees_ball(s, from, ball)) {
            return true;
        }
    }
    return false;
}

static bool sees(const sight *s) {
    const chalk_table *table = chalk_game_table(s->game);
    const chalk_markings marks = chalk_snooker_markings(table);
    const chalk_vec middle = {marks.line_x, table->width / 2};
    for (int back = 0; back <= D_STEPS && s->position->in_hand != CHALK_NOT_IN_HAND; back++) {
        for (int aside = -D_STEPS; aside <= D_STEPS; aside++) {
            const chalk_vec from =
                chalk_add_scaled(middle, marks.d_radius / D_STEPS, (chalk_vec){-back, aside});
            if (!chalk_placement_fault(s->game, s->position, from) && sees_from(s, from)) {
                return true;
            }
        }
    }
    return sees_from(s, s->position->balls[CHALK_CUE_BALL]);
}

bool chalk_is_snookered(const chalk_game *game, const chalk_position *position, chalk_ball_set on,
                        chalk_ball_set blockers) {
    return !sees(&(sight){game, position, on, blockers, .needs_both_edges = true});
}

bool chalk_sees_full_ball(const chalk_game *game, const chalk_position *position) {
    const chalk_ball_set on = game->targets(position);
    return sees(
        &(sight){game, position, on, SNOOKER_OBJECT_BALLS & ~on, .needs_both_edges = false});
}
