/* A gui that paints into memory, with the usual settings and scratch folders. */
#ifndef TESTS_SUPPORT_OFFSCREEN_H
#define TESTS_SUPPORT_OFFSCREEN_H

#include "screens/context.h"

gui offscreen_open(int width, int height);
void offscreen_close(gui *g);

#endif
