/* A few words that show over any screen for a moment, and need no answer. */
#ifndef GUI_TOAST_H
#define GUI_TOAST_H

#include "gui/gui.h"
#include "text/text.h"

/* Starts as all zeros. */
typedef struct toast {
    char text[ANNOUNCEMENT_SIZE];
    double until; /* 0 until it is first drawn */
} toast;

void toast_say(toast *t, const char *format, ...) CHALK_PRINTF(2, 3);

/* After everything else. */
void toast_draw(toast *t, gui *g);

#endif
