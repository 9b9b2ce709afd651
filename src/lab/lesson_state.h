/* A lesson that is open: its givens as they now stand, its runs, and its sheet. */
#ifndef LAB_LESSON_STATE_H
#define LAB_LESSON_STATE_H

#include "lab/lesson.h"

/* Starts as all zeros, and is large. */
typedef struct lesson_state {
    const lesson *lesson;
    given_list givens;
    camera camera; /* if the lesson has one */
    sheet sheet;

    chalk_scene *scenes[LESSON_MAX_RUNS];
    timeline runs[LESSON_MAX_RUNS];
    int run_count;           /* that have been begun */
    size_t simulated_events; /* the limit that the runs were made with; 0 if they are out of date */
    bool is_refused;         /* the lesson has runs, and they could not be made */
    chalk_refusal refusal;   /* why not */
} lesson_state;

/* Also puts an open lesson back as it began. */
void lesson_state_open(lesson_state *s, const lesson *l);
void lesson_state_free(lesson_state *s);

/* Keeps the value within the given's range. */
void lesson_state_set(lesson_state *s, int index, chalk_vec value);
void lesson_state_set_all(lesson_state *s, const given_list *givens);

/* Runs the lesson's `adapt`, which lesson_state_set does not. Let a drag end first: a new scale
 * would move the handle from under the pointer. */
void lesson_state_adapt(lesson_state *s);

/* Simulates again if a value has changed. A preview runs only their first events. */
void lesson_state_simulate(lesson_state *s, bool is_preview);

/* The same for a full run, which is left growing once it has passed that time. */
void lesson_state_begin(lesson_state *s, double time);

/* The same, but it keeps a run that was stopped short on purpose. */
void lesson_state_reach(lesson_state *s, double time);

/* Does a small part of beginning those runs. Returns false if none was left. */
bool lesson_state_step(lesson_state *s);

/* The first that is still growing, or NULL. */
timeline *lesson_state_growing_run(lesson_state *s);

/* Runs only as much as that quantity needs. */
void lesson_state_simulate_for(lesson_state *s, quantity asked);

/* Fills the sheet, with the diagram as it is at that moment. */
void lesson_state_work(lesson_state *s, moment now);

/* The lesson's usual view, widened to its handles and to the diagram of the last lesson_state_work.
 */
chalk_box lesson_state_view(const lesson_state *s);

/* In perspective: the next collision of the nearest ball that is drawn at this place on the sheet,
 * or its last if it has no more. 0 if there is none. */
size_t lesson_state_pick(const lesson_state *s, moment now, chalk_vec place);

/* The moments that can be stepped to, as of the last lesson_state_work. */
size_t lesson_state_stop_count(const lesson_state *s);
double lesson_state_stop_time(const lesson_state *s, size_t stop);
short_text lesson_state_stop_name(const lesson_state *s, size_t stop);

#endif
