/* Seats the computer at a table as an ordinary client, and paces it for people to watch. */
#ifndef APP_BOT_PLAYER_H
#define APP_BOT_PLAYER_H

#include "bot/thinker.h"
#include "client/client.h"

/* Starts as all zeros, with the first three set. */
typedef struct bot_player {
    bot_level level;
    uint64_t seed;
    bool waits_for_itself; /* a step blocks while it thinks, as a fake clock needs */

    uint64_t planned_for;
    thinker *thinker; /* while it thinks */
    bot_answer plan;
    chalk_shot made; /* the plan, with its error */
    double planned_at;
} bot_player;

void bot_player_free(bot_player *bot);

/* Thinks, lines up, shoots or chooses when that is due. */
void bot_player_step(bot_player *bot, client *c);

#endif
