#include "bot/eye.h"

#include "geom/scalar.h"

/* How much squirt turns the cue ball, for a tip one radius from its centre. */
#define SQUIRT_DEGREES 4.0

#define THINNEST_CUT_COSINE 0.2

/* An error of speed or spin is felt even when the cue ball is close, as if it were this far. */
#define LEAST_REACH_M 0.15

/* What is left of the chance to clear, for each ball that goes in no pocket. */
#define TIED_UP 0.72

/* A later ball is taken to be played from this far, and this often from the side that a pocket
 * needs. */
#define USUAL_REACH_M 0.8
#define USUAL_POSITION 0.8
#define CRAMPED_POSITION 0.45
#define ROOM_BEHIND_M 0.25

static double clearance_at(const chalk_world *world, chalk_vec point) {
    double least = INFINITY;
    for (size_t i = 0; i < world->edge_count; i++) {
        least =
            chalk_min(least, chalk_distance(point, chalk_segment_nearest(world->edges[i], point)));
    }
    for (size_t i = 0; i < world->post_count; i++) {
        least = chalk_min(least,
                          chalk_distance(point, world->posts[i].centre) - world->posts[i].radius);
    }
    return least;
}

/* A corner's target is one that a ball can reach along either rail. */
static pocket_mouth mouth_of(const chalk_table *table, chalk_vec centre) {
    const bool is_corner = fabs(centre.x - table->length / 2) > table->length / 4;
    const double inset = is_corner ? table->ball_radius : 0;
    const chalk_vec target = {chalk_clamp(centre.x, inset, table->length - inset),
                              chalk_clamp(centre.y, inset, table->width - inset)};
    return (pocket_mouth){target, chalk_unit(chalk_sub(centre, target)),
                          clearance_at(&table->world, target), is_corner};
}

eye eye_for(const chalk_game *game, const bot_hand *hand) {
    const chalk_table *table = chalk_game_table(game);
    const double squirt = SQUIRT_DEGREES * hand->tip_m / table->ball_radius;
    eye e = {.game = game,
             .table = table,
             .radius = table->ball_radius,
             .aim_radians =
                 chalk_length((chalk_vec){hand->aim_degrees, squirt}) * CHALK_RADIANS_PER_DEGREE,
             .pocket_count = (int)table->world.pocket_count};
    for (int i = 0; i < e.pocket_count; i++) {
        e.mouths[i] = mouth_of(table, table->world.pockets[i].centre);
    }
    return e;
}

bool eye_sees_way(const eye *e, const chalk_position *position, chalk_vec from, chalk_vec to,
                  chalk_ball_set obstacles) {
    const chalk_vec way = chalk_sub(to, from);
    const double per_length_squared = 1 / (chalk_dot(way, way) + 1e-18);
    const double touching_squared = 4 * e->radius * e->radius - 1e-9;
    obstacles &= position->on_table;
    for (int ball = 0; obstacles >> ball; ball++) {
        if (chalk_has_ball(obstacles, ball)) {
            const chalk_vec offset = chalk_sub(position->balls[ball], from);
            const double share = chalk_clamp(chalk_dot(offset, way) * per_length_squared, 0, 1);
            const chalk_vec gap = chalk_add_scaled(offset, -share, way);
            if (chalk_dot(gap, gap) < touching_squared) {
                return false;
            }
        }
    }
    return true;
}

double eye_leeway(const eye *e, int pocket, chalk_vec from) {
    const pocket_mouth *mouth = &e->mouths[pocket];
    const double facing = chalk_dot(chalk_unit(chalk_sub(mouth->target, from)), mouth->inward);
    return mouth->is_corner ? (mouth->half_width - e->radius) * chalk_max(facing, 0.5)
                            : mouth->half_width * facing - e->radius;
}

/* Near to the normal distribution's, but slower to promise certainty. */
double eye_chance(const eye *e, double leeway, double gain) {
    const double z = chalk_min(chalk_max(leeway, 0) / (gain * e->aim_radians + 1e-12), 100);
    const double odds = z * (0.8 + 0.75 * z);
    return odds / (1 + odds);
}

/* The balls that the shooter must pot now, or after those. */
static chalk_ball_set balls_ahead(const eye *e, const chalk_position *position) {
    const chalk_ball_set own =
        e->game->targets(position) |
        (e->game->standing(position, position->turn).balls & position->on_table);
    chalk_position later = *position;
    later.on_table &= ~own;
    return own | e->game->targets(&later);
}

typedef struct {
    double best, second; /* the chances of the two easiest pots */
} pots;

static void note_pot(pots *p, double chance) {
    p->second = chalk_max(p->second, chalk_min(chance, p->best));
    p->best = chalk_max(p->best, chance);
}

static bool is_on_cloth(const eye *e, chalk_vec p) {
    const double least = 0.9 * e->radius;
    return p.x > least && p.x < e->table->length - least && p.y > least &&
           p.y < e->table->width - least;
}

/* Returns how easy the ball will be when its time comes. If it is a target, its pots are noted. */
static double look_at(const eye *e, const chalk_position *position, int ball, pots *p) {
    const int cue_ball = chalk_cue_ball(e->game, position);
    const chalk_ball_set others = ~(chalk_only_ball(ball) | chalk_only_ball(cue_ball));
    const chalk_vec at = position->balls[ball];
    double hardness = 1;
    for (int pocket = 0; pocket < e->pocket_count; pocket++) {
        const chalk_vec run = chalk_sub(e->mouths[pocket].target, at);
        const chalk_vec way = chalk_unit(run);
        const chalk_vec ghost = chalk_add_scaled(at, -2 * e->radius, way);
        const double leeway = eye_leeway(e, pocket, at);
        if (leeway <= 0 || !is_on_cloth(e, ghost) ||
            !eye_sees_way(e, position, ghost, e->mouths[pocket].target, others)) {
            continue;
        }
        const chalk_vec behind = chalk_add_scaled(ghost, -ROOM_BEHIND_M, way);
        const bool has_room =
            is_on_cloth(e, behind) && eye_sees_way(e, position, behind, ghost, others);
        const double usual =
            eye_chance(e, leeway, USUAL_REACH_M * chalk_length(run) / (2 * e->radius));
        hardness *= 1 - usual * usual * (has_room ? USUAL_POSITION : CRAMPED_POSITION);
        const chalk_vec from = position->in_hand == CHALK_IN_HAND_ANYWHERE
                                   ? chalk_add_scaled(ghost, -2 * e->radius, way)
                                   : position->balls[cue_ball];
        const chalk_vec approach = chalk_sub(ghost, from);
        const double cut = chalk_dot(chalk_unit(approach), way);
        if (p && cut > THINNEST_CUT_COSINE && eye_sees_way(e, position, from, ghost, others)) {
            const double gain = (chalk_length(approach) + LEAST_REACH_M) * chalk_length(run) /
                                (2 * e->radius * cut);
            /* A thin cut also gives away control of the cue ball. */
            note_pot(p, eye_chance(e, leeway, gain) * chalk_min(0.7 + 0.45 * cut, 1));
        }
    }
    return 1 - hardness * hardness;
}

prospects eye_prospects(const eye *e, const chalk_position *position) {
    const int cue_ball = chalk_cue_ball(e->game, position);
    const chalk_ball_set targets = e->game->targets(position);
    const chalk_ball_set ahead = balls_ahead(e, position);
    prospects seen = {.clearance = 1, .is_snookered = position->in_hand == CHALK_NOT_IN_HAND};
    pots p = {0, 0};
    for (int ball = 0; ahead >> ball; ball++) {
        if (!chalk_has_ball(ahead, ball)) {
            continue;
        }
        const bool is_target = chalk_has_ball(targets, ball);
        seen.clearance *=
            TIED_UP + (1 - TIED_UP) * look_at(e, position, ball, is_target ? &p : NULL);
        if (is_target && seen.is_snookered) {
            seen.is_snookered =
                !eye_sees_way(e, position, position->balls[cue_ball], position->balls[ball],
                              ~(targets | chalk_only_ball(cue_ball)));
        }
    }
    seen.next_pot = p.best + 0.3 * (1 - p.best) * p.second;
    return seen;
}
