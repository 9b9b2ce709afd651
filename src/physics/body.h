/* A ball as the engine holds it. */
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include <chalkline/sim.h>

/* m·R²/I for a solid sphere: an impulse at the surface changes the surface's speed by spin this
 * many times as much as it changes the centre's. */
#define CHALK_SPIN_GAIN 2.5

typedef struct chalk_body {
    chalk_leg leg;
    double radius, mass;
} chalk_body;

#endif
