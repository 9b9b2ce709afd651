/* Homework: a problem whose values cannot be changed, with a box that checks answers. */
#ifndef SCREENS_LAB_HOMEWORK_SCREEN_H
#define SCREENS_LAB_HOMEWORK_SCREEN_H

#include "screens/lab/check_dialog.h"
#include "screens/lab/page.h"
#include "screens/lab/sheet/camera_controls.h"
#include "screens/lab/sheet/figure.h"
#include "screens/lab/sheet/working_panel.h"
#include "share/destination.h"

/* Starts as all zeros, and is large. */
typedef struct homework_screen {
    problem problem;
    char *scene_text; /* NULL for a lesson */
    chalk_box view;   /* that suits the problem */
    figure figure;
    camera_controls camera_controls;
    working_panel panel;
    check_box check;
    bool is_opening; /* its page has not been shown yet */
    bool is_revealed;
} homework_screen;

/* Copies a lesson, or a scene's text. Returns false if it cannot be run. */
bool homework_screen_open(homework_screen *h, const destination *d);
void homework_screen_free(homework_screen *h);

/* The link that sets it, until it is next opened. */
destination homework_screen_destination(const homework_screen *h);

/* Returns false once the user has chosen to leave. */
bool homework_screen_run(homework_screen *h, gui *g, lab_requests *wants);

#endif
