/* What the pool games have in common: the balls, the rack, and the standard fouls. */
#ifndef RULES_POOL_H
#define RULES_POOL_H

#include "rules/facts.h"
#include "rules/random.h"

enum {
    CHALK_POOL_BALLS = 16
};

extern const chalk_ball_look chalk_pool_balls[CHALK_POOL_BALLS];

/* Racks the balls of `order` row by row, with the apex on the foot spot and seeded gaps of up to
 * 0.1 mm, and gives the breaker the cue ball. */
chalk_position chalk_pool_rack(const chalk_game *game, const int *order, chalk_seat breaker,
                               chalk_random *random);

/* The position with the balls where the shot left them, and no ruling yet. */
chalk_verdict chalk_pool_aftermath(const chalk_position *before, const chalk_facts *facts);

/* The standard foul that the shot committed, if any, and a clause that says what happened. */
chalk_ruling chalk_pool_foul(const chalk_game *game, const chalk_position *before,
                             const chalk_facts *facts);

/* A foul, which on the break hands the break over. */
chalk_verdict chalk_pool_time_out(const chalk_game *game, const chalk_position *before);

/* Adds to a ruling's reason. */
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
void chalk_explain(chalk_ruling *ruling, const char *format, ...);

/* Adds the balls by name: "the 3", or "the 3, 5 and 12". */
void chalk_explain_balls(chalk_ruling *ruling, chalk_ball_set balls);

#endif
