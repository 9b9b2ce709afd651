#include "protocol/stream.h"

#include "geom/scalar.h"

/* Nobody wants to wait for a ball that only spins on the spot. */
#define MOST_SPINNING_S 1.0

typedef struct {
    chalk_trace trace;
    leg_list *legs;                    /* those picked so far */
    size_t seen_count;                 /* of the trace's legs */
    chalk_leg latest[CHALK_MAX_BALLS]; /* what a client takes each ball to be doing */
} shot_stream;

static bool is_travelling(const chalk_leg *leg) {
    return leg->phase == CHALK_SLIDING || leg->phase == CHALK_ROLLING;
}

static void pick(shot_stream *stream, const chalk_leg *leg) {
    leg_list_add(stream->legs, leg);
    stream->latest[leg->ball] = *leg;
}

static chalk_vec position_at(const chalk_leg *leg, double time) {
    return chalk_path_after(leg->path, time - leg->time).position;
}

static bool strays(const chalk_leg *believed, const chalk_leg *actual, double end) {
    const double times[] = {actual->time, (actual->time + end) / 2, end};
    for (size_t i = 0; i < sizeof times / sizeof times[0]; i++) {
        if (chalk_distance(position_at(believed, times[i]), position_at(actual, times[i])) >
            STREAM_TOLERANCE_M) {
            return true;
        }
    }
    return false;
}

static const chalk_leg *successor(const chalk_trace *trace, const chalk_leg *leg) {
    for (const chalk_leg *later = leg + 1; later < trace->legs + trace->leg_count; later++) {
        if (later->ball == leg->ball) {
            return later;
        }
    }
    return NULL;
}

/* A push can take thousands of tiny bounces. A ball's last leg of the slice always goes, since
 * nobody knows yet how long it will last. */
static void pick_new_legs(shot_stream *stream) {
    int picked[CHALK_MAX_BALLS] = {0};
    for (; stream->seen_count < stream->trace.leg_count; stream->seen_count++) {
        const chalk_leg *leg = &stream->trace.legs[stream->seen_count];
        const chalk_leg *next = successor(&stream->trace, leg);
        if (!next || (picked[leg->ball] + 1 < STREAM_MAX_LEGS_PER_SLICE &&
                      strays(&stream->latest[leg->ball], leg, next->time))) {
            pick(stream, leg);
            picked[leg->ball]++;
        }
    }
}

static bool any_ball_travels(const shot_stream *stream) {
    for (int ball = 0; ball < CHALK_MAX_BALLS; ball++) {
        if (is_travelling(&stream->latest[ball])) {
            return true;
        }
    }
    return false;
}

chalk_trace stream_shot(chalk_sim *sim, leg_list *legs, double *duration) {
    shot_stream stream = {.trace = chalk_sim_advance(sim, -INFINITY), .legs = legs};
    legs->count = 0;
    for (; stream.seen_count < stream.trace.leg_count; stream.seen_count++) {
        const chalk_leg *leg = &stream.trace.legs[stream.seen_count];
        stream.latest[leg->ball] = *leg;
        if (is_travelling(leg)) {
            pick(&stream, leg);
        }
    }
    double slice_end = 0;
    while (stream.trace.status == CHALK_RUNNING && any_ball_travels(&stream)) {
        slice_end = stream.trace.time + STREAM_SLICE_S;
        stream.trace = chalk_sim_advance(sim, slice_end);
        pick_new_legs(&stream);
    }
    const chalk_trace trace = chalk_sim_advance(sim, INFINITY);
    *duration = chalk_min(trace.time, slice_end + MOST_SPINNING_S);
    return trace;
}
