/* The inside of a simulation, shared by the files that run it. */
#ifndef PHYSICS_ENGINE_H
#define PHYSICS_ENGINE_H

#include "physics/body.h"
#include "physics/obstacles.h"
#include "physics/queue.h"

/* The first keeps a function out of its callers, so that the cloth's path does not pay for it. The
 * second takes in all that a function calls, though the lab calls the same formulas. */
#ifdef __GNUC__
#define CHALK_RARE __attribute__((noinline))
#define CHALK_HOT __attribute__((flatten))
#else
#define CHALK_RARE
#define CHALK_HOT
#endif

typedef enum chalk_cause {
    CHALK_CAUSE_PHASE,
    CHALK_CAUSE_OBSTACLE,
    CHALK_CAUSE_BALL,
} chalk_cause;

/* The first thing that will happen to a ball, unless another gets to it sooner. */
typedef struct chalk_forecast {
    double time;
    chalk_cause cause;
    uint32_t other;        /* the ball or the obstacle */
    uint32_t other_serial; /* if that ball has begun a new leg since, the forecast is stale */
} chalk_forecast;

/* Under gravity: how long a ball has stayed about where it is. */
typedef struct chalk_rest {
    chalk_vec place;
    double since, next_check;
    size_t pile; /* if it is halted, the event that did so; else 0 */
} chalk_rest;

typedef struct chalk_slot {
    chalk_body body;
    chalk_box swept; /* covers the ball until next.time */
    chalk_forecast next;
    double phase_end;
    uint32_t serial;         /* counts the ball's legs */
    uint32_t stalled_count;  /* impacts in a row that came with no room to move */
    uint32_t group_position; /* while a group is gathered: 1 + its place there, or 0 */
} chalk_slot;

/* Two balls of a group that are close enough to press on each other. */
typedef struct chalk_link {
    uint32_t a, b; /* places in the group */
    chalk_vec normal;
    double gap;
} chalk_link;

/* The balls that one event changes. */
typedef struct chalk_group {
    uint32_t *balls;
    chalk_link *links;
    size_t count, link_count, link_capacity;
} chalk_group;

typedef struct chalk_log {
    chalk_event *events;
    chalk_leg *legs;
    size_t event_count, event_capacity, leg_count, leg_capacity;
} chalk_log;

struct chalk_sim {
    chalk_world world; /* without its arrays, which `obstacles` replaces */
    bool has_valid_world, has_gravity;
    chalk_obstacles obstacles;
    chalk_limits limits;
    chalk_status status;
    double now;
    chalk_log log;

    size_t ball_count, ball_capacity;
    chalk_slot *slots;
    chalk_rest *rests; /* apart from the slots, which they would slow on cloth */
    chalk_queue queue;
    chalk_grid grid;
    chalk_cells *cells; /* each ball's swept box, as `index` has it */
    chalk_box_group *index;
    chalk_group group;
    struct chalk_cluster *cluster;
};

/* Where a ball is, and how it moves, at the simulation's present time. */
static inline chalk_path chalk_path_now(const chalk_sim *sim, const chalk_slot *slot) {
    return chalk_path_after(slot->body.leg.path, sim->now - slot->body.leg.time);
}

/* predict.c: renews a ball's forecast, its swept box and its place in the queue. */
void chalk_predict(chalk_sim *sim, uint32_t ball);

/* group.c: grows the group by every ball that a chain of gaps up to `reach` joins to it, and
 * links them. Returns false if there were more links than it has room for. */
bool chalk_group_gather(chalk_sim *sim, double reach);

/* resolve.c: carries out a ball's forecast, which is due now, and logs the event. */
void chalk_resolve(chalk_sim *sim, uint32_t ball);

/* log.c: makes room for one more event, however many balls it changes. */
bool chalk_log_reserve(chalk_log *log, size_t ball_count);

#endif
