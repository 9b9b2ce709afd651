/* Two circles: when they meet, and how they leave. */
#include "geom/contact.h"
#include "geom/quadratic.h"
#include "geom/quartic.h"

chalk_quadratic chalk_circles_equation(chalk_vec d, chalk_vec w, double reach) {
    const double alpha = chalk_dot(w, w);
    const double beta = 2 * chalk_dot(d, w);
    const double gamma = chalk_dot(d, d) - reach * reach;
    return (chalk_quadratic){alpha, beta, gamma};
}

chalk_roots chalk_circles_times(chalk_vec d, chalk_vec w, double reach) {
    const chalk_quadratic equation = chalk_circles_equation(d, w, reach);
    /* By Pythagoras β² − 4αγ = 4(α·reach² − (d∘w)²), which keeps its digits when d is long. */
    const double area = chalk_det(d, w);
    return chalk_solve_given(equation, 4 * (equation.a * reach * reach - area * area));
}

chalk_bases chalk_exchange(chalk_bases p, double mass_a, double mass_b, double restitution) {
    /* With e = 1: pA′ = (2·mB·pB + pA·(mA − mB)) / (mA + mB), and likewise for B. */
    const double e = restitution;
    const double total = mass_a + mass_b;
    return (chalk_bases){((1 + e) * mass_b * p.b + p.a * (mass_a - e * mass_b)) / total,
                         ((1 + e) * mass_a * p.a + p.b * (mass_b - e * mass_a)) / total};
}

static double straight_contact_time(chalk_vec d, chalk_vec w, double reach, double horizon) {
    if (chalk_dot(d, w) >= 0) {
        return INFINITY;
    }
    /* The centres pass at the height of d over w. */
    const double area = chalk_det(d, w);
    const double limit = chalk_gap_limit(chalk_dot(d, d) - reach * reach, 2 * reach);
    if (area * area >= (reach * reach + limit) * chalk_dot(w, w)) {
        return INFINITY;
    }
    const double touch = chalk_max(chalk_circles_times(d, w, reach).t[0], 0);
    return touch <= horizon ? touch : INFINITY;
}

/* A parabola stays in a strip between its chord and a parallel to it. Two determinants tell
 * whether that strip passes the origin at more than `reach`, and most pairs end here. */
static bool strip_misses(const chalk_path *path, chalk_vec chord, double reach, double horizon) {
    const double at_ends = chalk_det(path->position, chord);
    const double at_middle = at_ends - chalk_det(path->acceleration, chord) * horizon * horizon / 8;
    const double nearest = chalk_min(fabs(at_ends), fabs(at_middle));
    return at_ends * at_middle > 0 && nearest * nearest > reach * reach * chalk_dot(chord, chord);
}

double chalk_circle_contact_time(const chalk_path *difference, double reach, double horizon) {
    const chalk_vec d = difference->position;
    const chalk_vec w = difference->velocity;
    const chalk_vec a = difference->acceleration;
    if (a.x == 0 && a.y == 0) {
        return straight_contact_time(d, w, reach, horizon);
    }
    const chalk_vec chord = chalk_scale(chalk_add_scaled(w, horizon / 2, a), horizon);
    const bool recedes = chalk_dot(d, w) >= 0 && chalk_dot(d, chord) >= 0;
    if (recedes || strip_misses(difference, chord, reach, horizon)) {
        return INFINITY;
    }
    return chalk_quartic_contact_time(difference, reach, horizon);
}
