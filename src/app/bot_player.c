#include "app/bot_player.h"

#include "bot/potter.h"

/* It shows its aim, pulls back, and shoots, this long after its turn comes. */
#define PULL_BACK_S 0.9
#define SHOOT_S 1.4

bot_player bot_player_create(uint64_t seed) {
    return (bot_player){.random = {seed}};
}

void bot_player_free(bot_player *bot) {
    chalk_sim_destroy(bot->sim);
    bot->sim = NULL;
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

void bot_player_step(bot_player *bot, client *c) {
    keep_match_going(c);
    if (!client_may_act(c)) {
        return;
    }
    const chalk_match *match = &c->state.match;
    const bool must_choose = match->position.choice_count > 0;
    if (!bot->sim) {
        bot->sim = chalk_sim_create(&chalk_game_table(match->game)->world);
    }
    const uint64_t situation = chalk_match_situation(match);
    if (bot->sim && bot->planned_for != situation) {
        bot->planned_for = situation;
        bot->planned_at = c->clock;
        if (!must_choose) {
            bot->plan = potter_choose_shot(bot->sim, match->game, &match->position, &bot->random);
        }
    }
    const double waited = (c->clock - bot->planned_at) * c->speed;
    const bool is_pulling = waited >= PULL_BACK_S;
    if (waited >= SHOOT_S && must_choose) {
        client_choose(c, match->position.choices[0]);
    } else if (waited >= SHOOT_S) {
        client_shoot(c, &bot->plan);
    } else if (!must_choose && (waited == 0 || is_pulling != c->aim.is_pulling)) {
        client_aim(c, &(cue_aim){bot->plan, is_pulling});
    }
}
