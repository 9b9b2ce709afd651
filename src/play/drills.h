/* Set positions, each with a goal and a score. */
#ifndef PLAY_DRILLS_H
#define PLAY_DRILLS_H

#include "rules/match.h"

enum {
    DRILL_COUNT = 10,
    DRILL_MOST_BALLS = 5,
    DRILL_FULL_SCORE = 100
};

typedef struct drill {
    const char *name; /* in the settings */
    const char *title, *goal;
    struct {
        int number; /* the cue ball comes first; another 0 ends the list */
        chalk_vec place;
    } balls[DRILL_MOST_BALLS];
    int potted;         /* the ball that must drop; the cue ball's number for none */
    int pocket;         /* where */
    chalk_circle zone;  /* where the cue ball should stop, if it has a radius */
    bool bars_cushions; /* to the cue ball */
} drill;

extern const drill drills[DRILL_COUNT];

chalk_match drill_match(const drill *d);

/* From 0 to 1. `context` is the drill, so that this can be a search's goal. */
double drill_score(const void *context, const chalk_trace *trace, const chalk_verdict *verdict);

/* Ends the drill after its one shot, with the score in the ruling. Returns the score in points. */
int drill_finish(const drill *d, const chalk_trace *trace, chalk_match *match);

#endif
