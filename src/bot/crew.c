#include "bot/crew.h"

#include <SDL_thread.h>

/* Fewer tasks than this are over before a thread has started. */
enum {
    FEWEST_TO_SHARE = 16
};

typedef struct {
    crew *crew;
    int count;
    crew_task *task;
    void *context;
    SDL_atomic_t next;
} job;

typedef struct {
    job *job;
    chalk_sim *sim;
} worker;

bool crew_open(crew *c, const chalk_world *world) {
    *c = (crew){0};
    bool has_all = true;
    for (int i = 0; i < CREW_SIZE; i++) {
        c->sims[i] = chalk_sim_create(world);
        has_all = has_all && c->sims[i];
    }
    return has_all;
}

void crew_close(crew *c) {
    for (int i = 0; i < CREW_SIZE; i++) {
        chalk_sim_destroy(c->sims[i]);
        c->sims[i] = NULL;
    }
}

static int work(void *data) {
    const worker *w = data;
    job *j = w->job;
    for (int index = SDL_AtomicAdd(&j->next, 1);
         index < j->count && !SDL_AtomicGet(&j->crew->is_dismissed);
         index = SDL_AtomicAdd(&j->next, 1)) {
        j->task(j->context, index, w->sim);
    }
    return 0;
}

/* If a thread cannot be had, the caller's does all the work. */
void crew_run(crew *c, int count, crew_task *task, void *context) {
    job j = {c, count, task, context, {0}};
    worker workers[CREW_SIZE];
    SDL_Thread *threads[CREW_SIZE] = {NULL};
    for (int i = 0; i < CREW_SIZE; i++) {
        workers[i] = (worker){&j, c->sims[i]};
        threads[i] =
            i > 0 && count >= FEWEST_TO_SHARE ? SDL_CreateThread(work, "crew", &workers[i]) : NULL;
    }
    work(&workers[0]);
    for (int i = 0; i < CREW_SIZE; i++) {
        SDL_WaitThread(threads[i], NULL);
    }
}
