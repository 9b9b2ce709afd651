/* Each thing's values are listed once, by a function that either describes them or sets one. */
#include "lab/thing.h"

#define LARGEST 1e6
#define LOSSY_RESTITUTION 0.8
#define BALL_FRICTION 0.06
#define EDGE_FRICTION 0.2

typedef struct {
    given_list list;
    int count;
    int wanted; /* the one to set, or −1 */
    chalk_vec value;
    double grid, arrow_seconds;
} visit;

/* Lists one, and returns whether it is the one to set. */
static bool offer(visit *v, given g) {
    v->list.items[v->count] = g;
    return v->count++ == v->wanted;
}

static void visit_point(visit *v, const char *name, chalk_vec *point) {
    if (offer(v, (given){GIVEN_POINT,
                         name,
                         TINT_NONE,
                         *point,
                         -LARGEST,
                         LARGEST,
                         v->grid,
                         NO_ANCHOR,
                         {0, 0},
                         1})) {
        *point = v->value;
    }
}

static void visit_arrow(visit *v, const char *name, chalk_vec *vector, chalk_vec tail,
                        double scale) {
    if (offer(v, (given){GIVEN_VECTOR, name, TINT_NONE, *vector, -LARGEST, LARGEST,
                         round_step(v->grid / scale), NO_ANCHOR, tail, scale})) {
        *vector = v->value;
    }
}

static void visit_radius(visit *v, double *radius, chalk_vec centre) {
    if (offer(v, (given){GIVEN_RADIUS,
                         "radius (m)",
                         TINT_NONE,
                         {*radius, 0},
                         1e-6,
                         LARGEST,
                         round_step(v->grid / 2),
                         NO_ANCHOR,
                         centre,
                         1})) {
        *radius = v->value.x;
    }
}

static void visit_number(visit *v, const char *name, double *number, double least, double most,
                         double step) {
    if (offer(v, (given){GIVEN_NUMBER,
                         name,
                         TINT_NONE,
                         {*number, 0},
                         least,
                         most,
                         step,
                         NO_ANCHOR,
                         {0, 0},
                         1})) {
        *number = v->value.x;
    }
}

/* Returns whether it has just been flipped. */
static bool visit_switch(visit *v, const char *name, bool is_on) {
    return offer(
               v,
               (given){GIVEN_SWITCH, name, TINT_NONE, {is_on, 0}, 0, 1, 1, NO_ANCHOR, {0, 0}, 1}) &&
           is_on != (v->value.x != 0);
}

static bool has_spin(const chalk_world *world) {
    return world->ball_contact.friction > 0 || world->ball_contact.slow_friction > 0 ||
           world->edge_contact.friction > 0;
}

static void visit_ball(visit *v, chalk_scene *scene, size_t index) {
    chalk_ball *ball = &scene->balls[index];
    const bool is_struck = scene->has_shot && scene->shot_ball == index;
    visit_point(v, "at (m)", &ball->position);
    if (is_struck) {
        visit_number(v, "cue angle (°)", &scene->shot.angle, -360, 360, 1);
        visit_number(v, "cue speed (m/s)", &scene->shot.speed, 0, LARGEST, 0.1);
    } else {
        visit_arrow(v, "velocity (m/s)", &ball->velocity, ball->position, v->arrow_seconds);
    }
    visit_radius(v, &ball->radius, ball->position);
    visit_number(v, "mass (kg)", &ball->mass, 1e-9, 1e12, 0.1);
    if (!is_struck && (has_spin(&scene->world) || scene->world.has_cloth)) {
        visit_number(v, "spin z (rad/s)", &ball->spin.z, -LARGEST, LARGEST, 1);
        visit_number(v, "spin x", &ball->spin.x, -LARGEST, LARGEST, 1);
        visit_number(v, "spin y", &ball->spin.y, -LARGEST, LARGEST, 1);
    }
}

static void visit_world(visit *v, chalk_scene *scene) {
    chalk_world *world = &scene->world;
    const bool has_loss =
        world->ball_contact.restitution < 1 || world->edge_contact.restitution < 1;
    if (visit_switch(v, "restitution", has_loss)) {
        world->ball_contact.restitution = world->edge_contact.restitution =
            has_loss ? 1 : LOSSY_RESTITUTION;
    }
    if (visit_switch(v, "friction", world->has_cloth)) {
        world->has_cloth = !world->has_cloth;
        world->cloth = chalk_table_at(0)->world.cloth;
        world->gravity = (chalk_vec){0, 0};
    }
    const bool had_spin = has_spin(world);
    if (visit_switch(v, "spin at contacts", had_spin)) {
        world->ball_contact.friction = had_spin ? 0 : BALL_FRICTION;
        world->ball_contact.slow_friction = 0;
        world->edge_contact.friction = had_spin ? 0 : EDGE_FRICTION;
    }
    visit_number(v, "run for (s)", &scene->limits.duration, 0, LARGEST, 1);
    if (has_loss) {
        visit_number(v, "k, balls", &world->ball_contact.restitution, 0, 1, 0.05);
        visit_number(v, "k, edges", &world->edge_contact.restitution, 0, 1, 0.05);
    }
    if (world->has_cloth) {
        visit_number(v, "μ, sliding", &world->cloth.slide, 0, 1, 0.01);
        visit_number(v, "μ, rolling", &world->cloth.roll, 0, 0.2, 0.005);
    }
}

/* A scene owns its arrays, though its world shows them as const. */
static void visit_thing(visit *v, chalk_scene *scene, thing t) {
    if (t.kind == THING_BALL) {
        visit_ball(v, scene, t.index);
    } else if (t.kind == THING_EDGE) {
        chalk_segment *edge = (chalk_segment *)&scene->world.edges[t.index];
        visit_point(v, "from (m)", &edge->start);
        visit_point(v, "to (m)", &edge->end);
    } else if (t.kind == THING_POST) {
        chalk_circle *post = (chalk_circle *)&scene->world.posts[t.index];
        visit_point(v, "at (m)", &post->centre);
        visit_radius(v, &post->radius, post->centre);
    } else {
        visit_world(v, scene);
    }
}

given_list thing_properties(const chalk_scene *scene, thing t, double grid, double arrow_seconds) {
    visit v = {.wanted = -1, .grid = grid, .arrow_seconds = arrow_seconds};
    visit_thing(&v, (chalk_scene *)scene, t); /* with nothing wanted, it only reads */
    return v.list;
}

void thing_set(draft *d, thing t, int property, chalk_vec value) {
    visit v = {.wanted = property, .value = value, .grid = 1, .arrow_seconds = 1};
    if (d->scene) {
        visit_thing(&v, d->scene, t);
    }
}
