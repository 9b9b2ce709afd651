/* The same stroke, made many times with a player's error: how much the shot forgives. */
#ifndef PLAY_FAN_H
#define PLAY_FAN_H

#include "bot/search.h"

enum {
    FAN_STROKES = 240,
    FAN_POINTS = 3
};

typedef struct fan_ray {
    bool succeeds, is_foul;
    /* The first ball that is hit, through one cushion; or else the cue ball. */
    chalk_vec points[FAN_POINTS];
    int point_count;
    bool is_cue_ball_up;
    chalk_vec cue_ball;
} fan_ray;

typedef struct fan {
    fan_ray rays[FAN_STROKES];
    int success_count, foul_count;
} fan;

/* A stroke succeeds if it keeps the turn or meets the question's goal; a safety or a push
 * out, if it is no foul. The errors are the same every time, so the fan moves smoothly with the
 * aim. */
void fan_spread(fan *f, const bot_question *question, const chalk_shot *shot, chalk_sim *sim);

#endif
