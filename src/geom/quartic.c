/* The closed form of a quartic loses half its digits at a graze. Instead, the roots of f″ cut
 * time into at most three pieces, each convex or concave, and on such a piece Newton's method
 * closes in on the first root from one side and cannot skip it. */
#include "geom/quartic.h"

#include "geom/contact.h"
#include "geom/quadratic.h"

/* Newton's method at worst keeps 3/4 of its error a step, so this spans any double's digits. */
enum {
    MAX_NEWTON_STEPS = 256
};

typedef struct {
    const chalk_path *path;
    double reach_squared;
    double limit;     /* the value of f that is too deep */
    double tolerance; /* how near to the limit is near enough */
} quartic;

/* f around time t, to second order. */
static inline chalk_quadratic expand(const quartic *f, double t) {
    const chalk_path at = chalk_path_after(*f->path, t);
    chalk_quadratic local = chalk_circles_equation(at.position, at.velocity, 0);
    local.a += chalk_dot(at.position, at.acceleration);
    local.c -= f->reach_squared;
    return local;
}

/* A convex f lies above its tangents, so steps from the left never pass the root. */
static double search_convex(const quartic *f, double from, double to) {
    double t = from;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        const chalk_quadratic local = expand(f, t);
        const double room = local.c - f->limit;
        if (local.b >= 0) {
            return INFINITY;
        }
        const double next = t - room / local.b;
        if (room <= f->tolerance || next == t) {
            break;
        }
        if (next > to) {
            return INFINITY;
        }
        t = next;
    }
    return t;
}

/* A concave f is lowest at an end, and steps from the right never pass the root. */
static double search_concave(const quartic *f, double from, double to) {
    double t = to;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        const chalk_quadratic local = expand(f, t);
        const double room = local.c - f->limit;
        if (step == 0 && room > 0) {
            return INFINITY;
        }
        if (room >= -f->tolerance || local.b >= 0) {
            break;
        }
        const double next = chalk_max(t - room / local.b, from);
        if (next == t) {
            break;
        }
        t = next;
    }
    return t;
}

static double first_too_deep(const quartic *f, double horizon) {
    const chalk_vec w = f->path->velocity;
    const chalk_vec a = f->path->acceleration;
    const chalk_quadratic half_curvature = {1.5 * chalk_dot(a, a), 3 * chalk_dot(w, a),
                                            chalk_dot(w, w) + chalk_dot(f->path->position, a)};
    const chalk_roots bends = chalk_solve(half_curvature);
    if (bends.count < 2 || bends.t[1] <= 0 || bends.t[0] >= horizon) {
        return search_convex(f, 0, horizon);
    }
    const double first = chalk_max(bends.t[0], 0);
    const double second = chalk_min(bends.t[1], horizon);
    double deep = first > 0 ? search_convex(f, 0, first) : INFINITY;
    if (deep == INFINITY) {
        deep = search_concave(f, first, second);
    }
    if (deep == INFINITY && second < horizon) {
        deep = search_convex(f, second, horizon);
    }
    return deep;
}

/* Over the last picometre f is a parabola, unless it is so flat that `deep` will do as well. */
static double step_back_to_touch(const quartic *f, double deep) {
    const chalk_quadratic local = expand(f, deep);
    if (local.b >= 0) {
        return deep;
    }
    double back = chalk_falling_root(local);
    if (back == INFINITY) {
        back = -local.b / (2 * local.a); /* the gap never opened, so take its widest moment */
    }
    const double touch = chalk_clamp(deep + back, 0, deep);
    return expand(f, touch).c <= -f->limit ? touch : deep;
}

double chalk_quartic_contact_time(const chalk_path *difference, double reach, double horizon) {
    /* Near contact, f is 2·reach times the gap. */
    const double now = chalk_dot(difference->position, difference->position) - reach * reach;
    const quartic f = {.path = difference,
                       .reach_squared = reach * reach,
                       .limit = chalk_gap_limit(now, 2 * reach),
                       .tolerance = CHALK_FURTHER_DEPTH_M * reach};
    const double deep = first_too_deep(&f, horizon);
    return deep == INFINITY ? INFINITY : step_back_to_touch(&f, deep);
}
