/* What an impact does to velocity and spin. The bodies are already at the moment of contact. */
#ifndef PHYSICS_IMPACT_H
#define PHYSICS_IMPACT_H

#include "physics/body.h"

/* Ten times the leaving speed on cloth, which makes a pile ten times as cheap. */
#define CHALK_LEAVING_UNDER_GRAVITY_M_PER_S 1e-2

/* `normal` is the unit vector from a's centre to b's. */
void chalk_bounce_balls(chalk_body *a, chalk_body *b, chalk_vec normal, const chalk_world *world);

/* `normal` is the unit vector from the solid to the ball's centre. `curvature` is 0 for an edge,
 * and 1 / (the distance of the centres) for a post. */
void chalk_bounce_off_solid(chalk_body *body, chalk_vec normal, double curvature,
                            const chalk_world *world);

/* The friction impulse on the first of two balls, in the plane of their contact. */
typedef struct chalk_rub {
    double across; /* level, to the left of the normal */
    double up;
} chalk_rub;

/* The friction that goes with a normal impulse: at most `share` of what would stop the slip. */
chalk_rub chalk_rub_between(const chalk_body *a, const chalk_body *b, chalk_vec normal,
                            double impulse, double share, const chalk_ball_contact *contact);

void chalk_rub_apply(chalk_rub rub, chalk_body *a, chalk_body *b, chalk_vec normal);

#endif
