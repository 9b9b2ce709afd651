/* One lesson: its diagram, its givens and its working. */
#ifndef SCREENS_LAB_LESSON_SCREEN_H
#define SCREENS_LAB_LESSON_SCREEN_H

#include "lab/lesson_state.h"
#include "screens/common/playback_bar.h"
#include "screens/lab/given_editor.h"
#include "screens/lab/page.h"
#include "screens/lab/sheet/camera_controls.h"
#include "screens/lab/sheet/working_panel.h"

/* Starts as all zeros, and is large. Only its state needs freeing. */
typedef struct lesson_screen {
    lesson_state state;
    figure figure;
    camera_controls camera_controls;
    given_editor editor;
    working_panel panel;
    playback_bar bar;
    int shown_steps;  /* below ALL_STEPS while the class predicts */
    chalk_box fitted; /* the view that the values last called for; while that stands, the user's
                         zoom does */
    given_list before_reset;
    bool can_undo_reset; /* until a value is next changed */
    bool is_opening;     /* its page has not been shown yet */
    bool has_next;
    bool is_from_homework; /* and goes back to it */
    bool needs_fit;        /* a value has changed, and what matters may be out of view */
    bool has_plots;  /* it has had some, and keeps their space so that the diagram stands still */
    bool has_motion; /* the same, for the playback bar */
} lesson_screen;

void lesson_screen_open(lesson_screen *screen, const lesson *l, const given_list *givens,
                        bool predicts);

/* Returns false once the user has chosen to leave. `predicts` is whether lessons open with their
 * answers hidden, which the user may change. */
bool lesson_screen_run(lesson_screen *screen, gui *g, bool *predicts, lab_requests *wants);

#endif
