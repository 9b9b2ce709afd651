/* Steps one shot through the engine, and picks the legs that are worth sending. */
#ifndef SERVER_STREAM_H
#define SERVER_STREAM_H

#include "protocol/leg_list.h"

#include <chalkline/rules.h>

/* The engine is stepped this much at a time, and one step sends at most so many legs a ball. */
#define STREAM_SLICE_S 0.1
enum {
    STREAM_MAX_LEGS_PER_SLICE = 16
};

/* A leg is left out if the one before it stays this close to it. */
#define STREAM_TOLERANCE_M 2e-4

typedef struct shot_stream {
    chalk_sim *sim;
    chalk_trace trace;
    leg_list legs; /* those picked so far */
    double until;  /* they cover the shot up to here */
    bool is_complete;
    size_t seen_count;                 /* of the trace's legs */
    chalk_leg latest[CHALK_MAX_BALLS]; /* what a client takes each ball to be doing */
} shot_stream;

/* Returns false if memory runs out. Either way the stream must be closed. */
bool stream_open(shot_stream *stream, const chalk_game *game);
void stream_close(shot_stream *stream);

/* Call this once `sim` has been started. */
void stream_begin(shot_stream *stream);

/* Extends the stream until it covers `time` or is complete. */
void stream_extend(shot_stream *stream, double time);

#endif
