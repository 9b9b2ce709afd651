/* A server and some clients, joined in memory and run on a fake clock. */
#ifndef TESTS_SUPPORT_HALL_H
#define TESTS_SUPPORT_HALL_H

#include "client/client.h"
#include "server/server.h"
#include "support/check.h"
#include "support/memory_link.h"

enum {
    HALL_MOST_LINKS = 8,
    HALL_RECORD_SIZE = 1 << 20
};
#define HALL_TICK_S 0.02

typedef struct hall {
    server *server;
    double now;
    size_t most_per_call; /* for the links made from now on */
    memory_pair pairs[HALL_MOST_LINKS];
    client clients[HALL_MOST_LINKS];
    bool is_client_open[HALL_MOST_LINKS];
    int link_count;
    char record[HALL_RECORD_SIZE];
} hall;

hall *hall_open(uint64_t seed, double speed);
void hall_close(hall *h);

/* A connection that the test speaks on itself. */
byte_link hall_connect(hall *h);

/* Joins, and runs until the server has answered. */
client *hall_join(hall *h, const char *name, const char *table);
void hall_leave(hall *h, client *c);

void hall_tick(hall *h);
void hall_run(hall *h, double seconds);

/* A firm break from where the cue ball stands. */
chalk_shot break_shot(const client *c);

#endif
