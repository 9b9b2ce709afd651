#include "app/commands.h"
#include "app/input_file.h"

#include <chalkline/format.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_out(void *context, const char *text, size_t size) {
    return fwrite(text, 1, size, context) == size;
}

static exit_status simulate(const chalk_scene *scene, const char *name, bool as_json) {
    chalk_sim *sim = chalk_sim_create(&scene->world);
    chalk_ball *balls = calloc(scene->ball_count + 1, sizeof *balls);
    bool written = false;
    if (sim && balls) {
        chalk_scene_launch(scene, balls);
        chalk_sim_start(sim, balls, scene->ball_count, scene->limits);
        const chalk_trace trace = chalk_sim_advance(sim, INFINITY);
        if (trace.status == CHALK_MAX_EVENTS_REACHED) {
            complain("%s: warning: stopped at %g s, after the %zu events that max_events allows",
                     name, trace.time, trace.event_count);
        }
        const chalk_writer out = {write_out, stdout};
        written =
            as_json ? chalk_write_trace(scene, sim, out) : chalk_write_event_table(scene, sim, out);
    }
    written = written && fflush(stdout) == 0;
    if (!written) {
        complain("%s: the result could not be written: %s", name, strerror(errno));
    }
    free(balls);
    chalk_sim_destroy(sim);
    return written ? EXIT_DONE : EXIT_FAILED;
}

exit_status run_sim(const arguments *args) {
    input_file file;
    /* One byte past the limit is enough to be refused. */
    if (!input_file_read(&file, args->operand, CHALK_SCENE_MAX_BYTES + 1)) {
        return EXIT_REFUSED;
    }
    chalk_error error;
    chalk_scene *scene = chalk_scene_read(file.bytes, file.size, &error);
    free(file.bytes);
    if (!scene) {
        complain("%s: %s", file.name, error.text);
        return EXIT_REFUSED;
    }
    const exit_status status = simulate(scene, file.name, args->json);
    chalk_scene_destroy(scene);
    return status;
}
