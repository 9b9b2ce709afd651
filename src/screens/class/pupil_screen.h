/* A pupil's screen in a class: the teacher's page, with a box for answers; or the lab, while the
 * teacher lets them explore. */
#ifndef SCREENS_CLASS_PUPIL_SCREEN_H
#define SCREENS_CLASS_PUPIL_SCREEN_H

#include "classroom/pupil.h"
#include "lab/homework/problem.h"
#include "screens/lab/lab_screen.h"
#include "screens/lab/sheet/camera_controls.h"
#include "screens/lab/sheet/working_panel.h"

/* Starts as all zeros, and is large. */
typedef struct pupil_screen {
    pupil pupil;
    char name[NAME_SIZE];
    bool is_exploring, is_leaving;

    problem problem;
    uint64_t page_count; /* that the problem was opened from */
    bool is_opening;     /* it is another lesson, whose page has not been shown yet */
    bool is_unworked;    /* since it was opened */
    figure figure;
    camera_controls camera_controls; /* each pupil looks from where they like */
    chalk_box own_view;              /* that suits the problem */
    chalk_box camera;                /* that the figure was last fitted to */
    working_panel panel;

    uint32_t question; /* that the rest is for */
    char typed[64];
    short_text error;
} pupil_screen;

void pupil_screen_free(pupil_screen *s);

/* Returns false once the pupil has chosen to leave. */
bool pupil_screen_run(pupil_screen *s, gui *g, lab_screen *lab);

/* ---- pupil_question.c ---- */

/* Draws the pupil's marker, and moves it to a tap. Call it before figure_end. */
void pupil_run_marker(pupil_screen *s, gui *g);

/* The question, with its field or its verdict, cut from the top of the column. */
void pupil_run_question(pupil_screen *s, gui *g, rect *column);

#endif
