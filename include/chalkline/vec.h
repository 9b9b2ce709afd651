/* Vectors in the plane, and the determinant operator a∘b that everything else is built on. */
#ifndef CHALKLINE_VEC_H
#define CHALKLINE_VEC_H

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct chalk_vec {
    double x, y;
} chalk_vec;

static inline chalk_vec chalk_xy(double x, double y) {
    const chalk_vec v = {x, y};
    return v;
}

static inline chalk_vec chalk_add(chalk_vec a, chalk_vec b) {
    return chalk_xy(a.x + b.x, a.y + b.y);
}

static inline chalk_vec chalk_sub(chalk_vec a, chalk_vec b) {
    return chalk_xy(a.x - b.x, a.y - b.y);
}

static inline chalk_vec chalk_scale(chalk_vec a, double k) {
    return chalk_xy(a.x * k, a.y * k);
}

/* a + k·b */
static inline chalk_vec chalk_add_scaled(chalk_vec a, double k, chalk_vec b) {
    return chalk_xy(a.x + k * b.x, a.y + k * b.y);
}

/* a, turned a quarter turn counter-clockwise. */
static inline chalk_vec chalk_left(chalk_vec a) {
    return chalk_xy(-a.y, a.x);
}

static inline double chalk_dot(chalk_vec a, chalk_vec b) {
    return a.x * b.x + a.y * b.y;
}

/* a∘b: the signed area of the parallelogram on a and b, positive when b is counter-clockwise
 * from a. */
static inline double chalk_det(chalk_vec a, chalk_vec b) {
    return a.x * b.y - a.y * b.x;
}

static inline double chalk_length(chalk_vec a) {
    return sqrt(chalk_dot(a, a));
}

static inline double chalk_distance(chalk_vec a, chalk_vec b) {
    return chalk_length(chalk_sub(a, b));
}

/* The direction of a, or zero if it has none. */
static inline chalk_vec chalk_unit(chalk_vec a) {
    const double length = chalk_length(a);
    return length > 0 ? chalk_xy(a.x / length, a.y / length) : chalk_xy(0, 0);
}

/* a·e / |e|: how far a reaches along e. */
static inline double chalk_base(chalk_vec a, chalk_vec e) {
    return chalk_dot(a, e) / chalk_length(e);
}

/* a∘e / |e|: how far a stands from the line along e, positive on its clockwise side. */
static inline double chalk_height(chalk_vec a, chalk_vec e) {
    return chalk_det(a, e) / chalk_length(e);
}

#ifdef __cplusplus
}
#endif

#endif
