/* What painters that work pixel by pixel have in common. */
#ifndef GUI_PAINT_SHADING_H
#define GUI_PAINT_SHADING_H

#include "geom/scalar.h"
#include "gui/paint/image.h"

#include <chalkline/vec.h>

/* The direction on the screen that light comes from: up and to the left. */
#define TOWARDS_LAMP ((chalk_vec){-0.6, -0.8})

/* 0 at `from` and 1 at `to`, and no further. */
static inline double ramp(double x, double from, double to) {
    return chalk_clamp((x - from) * (1 / (to - from)), 0, 1);
}

/* The same, with no corners. */
static inline double smooth_ramp(double x, double from, double to) {
    const double t = ramp(x, from, to);
    return t * t * (3 - 2 * t);
}

/* 1 at the middle, falling smoothly to 0 at `reach` on either side. */
static inline double bump(double x, double middle, double reach) {
    return smooth_ramp(fabs(x - middle), reach, 0);
}

/* How much of a pixel a shape covers, when the pixel's middle is this many pixels outside it. */
static inline double coverage_at(double distance) {
    return chalk_clamp(0.5 - distance, 0, 1);
}

/* The pixels near an endless line. A slanting shape touches little of its box, so each row is cut
 * down to this. */
typedef struct band {
    chalk_vec through;
    double slope, half_width; /* of x against y, and along a row */
} band;

/* `way` is a unit vector. */
static inline band band_along(chalk_vec through, chalk_vec way, double reach) {
    const double nearly_level = 1e-6;
    if (fabs(way.y) < nearly_level) {
        return (band){through, 0, INFINITY};
    }
    return (band){through, way.x / way.y, reach / fabs(way.y)};
}

static inline pixel_box band_row(band b, pixel_box box, int y) {
    const double middle = b.through.x + (y + 0.5 - b.through.y) * b.slope + 0.5;
    return (pixel_box){(int)chalk_clamp(middle - b.half_width, box.left, box.right), y,
                       (int)chalk_clamp(middle + b.half_width, box.left, box.right), y + 1};
}

/* The pixels of a row that lie within a circle. */
static inline pixel_box disc_row(chalk_vec centre, double radius, pixel_box box, int y) {
    const double rise = y + 0.5 - centre.y;
    const double half = radius > fabs(rise) ? sqrt(radius * radius - rise * rise) : 0;
    return band_row((band){centre, 0, half}, box, y);
}

/* Towards black at −1, and towards white at 1. */
static inline colour lightened(colour c, double amount) {
    blend(&c, amount < 0 ? OPAQUE(0) : OPAQUE(0xFFFFFF), chalk_min(fabs(amount), 1));
    return c;
}

#endif
