/* Two circles: when they meet, and how they leave. */
#include "geom/quadratic.h"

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
