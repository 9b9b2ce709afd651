#include "physics/impact.h"

#include "geom/scalar.h"

/* Bodies that are pressed together would otherwise bounce infinitely often in a finite time. */
#define LEAVING_M_PER_S 1e-3

/* The slowest parting that rounding cannot turn back into an approach. */
#define BARELY_LEAVING_M_PER_S 1e-9

/* The least speed at which two bodies may part. `pressure` is how fast their approach is
 * speeding up, in m/s². Bodies that are not pressed together bounce elastically rather than
 * being pushed apart, or a ball in a tight slot would rattle for ever. */
static double least_leaving_speed(double approach, double pressure, const chalk_world *world) {
    const bool has_gravity = world->gravity.x != 0 || world->gravity.y != 0;
    const double leaving = has_gravity ? CHALK_LEAVING_UNDER_GRAVITY_M_PER_S : LEAVING_M_PER_S;
    if (pressure > 0 || approach <= 0) {
        return leaving;
    }
    return chalk_clamp(approach, BARELY_LEAVING_M_PER_S, leaving);
}

/* The factor that turns a slip into the friction impulse against it. */
static double friction_per_slip(double slip, double most_friction, double sticking_mass) {
    return slip * sticking_mass <= most_friction ? -sticking_mass : -most_friction / slip;
}

static double reduced_mass(const chalk_body *a, const chalk_body *b) {
    return a->mass * b->mass / (a->mass + b->mass);
}

chalk_rub chalk_rub_between(const chalk_body *a, const chalk_body *b, chalk_vec normal,
                            double impulse, double share, const chalk_ball_contact *contact) {
    const chalk_vec closing = chalk_sub(a->leg.path.velocity, b->leg.path.velocity);
    const chalk_vec rolling = {a->radius * a->leg.spin.x + b->radius * b->leg.spin.x,
                               a->radius * a->leg.spin.y + b->radius * b->leg.spin.y};
    const double across =
        chalk_det(normal, closing) + (a->radius * a->leg.spin.z + b->radius * b->leg.spin.z);
    const double up = chalk_det(rolling, normal);
    const double slip = sqrt(across * across + up * up);

    const double mu =
        contact->friction + contact->slow_friction * chalk_decay(contact->friction_decay * slip);
    const double sticking_mass = share * reduced_mass(a, b) / (1 + CHALK_SPIN_GAIN);
    const double factor = friction_per_slip(slip, mu * impulse, sticking_mass);
    return (chalk_rub){factor * across, factor * up};
}

/* `normal` points from this ball to the contact. Vertical velocity is dropped. */
static void apply_friction_impulse(chalk_body *body, chalk_vec normal, double across, double up) {
    const chalk_vec left = chalk_left(normal);
    const double turn = CHALK_SPIN_GAIN / (body->mass * body->radius);
    body->leg.path.velocity = chalk_add_scaled(body->leg.path.velocity, across / body->mass, left);
    body->leg.spin.x -= turn * up * left.x;
    body->leg.spin.y -= turn * up * left.y;
    body->leg.spin.z += turn * across;
}

void chalk_rub_apply(chalk_rub rub, chalk_body *a, chalk_body *b, chalk_vec normal) {
    apply_friction_impulse(a, normal, rub.across, rub.up);
    apply_friction_impulse(b, chalk_scale(normal, -1), rub.across, -rub.up);
}

void chalk_bounce_balls(chalk_body *a, chalk_body *b, chalk_vec normal, const chalk_world *world) {
    const chalk_ball_contact *contact = &world->ball_contact;
    chalk_path *path_a = &a->leg.path;
    chalk_path *path_b = &b->leg.path;
    const chalk_bases before = {chalk_dot(path_a->velocity, normal),
                                chalk_dot(path_b->velocity, normal)};
    chalk_bases after = chalk_exchange(before, a->mass, b->mass, contact->restitution);

    /* Sideways motion carries one ball round the other's curve, which relieves the pressure. */
    const double sideways = chalk_det(chalk_sub(path_a->velocity, path_b->velocity), normal);
    const double pressure =
        chalk_dot(chalk_sub(path_a->acceleration, path_b->acceleration), normal) -
        sideways * sideways / (a->radius + b->radius);
    const double shortfall =
        least_leaving_speed(before.a - before.b, pressure, world) - (after.b - after.a);
    if (shortfall > 0) {
        after.a -= shortfall * b->mass / (a->mass + b->mass);
        after.b += shortfall * a->mass / (a->mass + b->mass);
    }
    path_a->velocity = chalk_add_scaled(path_a->velocity, after.a - before.a, normal);
    path_b->velocity = chalk_add_scaled(path_b->velocity, after.b - before.b, normal);

    if (contact->friction > 0 || contact->slow_friction > 0) {
        const double change = (after.b - after.a) + (before.a - before.b);
        const double impulse = chalk_max(reduced_mass(a, b) * change, 0);
        chalk_rub_apply(chalk_rub_between(a, b, normal, impulse, 1, contact), a, b, normal);
    }
}

/* Friction where a cushion's nose touches the ball, `rise` radii above its centre and `inset`
 * radii toward the cushion. `push` is the normal impulse per unit mass, and `approach` the speed
 * at which the ball came in. */
static void apply_nose_friction(chalk_body *body, chalk_vec normal, double push, double approach,
                                const chalk_edge_contact *contact) {
    const double rise = contact->nose;
    const double inset = sqrt(1 - rise * rise);
    const chalk_vec left = chalk_left(normal);
    chalk_vec *velocity = &body->leg.path.velocity;
    chalk_spin *spin = &body->leg.spin;
    const chalk_vec level = {spin->x, spin->y};

    /* The slip along the cushion, and up the ball's surface. */
    const double along = chalk_dot(*velocity, left) -
                         body->radius * (inset * spin->z + rise * chalk_dot(level, normal));
    const double up = body->radius * chalk_dot(level, left) - rise * approach;
    const double factor = friction_per_slip(sqrt(along * along + up * up), contact->friction * push,
                                            1 / (1 + CHALK_SPIN_GAIN));

    *velocity = chalk_add_scaled(*velocity, factor * along, left);
    *velocity = chalk_add_scaled(*velocity, factor * up * rise, normal);
    const double turn = CHALK_SPIN_GAIN * factor / body->radius;
    spin->x += turn * (up * left.x - along * rise * normal.x);
    spin->y += turn * (up * left.y - along * rise * normal.y);
    spin->z -= turn * along * inset;
}

void chalk_bounce_off_solid(chalk_body *body, chalk_vec normal, double curvature,
                            const chalk_world *world) {
    const chalk_edge_contact *contact = &world->edge_contact;
    chalk_path *path = &body->leg.path;
    const double approach = -chalk_dot(path->velocity, normal);
    const double sideways = chalk_det(path->velocity, normal);
    const double pressure =
        -chalk_dot(path->acceleration, normal) - sideways * sideways * curvature;

    if (approach > 0) {
        /* A high nose pushes partly downward, and the slate takes that part. */
        const double level_share = 1 - contact->nose * contact->nose;
        const double rebound = (1 + contact->restitution) * level_share - 1;
        const bool is_level = contact->nose == 0;
        path->velocity = chalk_deflect(path->velocity, chalk_left(normal),
                                       is_level ? contact->restitution : rebound);
        if (contact->friction > 0) {
            const double push = (1 + contact->restitution) * sqrt(level_share) * approach;
            apply_nose_friction(body, normal, push, approach, contact);
        }
    }
    const double shortfall =
        least_leaving_speed(approach, pressure, world) - chalk_dot(path->velocity, normal);
    if (shortfall > 0) {
        path->velocity = chalk_add_scaled(path->velocity, shortfall, normal);
    }
}
