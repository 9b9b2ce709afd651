/* One named table: its two seats, its match and the shot in progress. */
#ifndef SERVER_TABLE_H
#define SERVER_TABLE_H

#include "protocol/channel.h"
#include "rules/random.h"
#include "server/server.h"
#include "server/stream.h"

typedef struct game_table {
    struct game_table *next;
    char name[NAME_SIZE];
    const server_options *options;
    chalk_random random;
    table_state state;
    channel *seats[CHALK_SEATS];
    char record_name[RECORD_NAME_SIZE]; /* empty until the match has something to record */

    bool is_playing_shot;
    chalk_shot shot;
    double shot_started;
    shot_stream stream;
} game_table;

game_table *table_create(const char *name, const server_options *options, uint64_t seed);
void table_destroy(game_table *table);

/* Seats and welcomes a player. Returns CHALK_NOBODY if the table is full. */
chalk_seat table_seat(game_table *table, channel *player, const char *name, double now);
void table_leave(game_table *table, chalk_seat seat);
bool table_is_deserted(const game_table *table);

/* Checks a seated player's command, and carries it out or says why not. */
void table_command(game_table *table, chalk_seat seat, const message *m, double now);

/* Streams the shot in progress and rules on it. Returns when it next has work to do. */
double table_step(game_table *table, double now);

/* For the files that make up a table. */
void table_announce_state(game_table *table);
void table_record_position(game_table *table);
void table_begin_shot(game_table *table, const chalk_shot *shot, double now);
void table_catch_up(const game_table *table, channel *player, double now);

#endif
