/* How much a player likes a position, from about 0 for a loss to 1 for a win. */
#ifndef BOT_WORTH_H
#define BOT_WORTH_H

#include "bot/eye.h"

/* What a pot that is missed is taken to leave, before that has been simulated. */
#define WORTH_OF_A_MISS 0.15

/* To the player who made the shot. One who does not look ahead only minds whose turn it is. */
double worth_of(const eye *e, const chalk_position *before, const chalk_verdict *verdict,
                bool looks_ahead);

/* The best of the position's choices, for the player who has them. */
chalk_choice best_choice(const eye *e, const chalk_position *position);

#endif
