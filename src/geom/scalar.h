/* Functions of one number. They use + − × ÷ alone, because libm's differ between machines. */
#ifndef GEOM_SCALAR_H
#define GEOM_SCALAR_H

#define CHALK_PI 3.14159265358979323846
#define CHALK_RADIANS_PER_DEGREE (CHALK_PI / 180)

/* Unlike fmin and fmax, these are one instruction each. */
static inline double chalk_min(double a, double b) {
    return a < b ? a : b;
}

static inline double chalk_max(double a, double b) {
    return a > b ? a : b;
}

static inline double chalk_clamp(double x, double low, double high) {
    return chalk_min(chalk_max(x, low), high);
}

/* e^−x for x ≥ 0, to within 1e-7. */
double chalk_decay(double x);

/* The fifth root of x > 0, to within a part in 1e9. */
double chalk_fifth_root(double x);

#endif
