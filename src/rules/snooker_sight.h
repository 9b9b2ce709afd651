/* What a snooker player can hit in a straight line, from wherever the cue ball may be played. */
#ifndef RULES_SNOOKER_SIGHT_H
#define RULES_SNOOKER_SIGHT_H

#include "rules/game.h"

/* Whether these blockers hide an edge of every ball on. */
bool chalk_is_snookered(const chalk_game *game, const chalk_position *position, chalk_ball_set on,
                        chalk_ball_set blockers);

/* Whether one of the shooter's targets can be hit full, past all the other balls. */
bool chalk_sees_full_ball(const chalk_game *game, const chalk_position *position);

#endif
