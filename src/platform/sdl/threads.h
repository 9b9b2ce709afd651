#ifndef PLATFORM_SDL_THREADS_H
#define PLATFORM_SDL_THREADS_H

#include "bot/threads.h"

extern const thread_calls sdl_threads;

#endif
