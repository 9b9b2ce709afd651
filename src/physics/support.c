#include "physics/support.h"

#include "geom/quadratic.h"
#include "physics/impact.h"

#define TOUCH_M 1e-9

/* A smaller share of a speed or of gravity is rounding. */
#define NEGLIGIBLE_SHARE 1e-12
#define NEGLIGIBLE_M_PER_S 1e-11

/* Supporting a ball that is about to leave the edge would loop with no time passing. */
#define SHORTEST_SUPPORT_S 1e-9

enum {
    MOST_TOUCHES = 8
};

typedef struct {
    const chalk_obstacle *solids[MOST_TOUCHES];
    chalk_vec normals[MOST_TOUCHES];
    int count;
} touches;

static double gap_to(const chalk_obstacle *solid, const chalk_body *body) {
    const chalk_vec c = chalk_sub(body->leg.path.position, solid->origin);
    if (solid->kind == CHALK_OBSTACLE_POST) {
        return chalk_length(c) - solid->size - body->radius;
    }
    const double base = chalk_dot(c, solid->direction);
    const bool is_alongside =
        solid->kind == CHALK_OBSTACLE_EDGE && base >= -TOUCH_M && base <= solid->size + TOUCH_M;
    return is_alongside ? fabs(chalk_det(c, solid->direction)) - body->radius : INFINITY;
}

static touches find_touches(const chalk_obstacles *obstacles, const chalk_body *body) {
    touches t = {.count = 0};
    const chalk_box box = chalk_box_around(body->leg.path.position, body->radius + TOUCH_M);
    const chalk_cells cells = chalk_grid_cells(&obstacles->grid, &box);
    for (uint32_t first = 0; first < obstacles->count; first += CHALK_GROUP_SIZE) {
        uint64_t candidates = chalk_group_query(&obstacles->index[first / CHALK_GROUP_SIZE], cells);
        while (candidates && t.count < MOST_TOUCHES) {
            const chalk_obstacle *solid = &obstacles->items[first + chalk_take_lowest(&candidates)];
            if (gap_to(solid, body) <= TOUCH_M) {
                t.normals[t.count] = chalk_obstacle_normal(solid, body->leg.path.position);
                t.solids[t.count++] = solid;
            }
        }
    }
    return t;
}

/* Whether pushes along two of the normals can together balance gravity. */
static bool is_cradled(const touches *t, chalk_vec gravity) {
    const double slack = NEGLIGIBLE_SHARE * chalk_length(gravity);
    for (int i = 0; i < t->count; i++) {
        for (int j = 0; j < t->count; j++) {
            const chalk_vec a = t->normals[i];
            const chalk_vec b = t->normals[j];
            if (chalk_det(a, b) > 1e-6 && chalk_det(b, gravity) >= -slack &&
                chalk_det(gravity, a) >= -slack) {
                return true;
            }
        }
    }
    return false;
}

static bool is_blocked(const touches *t, chalk_vec acceleration, double slack) {
    for (int i = 0; i < t->count; i++) {
        if (chalk_dot(acceleration, t->normals[i]) < -slack) {
            return true;
        }
    }
    return false;
}

/* Puts the path on the first edge that can carry it. Returns how long for, or 0 if none can. */
static double slide(const touches *t, chalk_vec gravity, chalk_path *path) {
    const double speed = chalk_length(path->velocity);
    const double slack = NEGLIGIBLE_SHARE * chalk_length(gravity);
    const bool is_standing = speed <= NEGLIGIBLE_M_PER_S;
    for (int i = 0; i < t->count; i++) {
        const chalk_obstacle *edge = t->solids[i];
        const chalk_vec e = edge->direction;
        if (edge->kind != CHALK_OBSTACLE_EDGE || chalk_dot(gravity, t->normals[i]) >= -slack ||
            fabs(chalk_det(path->velocity, e)) > NEGLIGIBLE_M_PER_S + NEGLIGIBLE_SHARE * speed) {
            continue;
        }
        const double a = fabs(chalk_dot(gravity, e)) > slack ? chalk_dot(gravity, e) : 0;
        const double v = is_standing ? 0 : chalk_dot(path->velocity, e);
        const double base = chalk_dot(chalk_sub(path->position, edge->origin), e);
        const double lasts =
            chalk_min(chalk_falling_root((chalk_quadratic){a / 2, v, base}),
                      chalk_falling_root((chalk_quadratic){-a / 2, -v, edge->size - base}));
        /* Just beyond an end, a ball must be on its way in. */
        const bool is_on = (base >= 0 || v > 0) && (base <= edge->size || v < 0);
        if (is_on && lasts > SHORTEST_SUPPORT_S &&
            !(is_standing && is_blocked(t, chalk_scale(e, a), slack))) {
            path->velocity = chalk_scale(e, v);
            path->acceleration = chalk_scale(e, a);
            return lasts;
        }
    }
    return 0;
}

double chalk_support_begin(const chalk_sim *sim, chalk_body *body) {
    const touches t = find_touches(&sim->obstacles, body);
    chalk_leg *leg = &body->leg;
    if (chalk_length(leg->path.velocity) <= NEGLIGIBLE_M_PER_S &&
        is_cradled(&t, sim->world.gravity)) {
        leg->path = (chalk_path){.position = leg->path.position};
        leg->phase = CHALK_STILL;
        return INFINITY;
    }
    const double lasts = slide(&t, sim->world.gravity, &leg->path);
    if (lasts == 0) {
        return INFINITY;
    }
    const bool moves =
        chalk_length(leg->path.velocity) > 0 || chalk_length(leg->path.acceleration) > 0;
    leg->phase = moves ? CHALK_SUPPORTED : CHALK_STILL;
    return lasts;
}

bool chalk_support_land(const chalk_sim *sim, chalk_body *body, chalk_vec normal) {
    const chalk_world *world = &sim->world;
    if (-chalk_dot(body->leg.path.velocity, normal) * world->edge_contact.restitution >=
        CHALK_LEAVING_UNDER_GRAVITY_M_PER_S) {
        return false;
    }
    chalk_body landed = *body;
    chalk_path *path = &landed.leg.path;
    chalk_bounce_off_solid(&landed, normal, 0, world);
    path->velocity = chalk_scale(chalk_left(normal), chalk_det(normal, path->velocity));

    const touches t = find_touches(&sim->obstacles, &landed);
    if (chalk_length(path->velocity) < CHALK_LEAVING_UNDER_GRAVITY_M_PER_S &&
        is_cradled(&t, world->gravity)) {
        path->velocity = (chalk_vec){0, 0};
    } else if (slide(&t, world->gravity, path) == 0 ||
               chalk_dot(path->acceleration, normal) <
                   -NEGLIGIBLE_SHARE * chalk_length(world->gravity)) {
        return false;
    }
    *body = landed;
    return true;
}
