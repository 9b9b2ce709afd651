/* Typefaces: the built-in ones, and the system's for the characters that they lack. */
#ifndef PLATFORM_SDL_FACES_H
#define PLATFORM_SDL_FACES_H

#include "gui/paint/font.h"

#include <SDL_ttf.h>

/* NULL on failure. */
face_set *faces_open(void);
void faces_close(face_set *faces);

/* A face that has the character, at that size in pixels; or else the first built-in one. */
TTF_Font *faces_for(face_set *faces, uint32_t character, int size, font_weight weight);

#endif
