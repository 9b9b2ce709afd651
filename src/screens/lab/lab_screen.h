/* The lab: its list of lessons, a lesson, or the sandbox. */
#ifndef SCREENS_LAB_LAB_SCREEN_H
#define SCREENS_LAB_LAB_SCREEN_H

#include "gui/gui.h"
#include "share/destination.h"
#include "store/scenes.h"

typedef struct lab_screen lab_screen;

typedef enum lab_outcome {
    LAB_STAYS,
    LAB_LEAVES,
    LAB_QUITS
} lab_outcome;

/* The folder must outlast it. NULL if memory runs out. */
lab_screen *lab_screen_create(const scene_folder *scenes);
void lab_screen_destroy(lab_screen *lab);

void lab_screen_show_lesson(lab_screen *lab, const lesson *l);
void lab_screen_set_givens(lab_screen *lab, const given_list *givens);
void lab_screen_show_list(lab_screen *lab);

/* Takes over the scene, if there is one. `path` may be empty. */
void lab_screen_show_sandbox(lab_screen *lab, chalk_scene *scene, const char *path);

lab_outcome lab_screen_run(lab_screen *lab, gui *g);

/* The list, the lesson as it stands, or the sandbox. */
destination lab_screen_destination(const lab_screen *lab);

bool lab_screen_has_unsaved_work(const lab_screen *lab);

/* If there is unsaved work this asks, and returns false; a later run may then say LAB_QUITS. */
bool lab_screen_may_quit(lab_screen *lab, gui *g);

/* How many points of the open lesson's working did not fit, in the last run. */
double lab_screen_hidden_height(const lab_screen *lab);

#endif
