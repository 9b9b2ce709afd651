/* What is the same in every game: finding it, checking a shot and starting one. */
#include "rules/game.h"

#include "rules/facts.h"
#include "rules/placement.h"

#include <string.h>

const chalk_game *chalk_game_at(size_t index) {
    static const chalk_game *const games[] = {&chalk_eight_ball,     &chalk_nine_ball,
                                              &chalk_eight_ball_apa, &chalk_eight_ball_casual,
                                              &chalk_three_cushion,  &chalk_snooker};
    return index < sizeof games / sizeof games[0] ? games[index] : NULL;
}

const chalk_game *chalk_game_named(const char *name) {
    size_t i = 0;
    while (chalk_game_at(i) && strcmp(chalk_game_at(i)->name, name) != 0) {
        i++;
    }
    return chalk_game_at(i);
}

const char *chalk_game_name(const chalk_game *game) {
    return game->name;
}

int chalk_game_ball_count(const chalk_game *game) {
    return game->ball_count;
}

chalk_ball_set chalk_targets(const chalk_game *game, const chalk_position *position) {
    return game->targets(position);
}

chalk_calling chalk_calling_for(const chalk_game *game, const chalk_position *position) {
    return game->calling(position);
}

const chalk_table *chalk_game_table(const chalk_game *game) {
    return chalk_table_named(game->table_name);
}

int chalk_cue_ball(const chalk_game *game, const chalk_position *position) {
    return game->has_two_cue_balls && position->turn == CHALK_SECOND_SEAT ? 1 : CHALK_CUE_BALL;
}

int chalk_count_balls(chalk_ball_set set) {
    int count = 0;
    for (; set; set &= set - 1) {
        count++;
    }
    return count;
}

int chalk_lowest_ball(chalk_ball_set set) {
    return set ? chalk_count_balls(~set & (set - 1)) : 0;
}

chalk_ball_set chalk_targets_with(const chalk_game *game, const chalk_position *position,
                                  chalk_call call) {
    if (call.kind == CHALK_CALL_PUSH_OUT) {
        return position->on_table;
    }
    return game->targets(position) &
           (call.kind == CHALK_CALL_BALL ? chalk_only_ball(call.ball) : UINT32_MAX);
}

chalk_position chalk_rack(const chalk_game *game, chalk_seat breaker, uint64_t seed) {
    return game->rack(game, breaker, seed);
}

/* False for NaN. */
static bool is_within(double x, double low, double high) {
    return x >= low && x <= high;
}

const char *chalk_stroke_fault(chalk_stroke stroke) {
    if (!is_within(stroke.angle, -360, 360)) {
        return "The angle is out of range.";
    }
    if (!is_within(stroke.speed, CHALK_MIN_CUE_M_PER_S, CHALK_MAX_CUE_M_PER_S)) {
        return "The cue's speed is out of range.";
    }
    if (!is_within(stroke.elevation, 0, CHALK_MAX_ELEVATION_DEGREES)) {
        return "The cue's elevation is out of range.";
    }
    return chalk_tip_is_valid(stroke.tip) ? NULL : "The tip is too far from the ball's centre.";
}

static const char *call_fault(const chalk_game *game, const chalk_position *position,
                              chalk_call call) {
    const chalk_calling calling = game->calling(position);
    if (call.kind == calling.instead && call.kind != CHALK_CALL_NOTHING) {
        return NULL;
    }
    if (call.kind != calling.kind) {
        if (calling.kind == CHALK_CALL_NOTHING) {
            return "Nothing is called on this shot.";
        }
        return calling.kind == CHALK_CALL_POT ? "Call a ball and a pocket." : "Nominate a ball.";
    }
    if (chalk_call_names_a_ball(call.kind) && (call.ball < 0 || call.ball >= game->ball_count ||
                                               !chalk_has_ball(calling.balls, call.ball))) {
        return "That ball is not yours to call.";
    }
    const size_t pockets = chalk_game_table(game)->world.pocket_count;
    return call.kind != CHALK_CALL_POT || (call.pocket >= 0 && (size_t)call.pocket < pockets)
               ? NULL
               : "There is no such pocket.";
}

const char *chalk_shot_fault(const chalk_game *game, const chalk_position *position,
                             const chalk_shot *shot) {
    if (position->turn == CHALK_NOBODY) {
        return "The rack is over.";
    }
    if (position->choice_count > 0) {
        return "Make your choice first.";
    }
    const char *fault = chalk_stroke_fault(shot->stroke);
    if (!fault) {
        fault = chalk_placement_fault(game, position, shot->from);
    }
    return fault ? fault : call_fault(game, position, shot->call);
}

void chalk_shot_balls(const chalk_game *game, const chalk_position *position,
                      const chalk_shot *shot, chalk_ball balls[CHALK_MAX_BALLS]) {
    const chalk_table *table = chalk_game_table(game);
    for (int ball = 0; ball < CHALK_MAX_BALLS; ball++) {
        balls[ball] = (chalk_ball){.position = position->balls[ball],
                                   .radius = table->ball_radius,
                                   .mass = table->ball_mass,
                                   .pocketed = !chalk_has_ball(position->on_table, ball)};
    }
    chalk_ball *cue = &balls[chalk_cue_ball(game, position)];
    cue->position = shot->from;
    chalk_strike(cue, shot->stroke);
}

void chalk_shot_start(const chalk_game *game, const chalk_position *position,
                      const chalk_shot *shot, chalk_sim *sim) {
    chalk_ball balls[CHALK_MAX_BALLS];
    chalk_shot_balls(game, position, shot, balls);
    chalk_sim_start(sim, balls, (size_t)game->ball_count, CHALK_SHOT_LIMITS);
}

chalk_verdict chalk_judge(const chalk_game *game, const chalk_position *before, chalk_call call,
                          const chalk_trace *trace) {
    if (before->turn == CHALK_NOBODY || trace->event_count == 0 ||
        trace->events[0].leg_count > (uint32_t)game->ball_count) {
        return (chalk_verdict){*before, {.reason = "There is no shot of this game to rule on."}};
    }
    const chalk_facts facts =
        chalk_facts_of(chalk_game_table(game), chalk_cue_ball(game, before), trace);
    return game->judge(game, before, call, &facts);
}

bool chalk_is_offered(const chalk_position *position, chalk_choice choice) {
    for (int i = 0; i < position->choice_count; i++) {
        if (position->choices[i] == choice) {
            return true;
        }
    }
    return false;
}

chalk_verdict chalk_choose(const chalk_game *game, const chalk_position *before,
                           chalk_choice choice, uint64_t seed) {
    return game->choose && chalk_is_offered(before, choice)
               ? game->choose(game, before, choice, seed)
               : (chalk_verdict){*before, {.reason = "That choice is not on offer."}};
}
