/* The one root of a quadratic that a contact search needs. */
#ifndef GEOM_QUADRATIC_H
#define GEOM_QUADRATIC_H

#include <chalkline/geom.h>

/* Where q passes through zero on its way down, or INFINITY if it never does from t = 0 on.
 * The answer is negative if q is already below zero and falling. */
static inline double chalk_falling_root(chalk_quadratic q) {
    const double discriminant = q.b * q.b - 4 * q.a * q.c;
    if (discriminant < 0) {
        return INFINITY;
    }
    /* Each form adds two numbers of one sign, so neither loses digits. */
    if (q.b < 0) {
        return 2 * q.c / (sqrt(discriminant) - q.b);
    }
    return q.a < 0 ? (q.b + sqrt(discriminant)) / (-2 * q.a) : INFINITY;
}

/* The roots of q, for a caller that has a better way than b² − 4ac to find the discriminant. */
chalk_roots chalk_solve_given(chalk_quadratic q, double discriminant);

#endif
