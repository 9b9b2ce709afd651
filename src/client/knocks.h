/* The impacts of a shot, worked out from its streamed legs: what is heard, and what a replay steps
 * through. */
#ifndef CLIENT_KNOCKS_H
#define CLIENT_KNOCKS_H

#include "client/playback.h"

typedef enum knock_kind {
    KNOCK_CUE,
    KNOCK_BALL,
    KNOCK_CUSHION,
    KNOCK_POCKET
} knock_kind;

typedef struct knock {
    knock_kind kind;
    double time;
    int ball, other; /* of two balls, the faster comes first */
    chalk_vec place;
    double speed; /* by which the ball's velocity changed */
} knock;

/* Starts as all zeros for each shot. */
typedef struct knock_finder {
    size_t seen_count;
    chalk_leg latest[CHALK_MAX_BALLS];
} knock_finder;

/* Gives the next impact, if there is one by that time. */
bool knock_find(knock_finder *finder, const leg_list *legs, double until, knock *found);

#endif
