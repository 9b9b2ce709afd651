/* Plays the streamed legs of a shot against a clock of its own. It decides nothing. */
#ifndef CLIENT_PLAYBACK_H
#define CLIENT_PLAYBACK_H

#include "protocol/leg_list.h"
#include "protocol/message.h"

/* Where a ball's own axes point, in the table's frame. */
typedef struct orientation {
    double axes[3][3];
} orientation;

#define UPRIGHT ((orientation){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})

typedef struct shown_ball {
    chalk_leg leg;
    chalk_vec entry_velocity; /* if it is pocketed: how it went in */
    orientation facing;
} shown_ball;

typedef struct playback {
    const chalk_game *game;
    const chalk_table *table;
    int cue_ball;
    shown_ball balls[CHALK_MAX_BALLS];
    bool is_active;
    chalk_shot shot;
    double time;  /* into the shot */
    double until; /* as far as the legs go */
    bool is_complete;
    leg_list legs;
    size_t played_count;
} playback;

void playback_free(playback *p);

/* Ends any shot, and stands the balls at rest. A new rack also turns their numbers up. */
void playback_rest(playback *p, const chalk_game *game, const chalk_position *position);

void playback_begin(playback *p, const chalk_shot *shot, double elapsed);
void playback_add_legs(playback *p, const chalk_leg *legs, size_t count);
void playback_receive(playback *p, const motion_batch *motion);

/* Moves the clock on, but never past the legs that have arrived. */
void playback_advance(playback *p, double seconds);

/* Goes to any time of a shot whose legs have all arrived. */
void playback_seek(playback *p, const chalk_position *before, double time);

bool playback_is_finished(const playback *p);

chalk_vec playback_position(const playback *p, int ball);

#endif
