/* 8-ball by the rules of the World Pool-Billiard Association. */
#include "rules/placement.h"
#include "rules/pool.h"

#include <string.h>

enum {
    EIGHT = 8,
    ONLY_EIGHT = 1 << EIGHT,
    SOLID_BALLS = 0x00FE,
    STRIPED_BALLS = 0xFE00,
    GROUP_BALLS = SOLID_BALLS | STRIPED_BALLS,
    RAIL_BALLS_FOR_A_BREAK = 4,
};

static chalk_ball_set balls_of(chalk_ball_group group) {
    return group == CHALK_SOLIDS ? SOLID_BALLS : STRIPED_BALLS;
}

/* On an open table, the shooter may claim a group that is already down. */
static bool may_play_eight(const chalk_position *position, chalk_seat seat) {
    const chalk_ball_group group = position->groups[seat];
    if (group == CHALK_NO_GROUP) {
        return !(position->on_table & SOLID_BALLS) || !(position->on_table & STRIPED_BALLS);
    }
    return !(position->on_table & balls_of(group));
}

static chalk_ball_set targets(const chalk_position *position) {
    if (position->turn == CHALK_NOBODY) {
        return 0;
    }
    const chalk_ball_group group = position->groups[position->turn];
    chalk_ball_set balls = group == CHALK_NO_GROUP ? GROUP_BALLS : balls_of(group);
    if (position->is_break || may_play_eight(position, position->turn)) {
        balls |= ONLY_EIGHT;
    }
    return balls & position->on_table;
}

static chalk_ball_set callable(const chalk_position *position) {
    return position->is_break ? 0 : targets(position);
}

static chalk_standing standing(const chalk_position *position, chalk_seat seat) {
    const chalk_ball_group group = position->groups[seat];
    if (group == CHALK_NO_GROUP) {
        return (chalk_standing){"open table", GROUP_BALLS};
    }
    if (may_play_eight(position, seat)) {
        return (chalk_standing){group == CHALK_SOLIDS ? "solids, on the 8" : "stripes, on the 8",
                                ONLY_EIGHT};
    }
    return (chalk_standing){chalk_group_names[group], balls_of(group)};
}

static chalk_position rack(const chalk_game *game, chalk_seat breaker, uint64_t seed) {
    enum {
        COUNT = CHALK_POOL_BALLS - 1,
        MIDDLE = 4,
        ONE_CORNER = 10,
        OTHER_CORNER = 14
    };
    chalk_random random = {seed};
    int order[COUNT] = {0};
    do {
        for (int i = 0; i < COUNT; i++) {
            const int swap = chalk_random_below(&random, i + 1);
            order[i] = order[swap];
            order[swap] = i + 1;
        }
    } while (order[MIDDLE] != EIGHT ||
             (order[ONE_CORNER] < EIGHT) == (order[OTHER_CORNER] < EIGHT));
    return chalk_pool_rack(game, order, breaker, &random);
}

static void offer(chalk_position *position, chalk_choice choice) {
    position->choices[position->choice_count++] = choice;
}

static void pass_turn(chalk_position *position) {
    position->turn = chalk_other_seat(position->turn);
}

static void judge_illegal_break(chalk_verdict *verdict, const chalk_facts *facts, bool scratched) {
    const int rail_count = chalk_count_balls(facts->reached_rail & (GROUP_BALLS | ONLY_EIGHT));
    verdict->ruling.foul = scratched ? CHALK_FOUL_SCRATCH : CHALK_FOUL_ILLEGAL_BREAK;
    chalk_explain(&verdict->ruling, "Illegal break: ");
    if (!facts->first_hit) {
        chalk_explain(&verdict->ruling, "the cue ball missed the rack.");
    } else if (rail_count == 0) {
        chalk_explain(&verdict->ruling, "no object ball dropped or reached a rail.");
    } else {
        chalk_explain(&verdict->ruling,
                      "no object ball dropped, and only %d of the %d needed reached a rail.",
                      rail_count, RAIL_BALLS_FOR_A_BREAK);
    }
    chalk_explain(&verdict->ruling, "%s", scratched ? " The cue ball dropped." : "");
    pass_turn(&verdict->next);
    offer(&verdict->next, CHALK_CHOICE_ACCEPT);
    offer(&verdict->next, CHALK_CHOICE_REBREAK);
    offer(&verdict->next, CHALK_CHOICE_OPPONENT_REBREAKS);
}

static void judge_break(const chalk_game *game, chalk_verdict *verdict, const chalk_facts *facts) {
    chalk_ruling *ruling = &verdict->ruling;
    const chalk_ball_set objects = GROUP_BALLS | ONLY_EIGHT;
    const chalk_ball_set dropped = facts->pocketed & objects;
    const bool scratched = chalk_has_ball(facts->pocketed, CHALK_CUE_BALL);

    if (!dropped && chalk_count_balls(facts->reached_rail & objects) < RAIL_BALLS_FOR_A_BREAK) {
        judge_illegal_break(verdict, facts, scratched);
    } else if (scratched) {
        ruling->foul = CHALK_FOUL_SCRATCH;
        chalk_explain(ruling, "Foul: the cue ball %sdropped on the break.",
                      dropped & ONLY_EIGHT ? "and the 8 " : "");
        pass_turn(&verdict->next);
    } else if (dropped) {
        chalk_explain_balls(ruling, dropped);
        chalk_explain(ruling, " dropped on the break. The table is open.");
    } else {
        chalk_explain(ruling, "A legal break, but no ball dropped. The table is open.");
        pass_turn(&verdict->next);
    }
    if (dropped & ONLY_EIGHT) {
        offer(&verdict->next, CHALK_CHOICE_SPOT);
        offer(&verdict->next, CHALK_CHOICE_REBREAK);
    }
    if (scratched) {
        chalk_give_ball_in_hand(game, &verdict->next, CHALK_IN_HAND_BEHIND_LINE);
    }
}

static bool made_call(chalk_call call, const chalk_facts *facts) {
    return call.kind == CHALK_CALL_POT && chalk_has_ball(facts->pocketed, call.ball) &&
           facts->pockets[call.ball] == call.pocket;
}

static void judge_eight_down(chalk_verdict *verdict, const chalk_position *before, chalk_call call,
                             const chalk_facts *facts, const chalk_ruling *foul) {
    chalk_ruling *ruling = &verdict->ruling;
    const char *pocket = chalk_pocket_label(facts->pockets[EIGHT]);
    bool won = false;
    if (!may_play_eight(before, before->turn)) {
        chalk_explain(ruling,
                      may_play_eight(&verdict->next, before->turn)
                          ? "The shooter pocketed the 8 on the same shot as their last ball."
                          : "The shooter pocketed the 8 before clearing their group.");
    } else if (foul->foul != CHALK_NO_FOUL) {
        chalk_explain(ruling, "The 8 dropped on a foul: %s.", foul->reason);
    } else if (call.kind != CHALK_CALL_POT || call.ball != EIGHT) {
        chalk_explain(ruling, "The 8 dropped without being called.");
    } else if (!made_call(call, facts)) {
        chalk_explain(ruling, "The 8 dropped in the %s pocket, not the called %s.", pocket,
                      chalk_pocket_label(call.pocket));
    } else {
        chalk_explain(ruling, "The 8 dropped in the %s pocket, as called.", pocket);
        won = true;
    }
    verdict->next.winner = won ? before->turn : chalk_other_seat(before->turn);
    verdict->next.turn = CHALK_NOBODY;
}

static void judge_pot(chalk_verdict *verdict, int ball) {
    chalk_position *next = &verdict->next;
    chalk_explain(&verdict->ruling, "The %d dropped in the called pocket.", ball);
    if (next->groups[next->turn] == CHALK_NO_GROUP) {
        const bool is_solid = ball < EIGHT;
        next->groups[next->turn] = is_solid ? CHALK_SOLIDS : CHALK_STRIPES;
        next->groups[chalk_other_seat(next->turn)] = is_solid ? CHALK_STRIPES : CHALK_SOLIDS;
        chalk_explain(&verdict->ruling, " The shooter takes %s.",
                      chalk_group_names[next->groups[next->turn]]);
    }
}

static void explain_miss(chalk_ruling *ruling, chalk_call call, const chalk_facts *facts) {
    chalk_ball_set others = facts->pocketed;
    if (call.kind != CHALK_CALL_POT) {
        chalk_explain(ruling, call.kind == CHALK_CALL_SAFETY ? "A safety" : "Nothing was called");
    } else if (chalk_has_ball(facts->pocketed, call.ball)) {
        chalk_explain(ruling, "The %d dropped in the %s pocket, not the called %s", call.ball,
                      chalk_pocket_label(facts->pockets[call.ball]),
                      chalk_pocket_label(call.pocket));
        others &= ~chalk_only_ball(call.ball);
    } else {
        chalk_explain(ruling, "The called %d stayed up", call.ball);
    }
    if (others) {
        chalk_explain(ruling, "; ");
        chalk_explain_balls(ruling, others);
        chalk_explain(ruling, chalk_count_balls(others) > 1 ? " stay down" : " stays down");
    }
    chalk_explain(ruling, ". No foul; the turn passes.");
}

static chalk_verdict judge(const chalk_game *game, const chalk_position *before, chalk_call call,
                           const chalk_facts *facts) {
    chalk_verdict verdict = chalk_pool_aftermath(before, facts);
    if (before->is_break) {
        judge_break(game, &verdict, facts);
        return verdict;
    }
    const chalk_ruling foul = chalk_pool_foul(game, before, facts);
    verdict.ruling.foul = foul.foul;
    if (chalk_has_ball(facts->pocketed, EIGHT)) {
        judge_eight_down(&verdict, before, call, facts, &foul);
    } else if (foul.foul != CHALK_NO_FOUL) {
        chalk_explain(&verdict.ruling, "Foul: %s.", foul.reason);
        pass_turn(&verdict.next);
        chalk_give_ball_in_hand(game, &verdict.next, CHALK_IN_HAND_ANYWHERE);
    } else if (made_call(call, facts) && chalk_has_ball(callable(before), call.ball)) {
        judge_pot(&verdict, call.ball);
    } else {
        explain_miss(&verdict.ruling, call, facts);
        pass_turn(&verdict.next);
    }
    return verdict;
}

static chalk_verdict choose(const chalk_game *game, const chalk_position *before,
                            chalk_choice choice, uint64_t seed) {
    chalk_verdict verdict = {.next = *before};
    verdict.next.choice_count = 0;
    memset(verdict.next.choices, 0, sizeof verdict.next.choices);
    if (choice == CHALK_CHOICE_ACCEPT) {
        chalk_explain(&verdict.ruling, "The table is accepted as it stands, and is open.");
    } else if (choice == CHALK_CHOICE_SPOT) {
        chalk_spot_ball(game, &verdict.next, EIGHT);
        chalk_explain(&verdict.ruling, "The 8 is spotted. The table is open.");
    } else {
        const bool is_own = choice == CHALK_CHOICE_REBREAK;
        verdict.next = rack(game, is_own ? before->turn : chalk_other_seat(before->turn), seed);
        chalk_explain(&verdict.ruling, "The balls are racked again.");
    }
    return verdict;
}

const chalk_game chalk_eight_ball = {
    .name = "8-ball",
    .table_name = "pool-9ft",
    .ball_count = CHALK_POOL_BALLS,
    .balls = chalk_pool_balls,
    .rack = rack,
    .judge = judge,
    .choose = choose,
    .time_out = chalk_pool_time_out,
    .targets = targets,
    .callable = callable,
    .standing = standing,
};
