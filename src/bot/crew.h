/* Two threads, each with a simulation of its own, that share out numbered tasks. */
#ifndef BOT_CREW_H
#define BOT_CREW_H

#include <chalkline/sim.h>

#include <SDL_atomic.h>

enum {
    CREW_SIZE = 2
};

typedef struct crew {
    chalk_sim *sims[CREW_SIZE];
    SDL_atomic_t is_dismissed; /* any thread may set it, and the tasks that are left are skipped */
} crew;

/* Returns false if memory runs out. Either way it must be closed. */
bool crew_open(crew *c, const chalk_world *world);
void crew_close(crew *c);

typedef void crew_task(void *context, int index, chalk_sim *sim);

/* Runs the tasks from 0 to count − 1 in any order, and returns when all are done. */
void crew_run(crew *c, int count, crew_task *task, void *context);

#endif
