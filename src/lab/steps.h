/* The working that lessons and events share. Each adds numbered steps (the formula, the numbers
 * put in, the result) and the shapes that its terms stand for, and explains a degenerate case
 * instead of dividing by zero. The caller draws the balls and the edge themselves: the first
 * ball blue, a second one green, an edge red. `is_answering` is left as it was found. */
#ifndef LAB_STEPS_H
#define LAB_STEPS_H

#include "lab/sheet.h"

/* `arrow_seconds` is how long a velocity's arrow is, as the time it would take to cover. */
typedef struct moving_circle {
    chalk_path path;
    double radius, mass;
    double arrow_seconds;
} moving_circle;

/* When the circle first meets the edge or one of its ends, counted from its path's start, or
 * INFINITY. With acceleration the equation is a quadratic, which holds for `horizon` seconds. */
double steps_edge_time(sheet *s, moving_circle circle, chalk_segment edge, double horizon);

/* The velocity with which a circle, now touching, leaves a surface that runs along e. */
chalk_vec steps_deflection(sheet *s, moving_circle circle, chalk_vec e, double restitution);

/* When two circles first meet, or INFINITY; with the plotted parabola, or the quartic if their
 * accelerations differ. A post or an edge's end is a circle that stands still. */
double steps_circles_time(sheet *s, moving_circle a, moving_circle b, double horizon);

/* The velocities with which two circles, now touching, leave. */
void steps_exchange(sheet *s, moving_circle a, moving_circle b, double restitution,
                    chalk_vec after[2]);

#endif
