#include "screens/game/aiming.h"

#include "bot/geometry.h"
#include "geom/angle.h"
#include "rules/placement.h"

#define USUAL_M_PER_S 1.8

/* A hidden ball counts as this much further away than any in sight. */
#define HIDDEN_M 100

static double first_angle(const aiming *a) {
    const chalk_ball_set targets = a->game->targets(&a->position);
    const bot_geometry e = geometry_for(a->game, &(bot_hand){0});
    const chalk_ball_set obstacles =
        ~(targets | chalk_only_ball(chalk_cue_ball(a->game, &a->position)));
    chalk_vec nearest = {1, 0};
    double least = INFINITY;
    for (int ball = 0; ball < a->game->ball_count; ball++) {
        const chalk_vec way = chalk_sub(a->position.balls[ball], a->shot.from);
        const chalk_vec ghost =
            chalk_add_scaled(a->position.balls[ball], -2 * e.radius, chalk_unit(way));
        const double cost =
            chalk_length(way) +
            (geometry_path_is_clear(&e, &a->position, a->shot.from, ghost, obstacles) ? 0
                                                                                      : HIDDEN_M);
        if (chalk_has_ball(targets, ball) && cost < least) {
            nearest = way;
            least = cost;
        }
    }
    const double angle = a->position.is_break
                             ? a->game->break_stroke(a->game, &a->position, a->shot.from).angle
                             : chalk_degrees_of(nearest);
    /* To the hundredth that is shown, so that the fine steps land on round numbers. */
    return chalk_wrap_degrees(round(100 * angle) / 100);
}

void aiming_begin(aiming *a, const chalk_game *game, const chalk_position *position,
                  chalk_vec pointer) {
    if (a->game != game) {
        aiming_free(a);
        a->sim = chalk_sim_create(&chalk_game_table(game)->world);
    }
    const chalk_vec from = position->balls[chalk_cue_ball(game, position)];
    *a = (aiming){.game = game,
                  .position = *position,
                  .shot = {.from = from,
                           .stroke = position->is_break ? game->break_stroke(game, position, from)
                                                        : (chalk_stroke){.speed = USUAL_M_PER_S}},
                  .called_ball = NOT_CHOSEN,
                  .called_pocket = NOT_CHOSEN,
                  .sim = a->sim};
    aiming_turn_to(a, first_angle(a), pointer);
    aiming_update(a);
}

void aiming_adopt(aiming *a, const chalk_shot *shot, chalk_vec pointer) {
    const chalk_calling calling = a->game->calling(&a->position);
    const bool names_a_ball =
        chalk_call_names_a_ball(shot->call.kind) && chalk_has_ball(calling.balls, shot->call.ball);
    chalk_stroke stroke = shot->stroke;
    stroke.angle = chalk_wrap_degrees(stroke.angle);
    aiming_cancel(a);
    if (!chalk_placement_fault(a->game, &a->position, shot->from)) {
        a->shot.from = shot->from;
    }
    if (!chalk_stroke_fault(stroke)) {
        a->shot.stroke = stroke;
    }
    a->settled_angle = a->shot.stroke.angle;
    a->is_locked = a->is_resting = true;
    a->rest_point = pointer;
    a->calls_instead = shot->call.kind != CHALK_CALL_NOTHING && shot->call.kind == calling.instead;
    a->called_ball = a->called_pocket = NOT_CHOSEN;
    aiming_update(a);
    /* A call that the guide would make anyway stays free to follow the aim. */
    if (names_a_ball &&
        (a->shot.call.ball != shot->call.ball ||
         (shot->call.kind == CHALK_CALL_POT && a->shot.call.pocket != shot->call.pocket))) {
        a->called_ball = shot->call.ball;
        a->called_pocket = shot->call.kind == CHALK_CALL_POT ? shot->call.pocket : NOT_CHOSEN;
        aiming_update(a);
    }
}

void aiming_free(aiming *a) {
    chalk_sim_destroy(a->sim);
    a->sim = NULL;
}

void aiming_update(aiming *a) {
    const chalk_calling calling = a->game->calling(&a->position);
    if (a->sim) {
        guide_compute(&a->guide, a->sim, a->game, &a->position, &a->shot,
                      a->called_ball == NOT_CHOSEN ? calling.balls
                                                   : chalk_only_ball(a->called_ball));
    }
    a->shot.call = a->guide.obvious_call;
    if (a->calls_instead) {
        a->shot.call = (chalk_call){.kind = calling.instead};
    } else if (a->called_pocket != NOT_CHOSEN) {
        a->shot.call.pocket = a->called_pocket;
    }
    a->is_foul = a->guide.hits &&
                 !(a->guide.first_hit & chalk_targets_with(a->game, &a->position, a->shot.call));
}

void aiming_enter(aiming *a, aim_mode mode) {
    a->mode = mode;
    a->before = a->shot;
    a->held_ball = a->shot.from;
}

void aiming_cancel(aiming *a) {
    if (a->mode != AIM_POINTING) {
        a->shot = a->before;
    }
    a->mode = AIM_POINTING;
    a->is_drawn_back = false;
}

void aiming_turn_to(aiming *a, double degrees, chalk_vec pointer) {
    a->shot.stroke.angle = chalk_wrap_degrees(degrees);
    a->settled_angle = a->shot.stroke.angle;
    a->is_resting = true;
    a->rest_point = pointer;
}

void aiming_set_tip(aiming *a, chalk_vec tip) {
    const double offset = chalk_length(tip);
    a->shot.stroke.tip =
        offset > CHALK_MAX_TIP_OFFSET ? chalk_scale(tip, CHALK_MAX_TIP_OFFSET / offset) : tip;
}

void aiming_set_elevation(aiming *a, double degrees) {
    a->shot.stroke.elevation = chalk_clamp(round(degrees), 0, CHALK_MAX_ELEVATION_DEGREES);
}

void aiming_hold_ball(aiming *a, chalk_vec place) {
    /* It slides along a cushion rather than leaving the table. */
    a->held_ball = chalk_within_cushions(chalk_game_table(a->game), place);
    if (!chalk_placement_fault(a->game, &a->position, a->held_ball)) {
        a->shot.from = a->held_ball;
        if (a->position.is_break) {
            a->shot.stroke.angle = first_angle(a);
        }
    }
}

double power_of_speed(double speed) {
    return sqrt(chalk_clamp(
        (speed - CHALK_MIN_CUE_M_PER_S) / (CHALK_MAX_CUE_M_PER_S - CHALK_MIN_CUE_M_PER_S), 0, 1));
}

double speed_of_power(double power) {
    const double share = chalk_max(power, 0) * power;
    return chalk_min(CHALK_MIN_CUE_M_PER_S +
                         share * (CHALK_MAX_CUE_M_PER_S - CHALK_MIN_CUE_M_PER_S),
                     CHALK_MAX_CUE_M_PER_S);
}
