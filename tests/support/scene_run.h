/* Runs a scene that is written in the test, with ' for " so that it stays readable. */
#ifndef TESTS_SUPPORT_SCENE_RUN_H
#define TESTS_SUPPORT_SCENE_RUN_H

#include "support/check.h"
#include "text/text.h"

typedef struct scene_run {
    chalk_scene *scene;
    chalk_sim *sim;
    chalk_trace trace;
} scene_run;

chalk_scene *read_quoted(const char *text, chalk_error *error);

/* Takes over the scene. */
scene_run run_read_scene(chalk_scene *scene);
scene_run run_scene(const char *format, ...) CHALK_PRINTF(1, 2);
void run_free(scene_run *run);

size_t count_events(const scene_run *run, chalk_event_kind kind);

/* The ball's leg from the nth event of this kind that it is in, counting from 0. */
chalk_leg leg_after(const scene_run *run, uint32_t ball, chalk_event_kind kind, int nth);

chalk_leg final_leg(const scene_run *run, uint32_t ball);

#endif
