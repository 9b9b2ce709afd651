/* Three-cushion billiards, after the rules of the Union Mondiale de Billard, in sets of 15 points.
 */
#include "geom/angle.h"
#include "rules/placement.h"
#include "rules/ruling.h"

#include <stdio.h>

#define OPENING_OFFSET_M 0.1825

enum {
    WHITE,
    YELLOW,
    RED,
    BALL_COUNT
};
enum {
    ALL_BALLS = (1 << BALL_COUNT) - 1,
    CUSHIONS_NEEDED = 3,
    SET_POINTS = 15
};

static const chalk_ball_look looks[BALL_COUNT] = {
    {"cue", "the white", "", 0xF6F1E1, .pattern = CHALK_PATTERN_DOTS},
    {"yellow", "the yellow", "", 0xF2C21C, .pattern = CHALK_PATTERN_DOTS},
    {"red", "the red", "", 0xD2231C, .pattern = CHALK_PATTERN_SOLID},
};

static chalk_vec head_spot(const chalk_table *table, double aside) {
    return (chalk_vec){chalk_head_line(table), table->width / 2 + aside};
}

static chalk_vec centre_spot(const chalk_table *table) {
    return (chalk_vec){table->length / 2, table->width / 2};
}

static chalk_markings markings(const chalk_table *table) {
    return (chalk_markings){.spots = {head_spot(table, 0), head_spot(table, OPENING_OFFSET_M),
                                      head_spot(table, -OPENING_OFFSET_M), centre_spot(table),
                                      chalk_foot_spot(table)},
                            .spot_count = 5,
                            .has_diamonds = true,
                            .cloth = 0x2C6FC4};
}

static chalk_ball_set targets(const chalk_position *position) {
    if (position->turn == CHALK_NOBODY) {
        return 0;
    }
    if (position->is_break) {
        return position->on_table & chalk_only_ball(RED);
    }
    return position->on_table & ~chalk_only_ball((int)position->turn);
}

static chalk_calling calling(const chalk_position *position) {
    (void)position;
    return (chalk_calling){0};
}

static chalk_standing standing(const chalk_position *position, chalk_seat seat) {
    chalk_standing s = {.balls = chalk_only_ball((int)seat), .score = position->scores[seat]};
    if (position->turn == seat && position->run > 0) {
        snprintf(s.label, sizeof s.label, "run of %d", position->run);
    } else {
        snprintf(s.label, sizeof s.label, "first to %d", SET_POINTS);
    }
    return s;
}

static chalk_position rack(const chalk_game *game, chalk_seat breaker, uint64_t seed) {
    (void)seed;
    const chalk_table *table = chalk_game_table(game);
    chalk_position position = chalk_opening(breaker);
    position.on_table = ALL_BALLS;
    position.balls[RED] = chalk_foot_spot(table);
    position.balls[breaker] = head_spot(table, -OPENING_OFFSET_M);
    position.balls[chalk_other_seat(breaker)] = head_spot(table, 0);
    return position;
}

/* About half a ball on the left of the red, with running side. */
static chalk_stroke break_stroke(const chalk_game *game, const chalk_position *position,
                                 chalk_vec from) {
    const chalk_vec beside = {0, chalk_game_table(game)->ball_radius};
    return (chalk_stroke){
        .angle = chalk_degrees_of(chalk_sub(chalk_add(position->balls[RED], beside), from)),
        .speed = 3,
        .tip = {0.2, 0.2}};
}

static void end_turn(chalk_position *position) {
    position->run = 0;
    chalk_pass_turn(position);
}

static void judge_carom(const chalk_game *game, chalk_verdict *verdict, const chalk_facts *facts,
                        int second) {
    chalk_ruling *ruling = &verdict->ruling;
    chalk_position *next = &verdict->next;
    const double time = facts->hit_times[second];
    const int cushions = chalk_cushions_by(facts, time + CHALK_SAME_INSTANT_S);
    ruling->evidence =
        (chalk_evidence){chalk_only_ball(facts->cue_ball) | chalk_only_ball(second), time, 0};
    if (cushions >= CUSHIONS_NEEDED) {
        chalk_explain(ruling, "A point: %d cushions before %s.", cushions,
                      game->balls[second].name);
        next->run++;
        if (++next->scores[next->turn] >= SET_POINTS) {
            chalk_award(next, next->turn);
        }
        return;
    }
    if (cushions == CUSHIONS_NEEDED - 1 && facts->cushion_count >= CUSHIONS_NEEDED) {
        ruling->evidence.span = facts->cushion_times[cushions] - time;
        chalk_explain(ruling, "No point: the third cushion came ");
        chalk_explain_time(ruling, ruling->evidence.span);
        chalk_explain(ruling, " too late.");
    } else {
        static const char *const too_few[CUSHIONS_NEEDED] = {"no cushion", "only 1 cushion",
                                                             "only 2 cushions"};
        chalk_explain(ruling, "No point: %s before %s.", too_few[cushions],
                      game->balls[second].name);
    }
    end_turn(next);
}

static void offer_spots(const chalk_game *game, chalk_verdict *verdict) {
    if (chalk_frozen_in(game, &verdict->next).to_cue_ball) {
        chalk_explain(&verdict->ruling, " Two balls are frozen.");
        chalk_offer(&verdict->next, CHALK_CHOICE_ACCEPT);
        chalk_offer(&verdict->next, CHALK_CHOICE_SPOT);
    }
}

static chalk_verdict judge(const chalk_game *game, const chalk_position *before, chalk_call call,
                           const chalk_facts *facts) {
    (void)call;
    chalk_verdict verdict = chalk_aftermath(before, facts);
    chalk_ruling *ruling = &verdict.ruling;
    const int second = facts->first_ball == RED ? (int)chalk_other_seat(before->turn) : RED;
    if (facts->first_hit && !facts->was_pushed && (facts->first_hit & targets(before)) &&
        isfinite(facts->hit_times[second])) {
        judge_carom(game, &verdict, facts, second);
        offer_spots(game, &verdict);
        return verdict;
    }
    if (facts->was_pushed) {
        ruling->foul = CHALK_FOUL_PUSH;
        chalk_explain(ruling, "The cue ball was played into %s while frozen to it",
                      game->balls[facts->first_ball].name);
    } else if (!facts->first_hit) {
        chalk_explain(ruling, "No point: ");
        chalk_explain_no_hit(ruling, game, facts, targets(before));
    } else if (facts->first_hit & targets(before)) {
        chalk_explain(ruling, "No point: ");
        if (!chalk_explain_near_miss(ruling, game, facts, chalk_only_ball(second))) {
            chalk_explain(ruling, "only %s was hit", game->balls[facts->first_ball].name);
        }
    } else {
        ruling->foul = CHALK_FOUL_WRONG_BALL;
        chalk_explain(ruling, "On the break, ");
        chalk_explain_wrong_ball(ruling, game, facts, targets(before));
    }
    chalk_explain(ruling, ".");
    end_turn(&verdict.next);
    offer_spots(game, &verdict);
    return verdict;
}

static chalk_vec spot_of(const chalk_table *table, int ball, int own) {
    if (ball == RED) {
        return chalk_foot_spot(table);
    }
    return ball == own ? head_spot(table, 0) : centre_spot(table);
}

static chalk_verdict choose(const chalk_game *game, const chalk_position *before,
                            chalk_choice choice, uint64_t seed) {
    (void)seed;
    chalk_verdict verdict = chalk_after_choosing(before);
    if (choice != CHALK_CHOICE_SPOT) {
        chalk_explain(&verdict.ruling, "The shot must go away from the frozen ball.");
        return verdict;
    }
    const chalk_table *table = chalk_game_table(game);
    const int own = chalk_cue_ball(game, before);
    const chalk_ball_set lifted = chalk_frozen_in(game, before).to_cue_ball | chalk_only_ball(own);
    verdict.next.on_table &= ~lifted;
    /* A ball whose spot is taken gets the spot of the one that takes it. */
    const int staying = chalk_lowest_ball(verdict.next.on_table);
    for (int ball = 0; ball < BALL_COUNT; ball++) {
        if (chalk_has_ball(lifted, ball)) {
            const bool is_free = chalk_spot_is_free(game, &verdict.next, spot_of(table, ball, own));
            chalk_spot_ball(game, &verdict.next, ball,
                            spot_of(table, is_free ? ball : staying, own));
        }
    }
    chalk_explain(&verdict.ruling, "The frozen balls go to their spots.");
    return verdict;
}

static chalk_verdict time_out(const chalk_game *game, const chalk_position *before) {
    chalk_verdict verdict = {*before,
                             {.foul = CHALK_FOUL_TIME, .reason = "The shot clock ran out."}};
    end_turn(&verdict.next);
    if (before->is_break) {
        verdict.next = rack(game, verdict.next.turn, 0);
    }
    offer_spots(game, &verdict);
    return verdict;
}

static const chalk_rule rules[] = {
    {"To win",
     "Be the first to 15 points. One player strikes the white all game, and the other the yellow."},
    {"A point", "Hit both other balls with your own. It must touch cushions three times before it "
                "reaches the second ball. A point keeps your turn."},
    {"Counting cushions", "They count before or after the first ball. The same cushion can count "
                          "again, but running along it counts once."},
    {"The break", "The opening shot must hit the red first."},
    {"Frozen balls",
     "If your ball is touching another, play away from it, or have the two put on their spots."},
    {"Fouls", "It is a foul to play into a frozen ball, or to hit the wrong ball first on the "
              "break. A foul only ends your turn."},
    {NULL, NULL},
};

const chalk_game chalk_three_cushion = {
    .name = "three-cushion",
    .title = "Three-cushion",
    .rules = rules,
    .table_name = "carom",
    .rack_name = "set",
    .objective = CHALK_MAKE_CAROMS,
    .ball_count = BALL_COUNT,
    .balls = looks,
    .has_two_cue_balls = true,
    .minds_frozen_rails = true,
    .markings = markings,
    .rack = rack,
    .judge = judge,
    .choose = choose,
    .time_out = time_out,
    .targets = targets,
    .calling = calling,
    .standing = standing,
    .break_stroke = break_stroke,
};
