/* Seats the potter at a table as an ordinary client, and paces it for people to watch. */
#ifndef APP_BOT_PLAYER_H
#define APP_BOT_PLAYER_H

#include "client/client.h"
#include "rules/random.h"

typedef struct bot_player {
    chalk_random random;
    chalk_sim *sim;
    uint64_t planned_for;
    chalk_shot plan;
    double planned_at;
} bot_player;

bot_player bot_player_create(uint64_t seed);
void bot_player_free(bot_player *bot);

/* Lines up, shoots or chooses when that is due. */
void bot_player_step(bot_player *bot, client *c);

#endif
