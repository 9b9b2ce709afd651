/* Steps one shot through the engine, and picks the legs that are worth sending. */
#ifndef PROTOCOL_STREAM_H
#define PROTOCOL_STREAM_H

#include "protocol/leg_list.h"

#include <chalkline/rules.h>

/* The engine is stepped this much at a time, and one step sends at most so many legs a ball. */
#define STREAM_SLICE_S 0.1
enum {
    STREAM_MAX_LEGS_PER_SLICE = 16
};

/* A leg is left out if the one before it stays this close to it. */
#define STREAM_TOLERANCE_M 2e-4

/* Runs a simulation that has just been started to its end. Replaces `legs`, and gives how long
 * they are worth watching for. */
chalk_trace stream_shot(chalk_sim *sim, leg_list *legs, double *duration);

#endif
