#include "audit/trial.h"

#include <string.h>

chalk_sim *trial_start(const trial *t) {
    chalk_sim *sim = chalk_sim_create(&t->world);
    chalk_sim_start(sim, t->balls, t->ball_count, t->limits);
    return sim;
}

static uint64_t hash_numbers(uint64_t hash, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = chalk_random_next(&(chalk_random){hash ^ bits});
    }
    return hash;
}

uint64_t hash_trace(uint64_t hash, const chalk_trace *trace) {
    for (const chalk_event *e = trace->events; e < trace->events + trace->event_count; e++) {
        hash = hash_numbers(hash, (const double[]){e->time, e->kind, e->leg_count, e->target}, 4);
    }
    for (const chalk_leg *leg = trace->legs; leg < trace->legs + trace->leg_count; leg++) {
        const chalk_path *p = &leg->path;
        const double numbers[] = {leg->ball,         leg->phase,        p->position.x,
                                  p->position.y,     p->velocity.x,     p->velocity.y,
                                  p->acceleration.x, p->acceleration.y, leg->spin.x,
                                  leg->spin.y,       leg->spin.z};
        hash = hash_numbers(hash, numbers, sizeof numbers / sizeof numbers[0]);
    }
    return hash_numbers(hash, (const double[]){trace->time, trace->status}, 2);
}

uint64_t hash_trials(uint64_t first_seed, uint64_t count) {
    uint64_t hash = 0;
    for (uint64_t seed = first_seed; seed < first_seed + count; seed++) {
        trial t;
        trial_make(&t, seed);
        chalk_sim *sim = trial_start(&t);
        const chalk_trace trace = chalk_sim_advance(sim, INFINITY);
        hash = hash_trace(hash, &trace);
        chalk_sim_destroy(sim);
    }
    return hash;
}
