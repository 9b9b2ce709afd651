/* A hit on a tight group, such as a rack, resolved as one impact.
 *
 * Real balls touch for about 0.2 ms, long enough for the push to reach their neighbours. Pair by
 * pair, a break would send nearly all its energy into two balls. So positions are frozen, and
 * each contact is squeezed as a Hertz spring until all have let go. */
#ifndef PHYSICS_CLUSTER_H
#define PHYSICS_CLUSTER_H

#include "physics/engine.h"

/* A hit faster than this, on balls closer together than that, makes a cluster. */
#define CHALK_CLUSTER_M_PER_S 0.1
#define CHALK_CLUSTER_GAP_M 3e-4

/* Working memory. */
typedef struct chalk_cluster chalk_cluster;

chalk_cluster *chalk_cluster_create(size_t balls, size_t links);
void chalk_cluster_destroy(chalk_cluster *cluster);

/* Gives the balls of the simulation's group, advanced to now, their new velocities and spins.
 * Returns false and changes nothing if the springs do not let go in good time. */
bool chalk_cluster_resolve(chalk_sim *sim);

#endif
