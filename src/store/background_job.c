#include "store/background_job.h"

#include <stddef.h>

static void run(void *self) {
    background_job *job = self;
    job->work(job->data);
    atomic_store(&job->is_running, false);
}

void background_job_start(background_job *job, void (*work)(void *data), void *data) {
    background_job_wait(job);
    job->work = work;
    job->data = data;
    atomic_store(&job->is_running, true);
    job->thread = job->threads ? job->threads->start(run, job) : NULL;
    if (!job->thread) {
        run(job);
    }
}

bool background_job_is_over(background_job *job) {
    return !atomic_load(&job->is_running);
}

void background_job_wait(background_job *job) {
    if (job->thread) {
        job->threads->join(job->thread);
        job->thread = NULL;
    }
}
