/* A lesson with its values, or a scene, as something to be looked at and answered but not changed.
 * It is what a pupil's screen and a worksheet show. */
#ifndef LAB_HOMEWORK_PROBLEM_H
#define LAB_HOMEWORK_PROBLEM_H

#include "geom/random.h"
#include "lab/explain/explain.h"
#include "lab/lesson_state.h"

/* Starts as all zeros, and is large. Its sheet is its lesson state's, for a scene too. */
typedef struct problem {
    lesson_state state;
    chalk_scene *scene; /* NULL for a lesson */
    timeline timeline;
    double arrow_seconds;
} problem;

/* Which of a scene's working is shown. */
typedef struct working_choice {
    size_t event; /* 0 for none */
    explain_part part;
} working_choice;

/* It is run when it is first worked. A long run is left growing if no result needs it. */
void problem_open_lesson(problem *p, const lesson *l, const given_list *givens);

/* Takes ownership of the scene. Returns false if it cannot be run. A long run is left growing,
 * once it has all that the results need. */
bool problem_open_scene(problem *p, chalk_scene *scene);
void problem_free(problem *p);

static inline bool problem_is_open(const problem *p) {
    return p->scene || p->state.lesson;
}

/* NULL once all its runs are whole. */
timeline *problem_growing_run(problem *p);

const char *problem_title(const problem *p);
const char *problem_question(const problem *p); /* a scene's own; or empty */
chalk_box problem_view(const problem *p);

/* A view that does not depend on the moment, by which places are marked. */
chalk_box problem_marking_view(const problem *p);

/* Fills its sheet with the givens, the diagram at that moment, the working and the results. */
const sheet *problem_work(problem *p, moment now, working_choice working);

/* The same at the start, with no event's working. */
const sheet *problem_work_start(problem *p);

/* Opens `out` as the same problem with other numbers, for which that result has another value.
 * It is run only as far as that result needs. Returns false if it finds none. */
bool problem_vary(problem *out, const problem *p, const sheet_result *asked, chalk_random *random);

#endif
