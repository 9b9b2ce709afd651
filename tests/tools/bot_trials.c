/* Measures the computer player:
 *
 *   bot_trials clear RACKS [LEVEL]        8-ball racks cleared from ball in hand after the break
 *   bot_trials break RACKS [LEVEL]        8-ball racks broken and run
 *   bot_trials duel GAMES LEVEL [GAME]    games won against the level below, with alternate breaks
 */
#include "bot/thinker.h"
#include "platform/posix/system.h"
#include "platform/sdl/threads.h"
#include "rules/match.h"
#include "rules/placement.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    chalk_sim *sim;
    chalk_random random;
    int shots;
    double total_s, longest_s;
} trials;

static void play_move(trials *t, chalk_match *match, int level) {
    const bot_question question = {match->game, match->position, *bot_level_numbered(level),
                                   .seed = chalk_random_next(&t->random)};
    const double started = os_now();
    bot_answer answer;
    thinker *thinking = thinker_start(&question, &sdl_threads);
    if (thinker_finish(thinking, &answer) != THOUGHT_READY) {
        abort();
    }
    thinker_destroy(thinking);
    t->longest_s = fmax(t->longest_s, os_now() - started);
    t->total_s += os_now() - started;
    t->shots++;
    if (match->position.choice_count > 0) {
        chalk_match_choose(match, answer.choice, chalk_random_next(&t->random));
        return;
    }
    chalk_shot shot = answer.shot;
    shot.stroke = bot_waver(&question.level.hand, shot.stroke,
                            chalk_game_table(match->game)->ball_radius, &t->random);
    const chalk_trace trace = chalk_shot_run(match->game, &match->position, &shot, t->sim);
    chalk_match_judge(match, shot.call, &trace);
}

static bool wins_in_one_visit(trials *t, chalk_match *match, int level) {
    const chalk_seat me = match->position.turn;
    while (match->position.turn == me) {
        play_move(t, match, level);
    }
    return match->winner == me;
}

/* A rack is thrown out only if its break was illegal or dropped the 8. */
static bool clears(trials *t, const chalk_game *game, int level) {
    chalk_match match;
    do {
        match = chalk_match_begin(game, 1, chalk_random_next(&t->random));
        play_move(t, &match, level);
    } while (match.position.choice_count > 0);
    chalk_give_ball_in_hand(game, &match.position, CHALK_IN_HAND_ANYWHERE);
    return wins_in_one_visit(t, &match, level);
}

static bool wins_duel(trials *t, chalk_match *match, int level, chalk_seat seat) {
    while (match->winner == CHALK_NOBODY) {
        play_move(t, match, match->position.turn == seat ? level : level - 1);
    }
    return match->winner == seat;
}

int main(int argc, char *argv[]) {
    const char *kind = argc > 1 ? argv[1] : "";
    const bool is_duel = strcmp(kind, "duel") == 0;
    const bool is_clearing = strcmp(kind, "clear") == 0;
    const int count = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    const int level = argc > 3 ? (int)strtol(argv[3], NULL, 10) : BOT_LEVELS;
    const chalk_game *game = argc > 4 && is_duel ? chalk_game_named(argv[4]) : &chalk_eight_ball;
    trials t = {.random = {1}};
    if (!(is_duel || is_clearing || strcmp(kind, "break") == 0) || count < 1 ||
        level < 1 + is_duel || level > BOT_LEVELS || !game) {
        fputs("Usage: bot_trials clear|break|duel COUNT [LEVEL [GAME]]\n", stderr);
        return 2;
    }
    t.sim = chalk_sim_create(&chalk_game_table(game)->world);
    if (!t.sim) {
        abort();
    }
    int wins = 0;
    for (int i = 0; i < count; i++) {
        chalk_match match = chalk_match_begin(game, 1, chalk_random_next(&t.random));
        if (is_duel) {
            wins += wins_duel(&t, &match, level, (chalk_seat)(i % 2));
        } else {
            wins += is_clearing ? clears(&t, game, level) : wins_in_one_visit(&t, &match, level);
        }
    }
    printf("%s, level %d, %s: %d of %d; %d moves, thinking %.3f s on average and %.3f s at most\n",
           kind, level, game->name, wins, count, t.shots, t.total_s / t.shots, t.longest_s);
    chalk_sim_destroy(t.sim);
    return 0;
}
