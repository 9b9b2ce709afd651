/* The fixed things that a ball can run into, prepared for searching. */
#ifndef PHYSICS_OBSTACLES_H
#define PHYSICS_OBSTACLES_H

#include "physics/box_index.h"

#include <chalkline/world.h>

typedef enum chalk_obstacle_kind {
    CHALK_OBSTACLE_EDGE, /* the two sides of an edge */
    CHALK_OBSTACLE_POST, /* a post, or an edge's end as a post of radius 0 */
    CHALK_OBSTACLE_POCKET,
} chalk_obstacle_kind;

typedef struct chalk_obstacle {
    chalk_box box;
    chalk_vec origin;    /* an edge's start, or a circle's centre */
    chalk_vec direction; /* of an edge, as a unit vector */
    double size;         /* an edge's length, or a circle's radius */
    chalk_obstacle_kind kind;
    uint32_t target; /* what an event reports */
} chalk_obstacle;

typedef struct chalk_obstacles {
    chalk_obstacle *items;
    size_t count;
    chalk_box bounds;
    chalk_grid grid;
    chalk_box_group *index;
} chalk_obstacles;

/* Returns false if memory runs out. Either way the result must be freed. */
bool chalk_obstacles_build(chalk_obstacles *obstacles, const chalk_world *world);
void chalk_obstacles_free(chalk_obstacles *obstacles);

/* When a ball on this path meets the obstacle; INFINITY if not within `horizon`. */
double chalk_obstacle_time(const chalk_obstacle *obstacle, const chalk_path *path, double radius,
                           double horizon);

/* The unit vector from the obstacle's nearest point to a ball's centre. */
chalk_vec chalk_obstacle_normal(const chalk_obstacle *obstacle, chalk_vec centre);

#endif
