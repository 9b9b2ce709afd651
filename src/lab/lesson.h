/* A lesson: a question, some values that can be dragged or typed, and a pure function from those
 * to a worked sheet. */
#ifndef LAB_LESSON_H
#define LAB_LESSON_H

#include "geom/box.h"
#include "lab/given.h"
#include "lab/sandbox/draft.h"
#include "lab/sheet/camera.h"
#include "lab/timeline.h"

enum {
    LESSON_MAX_RUNS = 4
};

typedef struct lesson_input {
    const chalk_vec *values;
    const timeline *runs;
    moment now; /* its event is that of the first run */
    const camera *camera;
    const given_list *givens;
} lesson_input;

typedef struct lesson {
    const char *name;     /* for the command line, such as "circle-edge" */
    const char *question; /* its title, in English, for _() */
    chalk_box view;       /* the part of the plane to show at first, about 4 wide to 3 high */
    given_list givens;    /* the screen lists them and draws their handles */

    /* If set, fits the steps, the arrows' scales and which are idle to the present values. */
    void (*adapt)(given_list *givens);

    /* A lesson that runs the engine builds a scene for each run, whenever a given changes. */
    int run_count;
    draft (*build_scene)(const chalk_vec *values, int run);

    /* Fills a cleared sheet. Unless it marks times of its own, the first run's events are the
     * stops. */
    void (*work)(sheet *s, const lesson_input *in);

    /* Whether that quantity needs more of a run than its start; NULL if all may. It
     * spares long runs when every pupil is given their own numbers. */
    bool (*needs_run)(quantity asked, int run);

    bool is_schematic; /* its diagram is not to scale */

    /* For a lesson in perspective: where it is seen from at first. */
    const camera *camera;
} lesson;

bool needs_no_run(quantity asked, int run);

enum {
    LESSON_COUNT = 27,
    GROUP_MAX_LESSONS = 7,
    PLAN_MAX_STAGES = 7
};

typedef struct lesson_group {
    const char *name;
    const lesson *lessons[GROUP_MAX_LESSONS + 1]; /* ends with NULL */
} lesson_group;

/* A way through some of the lessons. docs/teaching.md says what to do at each. */
typedef struct lesson_plan {
    const char *name;
    int count;
    const lesson *stages[PLAN_MAX_STAGES]; /* NULL stands for the sandbox */
} lesson_plan;

/* Each of these gives them in teaching order, then NULL. */
const lesson_group *lesson_group_at(size_t index);
const lesson_plan *lesson_plan_at(size_t index);
const lesson *lesson_at(size_t index);

size_t lesson_index(const lesson *l);
const lesson *lesson_named(const char *name);
const char *lesson_nearest_name(const char *typed);

/* The one that follows, or NULL. */
const lesson *lesson_after(const lesson *l);

#endif
