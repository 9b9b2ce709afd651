/* What a player sees at a glance, by geometry alone: which balls go, and how easily. */
#ifndef BOT_EYE_H
#define BOT_EYE_H

#include "bot/level.h"

enum {
    EYE_MOST_POCKETS = 6
};

typedef struct pocket_mouth {
    chalk_vec target; /* where a ball's centre is sent */
    chalk_vec inward; /* a unit vector */
    double half_width;
    bool is_corner;
} pocket_mouth;

typedef struct eye {
    const chalk_game *game;
    const chalk_table *table;
    double radius;
    double aim_radians; /* the standard deviation of the cue ball's direction */
    pocket_mouth mouths[EYE_MOST_POCKETS];
    int pocket_count;
} eye;

eye eye_for(const chalk_game *game, const bot_hand *hand);

/* Whether a ball can run between two points without touching any of these. */
bool eye_sees_way(const eye *e, const chalk_position *position, chalk_vec from, chalk_vec to,
                  chalk_ball_set obstacles);

/* How far to either side of the target a ball may arrive from there, and drop; perhaps negative. */
double eye_leeway(const eye *e, int pocket, chalk_vec from);

/* The chance of staying within the leeway, if each radian of aim moves the ball by `gain`. */
double eye_chance(const eye *e, double leeway, double gain);

typedef struct prospects {
    double next_pot;  /* about the chance of it */
    double clearance; /* lower for every ball that is hard or tied up */
    bool is_snookered;
} prospects;

/* For the player whose shot it is. */
prospects eye_prospects(const eye *e, const chalk_position *position);

#endif
