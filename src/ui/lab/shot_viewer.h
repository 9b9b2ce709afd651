/* A timeline on screen, for the sandbox and for a game's last shot. */
#ifndef UI_LAB_SHOT_VIEWER_H
#define UI_LAB_SHOT_VIEWER_H

#include "lab/timeline.h"
#include "ui/lab/figure.h"
#include "ui/lab/transport.h"
#include "ui/lab/working_panel.h"

/* Starts as all zeros, and is large. */
typedef struct shot_viewer {
    figure figure;
    transport transport;
    bool hides_vectors, hides_trails; /* V and T */
    double arrow_seconds;             /* a velocity's arrow reaches where it leads in this time */
    size_t selected;                  /* the event whose working is open; 0 for none */
    working_panel panel;
    sheet working, scene;
} shot_viewer;

void shot_viewer_free(shot_viewer *v);

/* Call after every run of the timeline: it rewinds. `fits` also fits the view and the arrows. */
void shot_viewer_reset(shot_viewer *v, const timeline *t, bool fits);

moment shot_viewer_moment(const shot_viewer *v, const timeline *t);

/* Jumps to an event and opens its working. */
void shot_viewer_select(shot_viewer *v, const timeline *t, size_t event);

/* Draws the scene. Call it between figure_begin and figure_end on the viewer's figure. */
void shot_viewer_draw(shot_viewer *v, gui *g, const timeline *t);

/* The coming events, or the selected one's working. Esc goes back to the list. */
void shot_viewer_run_panel(shot_viewer *v, gui *g, const timeline *t, rect area);

/* The transport, and the momentum and energy now. */
void shot_viewer_run_bar(shot_viewer *v, gui *g, const timeline *t, rect bar, rect summary);

#endif
