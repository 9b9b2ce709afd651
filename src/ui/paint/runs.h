/* A line of text, cut into pieces that each have one face and one script. */
#ifndef UI_PAINT_RUNS_H
#define UI_PAINT_RUNS_H

#include "ui/paint/faces.h"

/* Sets the piece at the start of the text, and moves past it. From black to white, the surface's
 * palette indices are the coverage; it is NULL if there is nothing to draw. `drop` is how far below
 * the line's top it goes. */
SDL_Surface *set_next_run(face_set *faces, const char **text, int size, font_weight weight,
                          int *drop);

#endif
