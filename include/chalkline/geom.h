/* When circles meet edges and each other, and how they leave. Derived in docs/physics.md. */
#ifndef CHALKLINE_GEOM_H
#define CHALKLINE_GEOM_H

#include <chalkline/vec.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct chalk_segment {
    chalk_vec start, end;
} chalk_segment;

typedef struct chalk_circle {
    chalk_vec centre;
    double radius;
} chalk_circle;

/* The unit vector at this angle from +x. It gives the same bits on every machine. */
chalk_vec chalk_direction(double degrees);

/* ---- Motion at constant acceleration ---- */

typedef struct chalk_path {
    chalk_vec position, velocity, acceleration;
} chalk_path;

/* The same motion, described from `t` seconds later. */
static inline chalk_path chalk_path_after(chalk_path path, double t) {
    const chalk_vec mean_velocity = chalk_add_scaled(path.velocity, t / 2, path.acceleration);
    const chalk_path later = {chalk_add_scaled(path.position, t, mean_velocity),
                              chalk_add_scaled(path.velocity, t, path.acceleration),
                              path.acceleration};
    return later;
}

/* ---- Quadratics ---- */

/* a·t² + b·t + c */
typedef struct chalk_quadratic {
    double a, b, c;
} chalk_quadratic;

/* Real roots in rising order. A double root counts twice; a linear equation has one. */
typedef struct chalk_roots {
    int count;
    double t[2];
} chalk_roots;

chalk_roots chalk_solve(chalk_quadratic q);

/* ---- A circle and an edge e. Positions are measured from the edge's start. ---- */

/* ½(a∘e)·t² + (v∘e)·t + c∘e − r·|e|, which is zero when the centre's height over e is r.
 * A negative r asks about the other side. */
chalk_quadratic chalk_edge_equation(chalk_path centre, chalk_vec e, double r);

/* t = (c∘e ± r·|e|) / (e∘v), one time for each side of the line; none for parallel motion. */
chalk_roots chalk_edge_times(chalk_vec c, chalk_vec v, chalk_vec e, double r);

/* v after the bounce: its base is kept, its height negated and scaled by the restitution. */
chalk_vec chalk_deflect(chalk_vec v, chalk_vec e, double restitution);

/* ---- Two circles. d and w are the differences of position and of velocity. ---- */

/* α·t² + β·t + γ, which is zero when the centres are `reach` (the sum of the radii) apart. */
chalk_quadratic chalk_circles_equation(chalk_vec d, chalk_vec w, double reach);

/* When they meet, and when they would part after passing through each other; none for a miss. */
chalk_roots chalk_circles_times(chalk_vec d, chalk_vec w, double reach);

/* The speeds of circles A and B along the line from A's centre to B's. */
typedef struct chalk_bases {
    double a, b;
} chalk_bases;

/* The bases after the impact. The heights do not change. */
chalk_bases chalk_exchange(chalk_bases p, double mass_a, double mass_b, double restitution);

/* ---- Segments ---- */

/* P(s) = start + s·(end − start), on the segment for 0 ≤ s ≤ 1. */
chalk_vec chalk_segment_at(chalk_segment segment, double s);

/* The point of the segment that is nearest to p. */
chalk_vec chalk_segment_nearest(chalk_segment segment, chalk_vec p);

typedef struct chalk_crossing {
    bool parallel; /* if so, s and t are 0 */
    bool within;   /* both s and t lie in [0, 1] */
    double s, t;   /* where the lines cross, along a and along b */
} chalk_crossing;

chalk_crossing chalk_segments_cross(chalk_segment a, chalk_segment b);

/* ---- Regions: simple polygons whose corners run counter-clockwise ---- */

typedef struct chalk_triangle {
    chalk_vec corners[3];
} chalk_triangle;

/* Whether p is strictly inside a convex region. */
bool chalk_convex_contains(const chalk_vec *corners, size_t count, chalk_vec p);

/* Cuts a region, concave or not, into at most count − 2 triangles, using `corners` as scratch.
 * Returns how many, or 0 if it finds the outline clockwise or tangled. */
size_t chalk_region_split(chalk_vec *corners, size_t count, chalk_triangle *parts);

/* Whether p is in one of the parts or on its border, so that the cuts count as inside. */
bool chalk_region_contains(const chalk_triangle *parts, size_t count, chalk_vec p);

#ifdef __cplusplus
}
#endif

#endif
