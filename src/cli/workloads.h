/* The benchmark's built-in scenes. */
#ifndef CLI_WORKLOADS_H
#define CLI_WORKLOADS_H

#include "geom/random.h"

#include <chalkline/sim.h>

enum {
    WORKLOAD_MAX_BALLS = 1000
};

typedef struct workload_scene {
    chalk_world world; /* may point at `walls` */
    chalk_segment walls[4];
    chalk_ball balls[WORKLOAD_MAX_BALLS];
    chalk_limits limits;
} workload_scene;

typedef struct workload {
    const char *name;
    size_t ball_count, scene_count;
    void (*make)(workload_scene *scene, size_t ball_count, chalk_random *random);
} workload;

/* The workloads in turn, then NULL. */
const workload *workload_at(size_t index);

#endif
