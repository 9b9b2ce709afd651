/* The authority: it owns every match, checks every command and streams the motion.
 * It has no clock, sockets or files of its own. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "protocol/link.h"
#include "protocol/peer_address.h"

#include <chalkline/format.h>

enum {
    SERVER_MAX_CONNECTIONS = 900,
    SERVER_MAX_TABLES = 500,
    SERVER_MAX_WATCHERS = 200, /* at one table */
    SERVER_MESSAGES_PER_S = 100,
    SERVER_MESSAGE_BURST = 400,
    SERVER_PASSWORD_TRIES = 5,
    STORE_NAME_SIZE = 48
};
#define SERVER_HANDSHAKE_S 10.0

/* Where matches are kept: a record of each, and a note of who has the seats at each table. All the
 * calls are NULL to keep nothing. */
typedef struct match_store {
    void (*choose_name)(void *self, char name[STORE_NAME_SIZE]);
    /* It must first cut off any torn line at the record's end. */
    bool (*append)(void *self, const char *name, const char *line);
    /* The whole record, for the caller to free; or NULL. */
    char *(*load)(void *self, const char *name);
    /* Replaces the note all at once, or with NULL removes it. */
    bool (*keep_seats)(void *self, const char *name, const char *text);
    void *self;
} match_store;

typedef struct server_options {
    double speed; /* how many times faster than life motion and pauses are played */
    uint64_t seed;
    match_store store;
    int most_connections; /* if that must be fewer than SERVER_MAX_CONNECTIONS; or 0 */
} server_options;

typedef struct server server;

server *server_create(const server_options *options);

/* The matches stay in the store, to be resumed. */
void server_destroy(server *s);

/* Sets a table up again from a note of its seats. On failure `error` says why. */
bool server_resume(server *s, const char *name, const char *seats, double now, chalk_error *error);

/* Takes over a new connection. */
void server_admit(server *s, byte_link link, const peer_address *address, double now);

/* Reads, plays and writes whatever is due. Returns when it next has work to do if no bytes
 * arrive before then, which may be INFINITY. Times are in seconds. */
double server_step(server *s, double now);

int server_player_count(const server *s);
int server_table_count(const server *s);

#endif
