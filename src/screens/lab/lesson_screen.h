/* One lesson: its diagram, its givens and its working. */
#ifndef SCREENS_LAB_LESSON_SCREEN_H
#define SCREENS_LAB_LESSON_SCREEN_H

#include "lab/study.h"
#include "screens/lab/given_editor.h"
#include "screens/lab/working_panel.h"
#include "screens/playback_bar.h"

/* Starts as all zeros, and is large. */
typedef struct lesson_screen {
    study study;
    figure figure;
    given_editor editor;
    working_panel panel;
    playback_bar bar;
    int shown_steps; /* below ALL_STEPS while the class predicts */
    bool predicts;   /* each lesson opens with its answers hidden */
    bool has_plots;  /* it has had some, and keeps their room so that the diagram stands still */
    bool has_motion; /* the same, for the playback bar */
} lesson_screen;

void lesson_screen_open(lesson_screen *screen, const lesson *l);
void lesson_screen_free(lesson_screen *screen);

/* Returns false once the user has chosen to leave. */
bool lesson_screen_run(lesson_screen *screen, gui *g);

#endif
