/* Where balls may be put: the cue ball in hand, and balls that come back to the table. */
#ifndef RULES_PLACEMENT_H
#define RULES_PLACEMENT_H

#include "rules/game.h"

/* The x of the head string. */
static inline double chalk_head_line(const chalk_table *table) {
    return table->length / 4;
}

static inline chalk_vec chalk_foot_spot(const chalk_table *table) {
    return (chalk_vec){table->length * 3 / 4, table->width / 2};
}

/* Why the cue ball may not be played from there, or NULL. */
const char *chalk_placement_fault(const chalk_game *game, const chalk_position *position,
                                  chalk_vec place);

/* Puts the cue ball in hand, and stands it on a legal place: where it is, if that will do. */
void chalk_give_ball_in_hand(const chalk_game *game, chalk_position *position,
                             chalk_in_hand in_hand);

/* Returns a ball to the foot spot, or as near to it on the long axis as it fits. */
void chalk_spot_ball(const chalk_game *game, chalk_position *position, int ball);

#endif
