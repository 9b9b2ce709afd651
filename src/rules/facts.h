/* What a referee sees in a shot. */
#ifndef RULES_FACTS_H
#define RULES_FACTS_H

#include "rules/game.h"

/* Contacts closer together than this cannot be told apart, and go the shooter's way. */
#define CHALK_SAME_INSTANT_S 1e-3

/* A ball this close to a cushion is frozen to it, until it has been this far away. */
#define CHALK_FROZEN_GAP_M 1e-4
#define CHALK_LEFT_RAIL_GAP_M 2e-3

typedef struct chalk_facts {
    chalk_ball_set first_hit; /* what the cue ball hit first: several if at the same instant */
    int first_ball;           /* the very first of those */
    double furthest_x;        /* how far up the table the cue ball got before that */

    bool rail_after_hit;
    bool frozen_rail_after_hit; /* a ball was only pushed into the rail it was frozen to */
    chalk_ball_set reached_rail;

    chalk_ball_set pocketed;
    int pockets[CHALK_MAX_BALLS]; /* where each of those dropped */

    chalk_vec start[CHALK_MAX_BALLS], end[CHALK_MAX_BALLS];
} chalk_facts;

chalk_facts chalk_facts_of(const chalk_table *table, const chalk_trace *trace);

int chalk_count_balls(chalk_ball_set set);

#endif
