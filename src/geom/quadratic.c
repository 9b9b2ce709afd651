#include "geom/quadratic.h"

#include "geom/scalar.h"

chalk_roots chalk_solve_given(chalk_quadratic q, double discriminant) {
    if (q.a == 0) {
        return q.b == 0 ? (chalk_roots){0} : (chalk_roots){1, {-q.c / q.b, 0}};
    }
    if (discriminant < 0) {
        return (chalk_roots){0};
    }
    /* Find the root that adds like signs; the product of the roots, c/a, gives the other. */
    const double half_sum = -(q.b + copysign(sqrt(discriminant), q.b)) / 2;
    const double one = half_sum / q.a;
    const double other = half_sum == 0 ? one : q.c / half_sum;
    return (chalk_roots){2, {chalk_min(one, other), chalk_max(one, other)}};
}

chalk_roots chalk_solve(chalk_quadratic q) {
    return chalk_solve_given(q, q.b * q.b - 4 * q.a * q.c);
}
