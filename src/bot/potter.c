#include "bot/potter.h"

#include "geom/angle.h"
#include "rules/placement.h"

#define IN_HAND_DISTANCE_M 0.25
#define THINNEST_CUT_COSINE 0.25

/* How far the cue strays from the line that was chosen. */
#define UNSTEADINESS_DEGREES 0.2

enum {
    RANDOM_TRIES = 60
};

/* What a shot is worth. A pot earns up to 1 more for being easy. */
enum {
    LOSS = -100,
    FOUL = -10,
    MISS = 0,
    POT = 10,
    WIN = 100
};

typedef struct {
    chalk_sim *sim;
    const chalk_game *game;
    const chalk_position *position;
    chalk_shot best;
    double best_worth;
} search;

static double worth_of(const chalk_verdict *verdict, chalk_seat me) {
    if (verdict->next.winner != CHALK_NOBODY) {
        return verdict->next.winner == me ? WIN : LOSS;
    }
    if (verdict->ruling.foul != CHALK_NO_FOUL) {
        return FOUL;
    }
    return verdict->next.turn == me ? POT : MISS;
}

static void try_shot(search *s, chalk_shot shot, double ease) {
    const chalk_calling calling = s->game->calling(s->position);
    shot.call.kind = calling.kind;
    shot.call.ball = chalk_has_ball(calling.balls, shot.call.ball)
                         ? shot.call.ball
                         : chalk_lowest_ball(calling.balls);
    if (chalk_shot_fault(s->game, s->position, &shot)) {
        return;
    }
    chalk_shot_start(s->game, s->position, &shot, s->sim);
    const chalk_trace trace = chalk_sim_advance(s->sim, INFINITY);
    const chalk_verdict verdict = chalk_judge(s->game, s->position, shot.call, &trace);
    const double worth = worth_of(&verdict, s->position->turn) + ease;
    if (worth > s->best_worth) {
        s->best = shot;
        s->best_worth = worth;
    }
}

static void try_pot(search *s, int ball, int pocket) {
    static const double speeds[] = {1.0, 1.8, 3.0};
    const chalk_table *table = chalk_game_table(s->game);
    const chalk_vec object = s->position->balls[ball];
    /* Aim at the mouth, which is the point of the playing surface nearest to the pocket. */
    const chalk_vec centre = table->world.pockets[pocket].centre;
    const double inset = table->ball_radius / 2;
    const chalk_vec mouth = {chalk_clamp(centre.x, inset, table->length - inset),
                             chalk_clamp(centre.y, inset, table->width - inset)};
    const chalk_vec way = chalk_unit(chalk_sub(mouth, object));
    const chalk_vec ghost = chalk_add_scaled(object, -2 * table->ball_radius, way);

    chalk_vec from = chalk_add_scaled(ghost, -IN_HAND_DISTANCE_M, way);
    if (chalk_placement_fault(s->game, s->position, from)) {
        from = s->position->balls[chalk_cue_ball(s->game, s->position)];
    }
    const chalk_vec aim = chalk_sub(ghost, from);
    const double cut = chalk_dot(chalk_unit(aim), way);
    if (cut < THINNEST_CUT_COSINE) {
        return;
    }
    const double ease = cut / (1 + chalk_length(aim) * chalk_distance(mouth, object));
    for (size_t i = 0; i < sizeof speeds / sizeof speeds[0]; i++) {
        const chalk_stroke stroke = {.angle = chalk_degrees_of(aim), .speed = speeds[i]};
        try_shot(s, (chalk_shot){from, stroke, {CHALK_CALL_POT, ball, pocket}}, ease);
    }
}

/* Strokes in any direction find a legal hit when no pot is on. */
static void try_anything(search *s, int ball, chalk_random *random) {
    const int pockets = (int)chalk_game_table(s->game)->world.pocket_count;
    for (int i = 0; i < RANDOM_TRIES; i++) {
        chalk_shot shot = {.from = s->position->balls[chalk_cue_ball(s->game, s->position)]};
        shot.stroke.angle = chalk_random_between(random, 0, 360);
        shot.stroke.speed = chalk_random_between(random, 1.5, 4);
        shot.call =
            (chalk_call){CHALK_CALL_POT, ball, pockets ? chalk_random_below(random, pockets) : 0};
        try_shot(s, shot, 0);
    }
}

static chalk_shot choose_exactly(search *s, chalk_random *random) {
    const chalk_table *table = chalk_game_table(s->game);
    const chalk_vec cue = s->position->balls[chalk_cue_ball(s->game, s->position)];
    if (s->position->is_break) {
        return (chalk_shot){.from = cue,
                            .stroke = s->game->break_stroke(s->game, s->position, cue)};
    }
    const chalk_ball_set targets = s->game->targets(s->position);
    int any_target = 0;
    for (int ball = 0; ball < s->game->ball_count; ball++) {
        for (int pocket = 0;
             chalk_has_ball(targets, ball) && pocket < (int)table->world.pocket_count; pocket++) {
            try_pot(s, ball, pocket);
            any_target = ball;
        }
    }
    if (s->best_worth < POT) {
        try_anything(s, any_target, random);
    }
    return s->best;
}

chalk_shot potter_choose_shot(chalk_sim *sim, const chalk_game *game,
                              const chalk_position *position, chalk_random *random) {
    search s = {.sim = sim, .game = game, .position = position, .best_worth = -INFINITY};
    chalk_shot shot = choose_exactly(&s, random);
    const double error = chalk_random_between(random, -UNSTEADINESS_DEGREES, UNSTEADINESS_DEGREES);
    shot.stroke.angle = chalk_wrap_degrees(shot.stroke.angle + error);
    return shot;
}
