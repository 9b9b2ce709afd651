/* Play, pause, slow motion, scrubbing and stepping by event. Keys: Space plays; the comma and the
 * full stop step; S changes the speed; Home rewinds. */
#ifndef UI_TRANSPORT_H
#define UI_TRANSPORT_H

#include "lab/numbers.h"
#include "ui/gui.h"

/* Starts as all zeros. */
typedef struct transport {
    double time;
    size_t passed; /* how many stops have happened, which tells apart those at one time */
    bool is_playing;
    int slowness;
    double clock;
} transport;

/* The moments that can be stepped to, in order. */
typedef struct transport_stops {
    double duration;
    size_t count;
    double (*time_of)(const void *context, size_t stop);
    written (*name_of)(const void *context, size_t stop);
    const void *context;
    bool are_hidden; /* those still to come are not marked */
} transport_stops;

/* Against life, when it plays. */
double transport_speed(const transport *t);

/* Returns whether the user stepped to a stop. */
bool transport_run(transport *t, gui *g, rect area, const transport_stops *stops);

#endif
