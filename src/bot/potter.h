/* A simple player: it tries the direct pots in the engine, and plays the easiest that works. */
#ifndef BOT_POTTER_H
#define BOT_POTTER_H

#include "rules/game.h"
#include "rules/random.h"

/* A shot that the position allows. `sim` is one made from the game's table. */
chalk_shot potter_choose_shot(chalk_sim *sim, const chalk_game *game,
                              const chalk_position *position, chalk_random *random);

#endif
