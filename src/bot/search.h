/* Chooses a move. Many ideas are each played once, perfectly; ever fewer of the best are then
 * played ever more often, with the player's own error and before the real referee. */
#ifndef BOT_SEARCH_H
#define BOT_SEARCH_H

#include "bot/crew.h"
#include "bot/level.h"

/* Scores a shot from 0 to 1. Half marks meet the goal. */
typedef struct bot_goal {
    double (*score)(const void *context, const chalk_trace *trace, const chalk_verdict *verdict);
    const void *context;
} bot_goal;

typedef struct bot_question {
    const chalk_game *game;
    chalk_position position;
    bot_level level;
    uint64_t seed;
    bot_goal goal; /* all zeros to play for the win */
} bot_question;

typedef struct bot_answer {
    chalk_choice choice; /* if the position has choices */
    chalk_shot shot;     /* as it is meant, before any error */
    bool is_safety;      /* it is meant to give up the turn */
    double chance; /* that it keeps the turn or meets the goal; for a safety, that it is no foul */
} bot_answer;

/* Whether a shot met the question's goal; without one, whether it won or kept the turn. */
bool bot_succeeds(const bot_question *question, const chalk_position *before,
                  const chalk_trace *trace, const chalk_verdict *verdict);

/* The crew's world must be the game's table. The same question always gets the same answer.
 * Returns false if memory runs out, or the crew is dismissed. */
bool bot_search(const bot_question *question, crew *c, bot_answer *answer);

#endif
