/* An SDL window that shows a gui and feeds it input. */
#ifndef UI_WINDOW_H
#define UI_WINDOW_H

#include "ui/gui.h"

typedef enum window_place {
    PLACE_CENTRE,
    PLACE_LEFT,
    PLACE_RIGHT
} window_place;

typedef struct ui_window {
    window_place place;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    gui gui;
    bool must_present, was_full_screen;
    uint32_t focused_at_ms;
} ui_window;

/* Starts SDL's video. Returns why there is nothing to draw on, or NULL. */
const char *display_open(void);

/* On failure SDL_GetError says why. Either way it must be closed. */
bool window_open(ui_window *w, window_place place, preferences *shared);
void window_close(ui_window *w);

void window_move(ui_window *w, window_place place);
void window_take_focus(ui_window *w);
void window_set_title(ui_window *w, const char *title);

/* The time between frames on the window's display, in seconds. */
double window_frame_period(const ui_window *w);

/* Pixels to each of the window system's units: 2 on a typical HiDPI display. */
double window_density(const ui_window *w);

/* What the event means to this window's screen: INPUT_NONE if nothing. */
input_event window_translate(ui_window *w, const SDL_Event *event);

/* Whether the event is the user closing this window. */
bool window_is_closed_by(const ui_window *w, const SDL_Event *event);

/* Starts a pass over the screen; gui_end finishes it. */
void window_begin(ui_window *w, double now, input_event input);

/* Shows the last pass, if it differs from what is there. Returns whether it did. */
bool window_present(ui_window *w);

#endif
