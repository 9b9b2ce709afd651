/* What the presets share. Lengths are in metres. */
#ifndef PHYSICS_PRESETS_H
#define PHYSICS_PRESETS_H

#include <chalkline/world.h>

#define CHALK_COUNT(array) (sizeof(array) / sizeof(array)[0])
#define CHALK_SQRT_HALF 0.70710678118654752

#define CHALK_POOL_BALL_RADIUS_M 0.028575
#define CHALK_POOL_BALL_MASS_KG 0.17

/* The friction curve is Alciatore's fit to measured throw. */
#define CHALK_RESIN_BALLS                                                                          \
    {                                                                                              \
        .restitution = 0.95, .friction = 0.00995, .slow_friction = 0.108, .friction_decay = 1.088, \
        .stiffness = 1.2e9                                                                         \
    }

extern const char *const chalk_six_pocket_names[];
extern const chalk_table chalk_pool_9ft, chalk_pool_8ft, chalk_pool_7ft;
extern const chalk_table chalk_carom_table, chalk_snooker_table;

#endif
