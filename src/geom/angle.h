/* Angles for aiming and drawing. These use libm, so the engine must not. */
#ifndef GEOM_ANGLE_H
#define GEOM_ANGLE_H

#include "geom/scalar.h"

#include <chalkline/vec.h>

/* The same direction, from 0 up to 360. */
static inline double chalk_wrap_degrees(double degrees) {
    return fmod(fmod(degrees, 360) + 360, 360);
}

static inline double chalk_degrees_of(chalk_vec direction) {
    return chalk_wrap_degrees(atan2(direction.y, direction.x) / CHALK_RADIANS_PER_DEGREE);
}

#endif
