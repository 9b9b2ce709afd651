#include "physics/cluster.h"

#include "physics/impact.h"

#include <stdlib.h>

/* The briefest contact is followed in this many steps; docs/performance.md gives the error. */
enum {
    STEPS_PER_CONTACT = 12,
    MAX_STEPS = 4000
};

/* A Hertz contact lasts this many times its deepest squeeze divided by the approach speed. */
#define HERTZ_DURATION 3.218

typedef struct {
    chalk_vec velocity;
    double inverse_mass;
    uint32_t pressed_count;
} member;

typedef struct {
    member *a, *b;
    chalk_vec normal;
    double squeeze; /* metres; negative while there is a gap */
    double push;    /* the impulse of this step */
    double impulse; /* of all steps so far */
    chalk_rub rub;
} spring;

struct chalk_cluster {
    member *members;
    spring *springs;
    spring **pressed;
};

chalk_cluster *chalk_cluster_create(size_t balls, size_t links) {
    chalk_cluster *cluster = malloc(sizeof *cluster);
    if (!cluster) {
        return NULL;
    }
    *cluster = (chalk_cluster){calloc(balls, sizeof(member)), calloc(links, sizeof(spring)),
                               calloc(links, sizeof(spring *))};
    if (!cluster->members || !cluster->springs || !cluster->pressed) {
        chalk_cluster_destroy(cluster);
        return NULL;
    }
    return cluster;
}

void chalk_cluster_destroy(chalk_cluster *cluster) {
    if (cluster) {
        free(cluster->members);
        free(cluster->springs);
        free(cluster->pressed);
        free(cluster);
    }
}

static chalk_body *body_at(const chalk_sim *sim, size_t place) {
    return &sim->slots[sim->group.balls[place]].body;
}

static double closing_speed(const spring *s) {
    return chalk_dot(chalk_sub(s->a->velocity, s->b->velocity), s->normal);
}

/* Sets up the springs, and returns a time step that suits the fastest and lightest of them. */
static double set_up_springs(const chalk_sim *sim) {
    member *members = sim->cluster->members;
    for (size_t i = 0; i < sim->group.count; i++) {
        const chalk_body *body = body_at(sim, i);
        members[i] = (member){body->leg.path.velocity, 1 / body->mass, 0};
    }
    double speed = 0;
    double inverse_mass = 0;
    for (size_t i = 0; i < sim->group.link_count; i++) {
        const chalk_link *link = &sim->group.links[i];
        spring *s = &sim->cluster->springs[i];
        *s = (spring){.a = &members[link->a],
                      .b = &members[link->b],
                      .normal = link->normal,
                      .squeeze = chalk_min(-link->gap, 0)};
        speed = chalk_max(speed, closing_speed(s));
        inverse_mass = chalk_max(inverse_mass, s->a->inverse_mass + s->b->inverse_mass);
    }
    /* At the deepest squeeze x, the spring holds all the energy: ⅖·k·x^2.5 = ½·m·v². */
    const double root =
        chalk_fifth_root(1.25 * speed * speed / (inverse_mass * sim->world.ball_contact.stiffness));
    return HERTZ_DURATION * root * root / speed / STEPS_PER_CONTACT;
}

/* Moves every spring on, then lets all the squeezed ones push, so that their order has no effect.
 * Returns whether any was squeezed. */
static bool step(const chalk_sim *sim, double seconds) {
    const chalk_cluster *cluster = sim->cluster;
    const chalk_ball_contact *contact = &sim->world.ball_contact;
    const double loading = contact->stiffness * seconds;
    const double unloading = loading * contact->restitution * contact->restitution;

    size_t pressed_count = 0;
    for (size_t i = 0; i < sim->group.link_count; i++) {
        spring *s = &cluster->springs[i];
        const double closing = closing_speed(s);
        s->squeeze += closing * seconds;
        if (s->squeeze > 0) {
            s->push = (closing > 0 ? loading : unloading) * s->squeeze * sqrt(s->squeeze);
            cluster->pressed[pressed_count++] = s;
        }
    }
    for (size_t i = 0; i < pressed_count; i++) {
        spring *s = cluster->pressed[i];
        const double push = s->push;
        s->impulse += push;
        s->a->velocity = chalk_add_scaled(s->a->velocity, -push * s->a->inverse_mass, s->normal);
        s->b->velocity = chalk_add_scaled(s->b->velocity, push * s->b->inverse_mass, s->normal);
    }
    return pressed_count > 0;
}

/* Takes on the new velocities, scaled back if the steps' error has added any energy. */
static void apply_velocities(const chalk_sim *sim) {
    const member *members = sim->cluster->members;
    double linear = 0;
    double square = 0;
    for (size_t i = 0; i < sim->group.count; i++) {
        const chalk_body *body = body_at(sim, i);
        const chalk_vec change = chalk_sub(members[i].velocity, body->leg.path.velocity);
        linear += body->mass * chalk_dot(body->leg.path.velocity, change);
        square += body->mass * chalk_dot(change, change) / 2;
    }
    const double share = linear + square > 0 ? -linear / square : 1;
    for (size_t i = 0; i < sim->group.count; i++) {
        chalk_vec *velocity = &body_at(sim, i)->leg.path.velocity;
        *velocity = chalk_add_scaled(*velocity, share, chalk_sub(members[i].velocity, *velocity));
    }
}

/* All contacts rub at once. A ball's contacts share its grip, so together they add no energy. */
static void apply_friction(const chalk_sim *sim) {
    spring *springs = sim->cluster->springs;
    const chalk_link *links = sim->group.links;
    const size_t count = sim->group.link_count;
    for (size_t i = 0; i < count; i++) {
        springs[i].a->pressed_count += springs[i].impulse > 0;
        springs[i].b->pressed_count += springs[i].impulse > 0;
    }
    for (size_t i = 0; i < count; i++) {
        spring *s = &springs[i];
        if (s->impulse > 0) {
            const double share = 1 / chalk_max(s->a->pressed_count, s->b->pressed_count);
            s->rub = chalk_rub_between(body_at(sim, links[i].a), body_at(sim, links[i].b),
                                       s->normal, s->impulse, share, &sim->world.ball_contact);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (springs[i].impulse > 0) {
            chalk_rub_apply(springs[i].rub, body_at(sim, links[i].a), body_at(sim, links[i].b),
                            springs[i].normal);
        }
    }
}

bool chalk_cluster_resolve(chalk_sim *sim) {
    const double seconds = set_up_springs(sim);
    int steps = 0;
    while (step(sim, seconds)) {
        if (++steps == MAX_STEPS) {
            return false;
        }
    }
    if (steps == 0) {
        return false;
    }
    apply_velocities(sim);
    apply_friction(sim);
    return true;
}
