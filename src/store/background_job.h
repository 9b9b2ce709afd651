/* One piece of slow work at a time, on a thread that lasts only as long as the work. */
#ifndef STORE_BACKGROUND_JOB_H
#define STORE_BACKGROUND_JOB_H

#include "bot/threads.h"

#include <stdatomic.h>
#include <stdbool.h>

/* Starts as all zeros, but for the threads. */
typedef struct background_job {
    const thread_calls *threads;
    void (*work)(void *data);
    void *data, *thread;
    atomic_bool is_running;
} background_job;

/* The last must be over. If no thread can be had, the work is done before this returns. */
void background_job_start(background_job *job, void (*work)(void *data), void *data);

/* Once this is true, or the wait has returned, the work's data may be touched again. */
bool background_job_is_over(background_job *job);
void background_job_wait(background_job *job);

#endif
