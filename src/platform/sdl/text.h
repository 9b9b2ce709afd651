/* Setting lines of text with SDL2_ttf. It needs no display. */
#ifndef PLATFORM_SDL_TEXT_H
#define PLATFORM_SDL_TEXT_H

#include "gui/paint/font.h"

extern const text_renderer sdl_text;

#endif
