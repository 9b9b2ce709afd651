#include "app/bot_player.h"

#include "app/sdl_threads.h"
#include "geom/angle.h"

/* After it has thought, it swings the cue onto its line, pulls back, and shoots, by these times. */
#define LINED_UP_S 0.8
#define PULL_BACK_S 1.1
#define SHOOT_S 1.6
#define SWING_DEGREES 14.0

void bot_player_free(bot_player *bot) {
    thinker_destroy(bot->thinker);
    bot->thinker = NULL;
}

/* It is always ready for the next rack of a match, but leaves a rematch to its owner. */
static void keep_match_going(client *c) {
    if (c->status != CLIENT_AT_TABLE || !c->is_online || c->has_next_match) {
        return;
    }
    if (client_may_claim(c)) {
        client_ask(c, MESSAGE_CLAIM);
    } else if (table_is_between_racks(&c->state) && !chalk_match_is_decided(&c->state.match) &&
               !c->state.players[c->seat].is_ready) {
        client_ask(c, MESSAGE_READY);
    }
}

/* Returns whether it has a plan for the position. If memory runs out, it tries again. */
static bool think(bot_player *bot, const client *c) {
    const chalk_match *match = &c->state.match;
    const uint64_t situation = chalk_match_situation(match);
    chalk_random random = {bot->seed ^ situation};
    const uint64_t search_seed = chalk_random_next(&random);
    if (bot->planned_for != situation) {
        bot_player_free(bot);
        bot->thinker = thinker_start(
            &(bot_question){match->game, match->position, bot->level, .seed = search_seed},
            &sdl_threads);
        bot->planned_for = bot->thinker ? situation : 0;
    }
    if (!bot->thinker) {
        return bot->planned_for == situation;
    }
    const thought state = bot->waits_for_itself ? thinker_finish(bot->thinker, &bot->plan)
                                                : thinker_step(bot->thinker, &bot->plan);
    if (state != THOUGHT_PENDING) {
        bot_player_free(bot);
        bot->planned_for = state == THOUGHT_READY ? situation : 0;
        bot->planned_at = c->clock;
        bot->made = bot->plan.shot;
        bot->made.stroke = bot_waver(&bot->level.hand, bot->made.stroke,
                                     chalk_game_table(match->game)->ball_radius, &random);
    }
    return state == THOUGHT_READY;
}

static void line_up(const bot_player *bot, client *c, double seconds) {
    const double left = 1 - chalk_min(seconds / LINED_UP_S, 1);
    cue_aim aim = {bot->plan.shot, seconds >= PULL_BACK_S};
    aim.shot.stroke.angle = chalk_wrap_degrees(aim.shot.stroke.angle + SWING_DEGREES * left * left);
    if (aim.shot.stroke.angle != c->aim.shot.stroke.angle || aim.is_pulling != c->aim.is_pulling) {
        client_aim(c, &aim);
    }
}

void bot_player_step(bot_player *bot, client *c) {
    keep_match_going(c);
    if (!client_may_act(c) || !think(bot, c)) {
        return;
    }
    const double seconds = (c->clock - bot->planned_at) * c->speed;
    if (c->state.match.position.choice_count > 0) {
        if (seconds >= SHOOT_S) {
            client_choose(c, bot->plan.choice);
        }
    } else if (seconds >= SHOOT_S) {
        client_shoot(c, &bot->made);
    } else {
        line_up(bot, c, seconds);
    }
}
