/* The page, as the app's one window. */
#ifndef PLATFORM_WEB_WINDOW_H
#define PLATFORM_WEB_WINDOW_H

#include "screens/app/app.h"

void window_open(app *a);

/* Returns whether a screen used the event up. */
bool window_deliver(input_event event, chalk_vec pointer);

/* For an event that happens nowhere in particular. */
bool window_deliver_event(input_event event);

/* Moves the app on, and gives the page all that it now wants but the picture. */
void window_step(void);

/* The same, where the user is not waiting on the page's elements: they may lag by a frame. */
void window_step_frame(void);

bool window_has_tab_order(void);

#endif
