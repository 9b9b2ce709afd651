/* The authority: it owns every match, checks every command and streams the motion.
 * It has no clock, sockets or files of its own. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "protocol/link.h"

#include <chalkline/rules.h>

enum {
    SERVER_MAX_PLAYERS = 800,
    RECORD_NAME_SIZE = 48
};
#define SERVER_HANDSHAKE_S 10.0

/* Where matches are kept. Both calls are NULL to keep nothing. */
typedef struct record_store {
    void (*choose_name)(void *self, char name[RECORD_NAME_SIZE]);
    void (*append)(void *self, const char *name, const char *line);
    void *self;
} record_store;

typedef struct server_options {
    const chalk_game *game;
    double speed; /* how many times faster than life motion and pauses are played */
    uint64_t seed;
    record_store records;
} server_options;

typedef struct server server;

server *server_create(const server_options *options);
void server_destroy(server *s);

/* Takes over a new connection. */
void server_admit(server *s, byte_link link, double now);

/* Reads, plays and writes whatever is due. Returns when it next has work to do if no bytes
 * arrive before then, which may be INFINITY. Times are in seconds. */
double server_step(server *s, double now);

#endif
