#include "rules/pool.h"

#include "rules/placement.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define RACK_GAP_M 1e-4

enum {
    IVORY = 0xF6F1E1,
    YELLOW = 0xF2B81C,
    BLUE = 0x1C4FC4,
    RED = 0xDA2B22,
    PURPLE = 0x6A34A8,
    ORANGE = 0xF0731A,
    GREEN = 0x12854A,
    MAROON = 0x86222A,
    BLACK = 0x17181B,
};

const chalk_ball_look chalk_pool_balls[CHALK_POOL_BALLS] = {
    {"cue", IVORY, CHALK_PATTERN_CUE},    {"1", YELLOW, CHALK_PATTERN_SOLID},
    {"2", BLUE, CHALK_PATTERN_SOLID},     {"3", RED, CHALK_PATTERN_SOLID},
    {"4", PURPLE, CHALK_PATTERN_SOLID},   {"5", ORANGE, CHALK_PATTERN_SOLID},
    {"6", GREEN, CHALK_PATTERN_SOLID},    {"7", MAROON, CHALK_PATTERN_SOLID},
    {"8", BLACK, CHALK_PATTERN_SOLID},    {"9", YELLOW, CHALK_PATTERN_STRIPE},
    {"10", BLUE, CHALK_PATTERN_STRIPE},   {"11", RED, CHALK_PATTERN_STRIPE},
    {"12", PURPLE, CHALK_PATTERN_STRIPE}, {"13", ORANGE, CHALK_PATTERN_STRIPE},
    {"14", GREEN, CHALK_PATTERN_STRIPE},  {"15", MAROON, CHALK_PATTERN_STRIPE},
};

chalk_position chalk_pool_rack(const chalk_game *game, const int *order, chalk_seat breaker,
                               chalk_random *random) {
    const chalk_table *table = chalk_game_table(game);
    const double pitch = 2 * table->ball_radius + RACK_GAP_M / 2;
    chalk_position position = {.turn = breaker, .winner = CHALK_NOBODY, .is_break = true};
    for (int i = 0, row = 0, place = 0; i < game->ball_count - 1; i++) {
        const chalk_vec offset = {row * pitch * sqrt(0.75), (place - row / 2.0) * pitch};
        const double slack = chalk_random_between(random, 0, RACK_GAP_M / 4);
        const chalk_vec aside = chalk_direction(chalk_random_between(random, 0, 360));
        position.balls[order[i]] =
            chalk_add_scaled(chalk_add(chalk_foot_spot(table), offset), slack, aside);
        position.on_table |= chalk_only_ball(order[i]);
        if (place++ == row) {
            place = 0;
            row++;
        }
    }
    chalk_give_ball_in_hand(game, &position, CHALK_IN_HAND_BEHIND_LINE);
    return position;
}

chalk_verdict chalk_pool_aftermath(const chalk_position *before, const chalk_facts *facts) {
    chalk_verdict verdict = {.next = *before};
    memcpy(verdict.next.balls, facts->end, sizeof verdict.next.balls);
    verdict.next.on_table &= ~facts->pocketed;
    verdict.next.is_break = false;
    verdict.next.in_hand = CHALK_NOT_IN_HAND;
    return verdict;
}

/* From behind the head string, the cue ball must cross it before it hits a ball that is also
 * behind it. A ball centred on the string is not behind it. */
static bool played_behind_line(const chalk_game *game, const chalk_position *before,
                               const chalk_facts *facts) {
    const double line = chalk_head_line(chalk_game_table(game));
    if (before->in_hand != CHALK_IN_HAND_BEHIND_LINE || facts->furthest_x >= line) {
        return false;
    }
    for (int ball = 0; ball < game->ball_count; ball++) {
        if (chalk_has_ball(facts->first_hit, ball) && facts->start[ball].x >= line) {
            return false;
        }
    }
    return true;
}

chalk_ruling chalk_pool_foul(const chalk_game *game, const chalk_position *before,
                             const chalk_facts *facts) {
    chalk_ruling ruling = {CHALK_NO_FOUL, ""};
    if (chalk_has_ball(facts->pocketed, CHALK_CUE_BALL)) {
        ruling.foul = CHALK_FOUL_SCRATCH;
        chalk_explain(&ruling, "the cue ball dropped");
    } else if (!facts->first_hit) {
        ruling.foul = CHALK_FOUL_NO_CONTACT;
        chalk_explain(&ruling, "the cue ball hit no ball");
    } else if (!(facts->first_hit & game->targets(before))) {
        ruling.foul = CHALK_FOUL_WRONG_BALL;
        chalk_explain(&ruling, "the cue ball hit the %d first", facts->first_ball);
    } else if (played_behind_line(game, before, facts)) {
        ruling.foul = CHALK_FOUL_BEHIND_LINE;
        chalk_explain(&ruling, "the cue ball hit the %d without crossing the head string",
                      facts->first_ball);
    } else if (!facts->pocketed && !facts->rail_after_hit) {
        ruling.foul = CHALK_FOUL_NO_RAIL;
        chalk_explain(&ruling, "no ball dropped or reached a rail after the hit%s",
                      facts->frozen_rail_after_hit ? " (a frozen ball's own rail does not count)"
                                                   : "");
    }
    return ruling;
}

chalk_verdict chalk_pool_time_out(const chalk_game *game, const chalk_position *before) {
    chalk_verdict verdict = {*before,
                             {.foul = CHALK_FOUL_TIME, .reason = "Foul: the shot clock ran out."}};
    verdict.next.turn = chalk_other_seat(before->turn);
    if (!before->is_break) {
        chalk_give_ball_in_hand(game, &verdict.next, CHALK_IN_HAND_ANYWHERE);
    }
    return verdict;
}

void chalk_explain(chalk_ruling *ruling, const char *format, ...) {
    const size_t used = strlen(ruling->reason);
    va_list values;
    va_start(values, format);
    vsnprintf(ruling->reason + used, sizeof ruling->reason - used, format, values);
    va_end(values);
}

void chalk_explain_balls(chalk_ruling *ruling, chalk_ball_set balls) {
    const char *before = ruling->reason[0] == '\0' ? "The " : "the ";
    for (int ball = 0; balls; ball++) {
        if (chalk_has_ball(balls, ball)) {
            balls &= ~chalk_only_ball(ball);
            chalk_explain(ruling, "%s%d", before, ball);
            before = chalk_count_balls(balls) > 1 ? ", " : " and ";
        }
    }
}
