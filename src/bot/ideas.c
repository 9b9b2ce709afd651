#include "bot/ideas.h"

#include "geom/angle.h"
#include "rules/placement.h"

/* Short of the limit, so that an error of the tip still fits. */
#define MOST_TIP 0.46

/* A real cushion is no mirror. */
#define MIRROR_ERROR_RADII 8.0

#define ON_TARGET_M 0.003
#define STEADINESS_WITHOUT_A_POT 0.7

enum {
    PLACING_TRIES = 12
};

chalk_trace run_shot(const chalk_game *game, const chalk_position *position, const chalk_shot *shot,
                     chalk_sim *sim) {
    chalk_shot_start(game, position, shot, sim);
    return chalk_sim_advance(sim, INFINITY);
}

static chalk_trace run(const idea_source *s, const chalk_shot *shot, chalk_sim *sim) {
    return run_shot(s->eye->game, s->position, shot, sim);
}

static double spread(chalk_random *random, double most) {
    return chalk_random_between(random, -most, most);
}

/* Soft strokes come up more often than hard ones. */
static chalk_stroke any_stroke(const idea_source *s, double least_speed, double most_speed,
                               chalk_random *random) {
    const double share = chalk_random_between(random, 0, 1);
    chalk_stroke stroke = {.speed = least_speed + (most_speed - least_speed) * share * share};
    if (s->level->depth > 0 || s->eye->pocket_count == 0) {
        stroke.tip.y = spread(random, MOST_TIP);
    }
    if (s->level->uses_side && chalk_random_below(random, 3) > 0) {
        stroke.tip.x = spread(random, sqrt(MOST_TIP * MOST_TIP - stroke.tip.y * stroke.tip.y));
    }
    return stroke;
}

/* With ball in hand: behind the ghost if that is legal, or else anywhere that is. */
static chalk_vec place_cue_ball(const idea_source *s, chalk_vec ghost, chalk_vec way,
                                chalk_random *random) {
    const chalk_game *game = s->eye->game;
    const chalk_vec standing = s->position->balls[chalk_cue_ball(game, s->position)];
    for (int i = 0; i < PLACING_TRIES && s->position->in_hand != CHALK_NOT_IN_HAND; i++) {
        const bool is_anywhere = s->position->in_hand == CHALK_IN_HAND_ANYWHERE;
        const chalk_vec back = chalk_direction(chalk_degrees_of(way) + spread(random, 25 + 3 * i));
        const chalk_vec behind = chalk_add_scaled(
            ghost, -chalk_random_between(random, 0.04, is_anywhere ? 0.45 : 2), back);
        chalk_vec near = standing;
        near.x += spread(random, 0.2);
        near.y += spread(random, 0.5);
        const chalk_vec place = is_anywhere || 2 * i < PLACING_TRIES ? behind : near;
        if (!chalk_placement_fault(game, s->position, place)) {
            return place;
        }
    }
    return standing;
}

/* Allows for squirt. */
static void aim_at(const idea_source *s, chalk_shot *shot, chalk_vec point) {
    chalk_ball ball = {.radius = s->eye->radius, .mass = s->eye->table->ball_mass};
    shot->stroke.angle = 0;
    chalk_strike(&ball, shot->stroke);
    shot->stroke.angle = chalk_wrap_degrees(chalk_degrees_of(chalk_sub(point, shot->from)) -
                                            chalk_degrees_of(ball.velocity));
}

/* How far to the left of its pocket the ball is heading, after any bank; NAN if it never is. */
static double miss_of(const idea_source *s, const pot_line *line, const chalk_trace *trace) {
    double miss = NAN;
    bool must_bank = line->is_bank;
    for (const chalk_event *event = trace->events + 1; event < trace->events + trace->event_count;
         event++) {
        for (uint32_t i = 0; i < event->leg_count; i++) {
            const chalk_leg *leg = &trace->legs[event->first_leg + i];
            if ((int)leg->ball != line->ball) {
                continue;
            }
            must_bank = must_bank && event->kind != CHALK_EVENT_EDGE;
            const bool travels = leg->phase == CHALK_SLIDING || leg->phase == CHALK_ROLLING;
            if (!isnan(miss) && (event->kind != CHALK_EVENT_PHASE || !travels)) {
                return miss;
            }
            if (!must_bank && travels) {
                miss =
                    chalk_height(chalk_sub(s->eye->mouths[line->pocket].target, leg->path.position),
                                 leg->path.velocity);
            }
        }
    }
    return miss;
}

/* Throw, swerve and cushions bend the ruler's line, so the secant method corrects the aim. Its
 * slope also tells how little error the shot forgives. */
static void correct_aim(const idea_source *s, const pot_line *line, double wanted, chalk_sim *sim,
                        idea *it) {
    double angle = it->shot.stroke.angle;
    double miss = miss_of(s, line, &it->trace) - wanted;
    double turn = 0.03;
    for (int i = 1; i < IDEA_SIMULATIONS && !isnan(miss) && fabs(turn) < 10; i++) {
        angle += turn;
        it->shot.stroke.angle = chalk_wrap_degrees(angle);
        it->trace = run(s, &it->shot, sim);
        const double next_miss = miss_of(s, line, &it->trace) - wanted;
        const double slope = (next_miss - miss) / turn;
        if (isnan(slope) || slope == 0) {
            return;
        }
        const chalk_vec from =
            line->is_bank
                ? chalk_scale((chalk_vec){s->eye->table->length, s->eye->table->width}, 0.5)
                : s->position->balls[line->ball];
        it->steadiness = eye_chance(s->eye, eye_leeway(s->eye, line->pocket, from),
                                    fabs(slope) / CHALK_RADIANS_PER_DEGREE);
        miss = fabs(next_miss) < ON_TARGET_M ? NAN : next_miss;
        turn = -next_miss / slope;
    }
}

static idea pot(const idea_source *s, chalk_sim *sim, chalk_random *random) {
    const pot_line *line = lines_draw(&s->lines, random);
    const chalk_vec ghost =
        chalk_add_scaled(s->position->balls[line->first], -2 * s->eye->radius, line->way);
    idea it = {.shot.from = place_cue_ball(s, ghost, line->way, random),
               .simulations = IDEA_SIMULATIONS};
    it.shot.stroke = any_stroke(s, 0.5, s->level->depth > 0 ? 5 : 3.5, random);
    it.shot.call = (chalk_call){CHALK_CALL_POT, line->ball, line->pocket};
    aim_at(s, &it.shot, lines_mirrored(s->eye, ghost, line->kick_rail));
    it.trace = run(s, &it.shot, sim);
    correct_aim(s, line, spread(random, 0.2 * s->eye->radius), sim, &it);
    return it;
}

static int any_ball_of(chalk_ball_set set, chalk_random *random) {
    for (int skip = set ? chalk_random_below(random, chalk_count_balls(set)) : 0; skip > 0;
         skip--) {
        set &= set - 1;
    }
    return chalk_lowest_ball(set);
}

/* At any part of a legal ball: straight, off one cushion, or by luck off several. */
static chalk_shot any_hit(const idea_source *s, chalk_random *random) {
    const chalk_game *game = s->eye->game;
    const int ball = any_ball_of(game->targets(s->position), random);
    const chalk_vec at = s->position->balls[ball];
    chalk_shot shot = {.call = {CHALK_CALL_POT, ball, 0}};
    shot.from = place_cue_ball(s, at, chalk_direction(spread(random, 180)), random);
    const chalk_ball_set others =
        ~(chalk_only_ball(ball) | chalk_only_ball(chalk_cue_ball(game, s->position)));
    const bool is_in_sight = eye_sees_way(s->eye, s->position, shot.from, at, others);
    const int route = chalk_random_below(random, is_in_sight ? 8 * RAILS : 2 * RAILS);
    const bool is_carom = s->eye->pocket_count == 0;
    shot.stroke = any_stroke(s, is_carom ? 2 : 0.3, is_carom ? 5.5 : 4.5, random);
    const chalk_vec image = lines_mirrored(s->eye, at, route < RAILS ? route : NO_RAIL);
    aim_at(s, &shot,
           chalk_add_scaled(
               image, spread(random, (route < RAILS ? MIRROR_ERROR_RADII : 2) * s->eye->radius),
               chalk_left(chalk_unit(chalk_sub(image, shot.from)))));
    if (route >= RAILS && route < 2 * RAILS - 1) {
        shot.stroke.angle = chalk_random_between(random, 0, 360);
    }
    return shot;
}

static chalk_shot any_break(const idea_source *s, chalk_random *random) {
    const chalk_game *game = s->eye->game;
    const chalk_vec usual = s->position->balls[chalk_cue_ball(game, s->position)];
    chalk_shot shot = {.from = {usual.x, usual.y + spread(random, 0.5)}};
    shot.from = chalk_placement_fault(game, s->position, shot.from) ? usual : shot.from;
    shot.stroke = game->break_stroke(game, s->position, shot.from);
    shot.stroke.angle = chalk_wrap_degrees(shot.stroke.angle + spread(random, 0.25));
    shot.stroke.speed =
        chalk_min(shot.stroke.speed * (1 + spread(random, 0.15)), CHALK_MAX_CUE_M_PER_S);
    shot.stroke.tip.y += spread(random, 0.2);
    return shot;
}

/* Calls whatever drops in the trace, and so finds shots that no line had. */
static chalk_call call_for(const idea_source *s, chalk_call meant, const chalk_trace *trace) {
    const chalk_calling calling = s->eye->game->calling(s->position);
    chalk_call call = {calling.kind,
                       chalk_has_ball(calling.balls, meant.ball) ? meant.ball
                                                                 : chalk_lowest_ball(calling.balls),
                       meant.pocket};
    bool has_dropped = false;
    for (const chalk_event *event = trace->events; event < trace->events + trace->event_count;
         event++) {
        const int ball = (int)trace->legs[event->first_leg].ball;
        if (event->kind == CHALK_EVENT_POCKET && chalk_has_ball(calling.balls, ball) &&
            (!has_dropped || ball == meant.ball)) {
            call = (chalk_call){calling.kind, ball, (int)event->target};
            has_dropped = true;
        }
    }
    return calling.instead == CHALK_CALL_SAFETY && !has_dropped
               ? (chalk_call){.kind = calling.instead}
               : call;
}

idea idea_draw(const idea_source *source, int simulations, chalk_sim *sim, chalk_random *random) {
    const chalk_position *position = source->position;
    /* The fewer the pots, the more thought goes to safety. */
    const double pot_share =
        source->wants_only_pots ? 1 : chalk_min(0.3 + source->lines.promise, 0.9);
    idea it = {.steadiness = STEADINESS_WITHOUT_A_POT, .simulations = 1};
    if (source->lines.count > 0 && simulations >= IDEA_SIMULATIONS && !position->is_break &&
        chalk_random_between(random, 0, 1) < pot_share) {
        it = pot(source, sim, random);
    } else {
        it.shot = position->is_break && source->eye->pocket_count > 0 ? any_break(source, random)
                                                                      : any_hit(source, random);
        if (position->may_push_out && chalk_random_below(random, 3) == 0) {
            it.shot.call.kind = CHALK_CALL_PUSH_OUT;
            it.shot.stroke.angle = chalk_random_between(random, 0, 360);
        }
        it.trace = run(source, &it.shot, sim);
    }
    if (it.shot.call.kind != CHALK_CALL_PUSH_OUT) {
        it.shot.call = call_for(source, it.shot.call, &it.trace);
    }
    return it;
}
