/* A shot at a table, from the stroke to the recorded and announced ruling. */
#include "format/record.h"
#include "server/table.h"

#include <stdlib.h>

/* How far ahead of the clock motion is sent, so that a late packet does not stop the picture. */
#define LOOKAHEAD_S 0.35

/* After the last ball stops or drops, before the ruling. */
#define PAUSE_S 0.4

/* Takes over the line. */
static void append(const game_table *table, char *line) {
    const record_store *store = &table->options->records;
    if (line) {
        store->append(store->self, table->record_name, line);
    }
    free(line);
}

static bool keeps_records(const game_table *table) {
    return table->options->records.append != NULL;
}

void table_record_position(game_table *table) {
    if (keeps_records(table)) {
        append(table, chalk_record_position(&table->state.match));
    }
}

static void begin_record(game_table *table) {
    const record_store *store = &table->options->records;
    const char *const names[] = {table->state.players[0].name, table->state.players[1].name};
    store->choose_name(store->self, table->record_name);
    append(table, chalk_record_header(&table->state.match, table->name, names));
    table_record_position(table);
}

/* Sends the stream's legs from `first` on. */
static void post_motion(const shot_stream *stream, channel *player, size_t first) {
    message m = {.type = MESSAGE_MOTION};
    do {
        const size_t left = stream->legs.count - first;
        const size_t count = left < MESSAGE_MAX_LEGS ? left : MESSAGE_MAX_LEGS;
        for (size_t i = 0; i < count; i++) {
            m.motion.legs[i] = stream->legs.items[first++];
        }
        m.motion.leg_count = (int)count;
        m.motion.is_last = count == left && stream->is_complete;
        m.motion.until = count == left ? stream->until : stream->legs.items[first].time;
        channel_post(player, &m);
    } while (first < stream->legs.count);
}

static double shot_time(const game_table *table, double now) {
    return (now - table->shot_started) * table->options->speed;
}

void table_catch_up(const game_table *table, channel *player, double now) {
    if (table->is_playing_shot) {
        channel_post(player, &(message){.type = MESSAGE_SHOT,
                                        .move = table->state.match.move,
                                        .shot = {table->shot, shot_time(table, now)}});
        post_motion(&table->stream, player, 0);
    }
}

void table_begin_shot(game_table *table, const chalk_shot *shot, double now) {
    const chalk_match *match = &table->state.match;
    if (keeps_records(table) && table->record_name[0] == '\0') {
        begin_record(table);
    }
    table->is_playing_shot = true;
    table->shot = *shot;
    table->shot_started = now;
    chalk_shot_start(match->game, &match->position, shot, table->stream.sim);
    stream_begin(&table->stream);
    stream_extend(&table->stream, LOOKAHEAD_S * table->options->speed);
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        table_catch_up(table, table->seats[seat], now);
    }
}

static void finish_shot(game_table *table) {
    const shot_stream *stream = &table->stream;
    chalk_match *match = &table->state.match;
    table->is_playing_shot = false;
    if (stream->trace.status == CHALK_OUT_OF_MEMORY) {
        match->move++;
        match->ruling =
            (chalk_ruling){.reason = "The server ran out of memory. Play the shot again."};
    } else {
        chalk_match_judge(match, table->shot.call, &stream->trace);
    }
    if (keeps_records(table)) {
        append(table, chalk_record_shot(match, &table->shot, stream->legs.items, stream->legs.count,
                                        stream->until));
    }
    table_announce_state(table);
}

static double next_work(const game_table *table) {
    const shot_stream *stream = &table->stream;
    const double speed = table->options->speed;
    return table->shot_started + (stream->is_complete ? (stream->until + PAUSE_S) / speed
                                                      : stream->until / speed - LOOKAHEAD_S);
}

double table_step(game_table *table, double now) {
    shot_stream *stream = &table->stream;
    if (!table->is_playing_shot) {
        return INFINITY;
    }
    if (!stream->is_complete && now >= next_work(table)) {
        const size_t first = stream->legs.count;
        stream_extend(stream, fmax(shot_time(table, now + LOOKAHEAD_S), stream->until));
        for (int seat = 0; seat < CHALK_SEATS; seat++) {
            if (table->seats[seat]) {
                post_motion(stream, table->seats[seat], first);
            }
        }
    }
    /* With nobody left to watch, the shot is finished at once so that the record has it. */
    if (table_is_deserted(table)) {
        stream_extend(stream, INFINITY);
    } else if (!stream->is_complete || now < next_work(table)) {
        return next_work(table);
    }
    finish_shot(table);
    return INFINITY;
}
