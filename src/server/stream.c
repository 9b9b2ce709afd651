#include "server/stream.h"

#include "geom/scalar.h"

/* Nobody wants to wait for a ball that only spins on the spot. */
#define MOST_SPINNING_S 1.0

bool stream_open(shot_stream *stream, const chalk_game *game) {
    *stream = (shot_stream){.sim = chalk_sim_create(&chalk_game_table(game)->world)};
    return stream->sim != NULL;
}

void stream_close(shot_stream *stream) {
    chalk_sim_destroy(stream->sim);
    leg_list_free(&stream->legs);
}

static bool is_travelling(const chalk_leg *leg) {
    return leg->phase == CHALK_SLIDING || leg->phase == CHALK_ROLLING;
}

static void pick(shot_stream *stream, const chalk_leg *leg) {
    leg_list_add(&stream->legs, leg);
    stream->latest[leg->ball] = *leg;
}

void stream_begin(shot_stream *stream) {
    const chalk_trace start = chalk_sim_advance(stream->sim, -INFINITY);
    *stream = (shot_stream){
        .sim = stream->sim, .trace = start, .legs = stream->legs, .seen_count = start.leg_count};
    stream->legs.count = 0;
    for (size_t ball = 0; ball < start.leg_count; ball++) {
        stream->latest[ball] = start.legs[ball];
        if (is_travelling(&start.legs[ball])) {
            pick(stream, &start.legs[ball]);
        }
    }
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

void stream_extend(shot_stream *stream, double time) {
    while (!stream->is_complete && stream->until <= time) {
        const double slice_end = stream->until + STREAM_SLICE_S;
        stream->trace = chalk_sim_advance(stream->sim, slice_end);
        pick_new_legs(stream);
        stream->until = stream->trace.time;
        if (!any_ball_travels(stream)) {
            stream->trace = chalk_sim_advance(stream->sim, INFINITY);
            stream->until = chalk_min(stream->trace.time, slice_end + MOST_SPINNING_S);
        }
        stream->is_complete = stream->trace.status != CHALK_RUNNING;
    }
}
