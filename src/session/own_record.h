/* A player's own record of the matches that they play on somebody else's server. */
#ifndef SESSION_OWN_RECORD_H
#define SESSION_OWN_RECORD_H

#include "client/client.h"
#include "server/server.h"

/* Starts as all zeros, with the store set. */
typedef struct own_record {
    match_store store;
    const client *client;
    char name[STORE_NAME_SIZE]; /* empty between matches */
    chalk_match last;
    char players[CHALK_SEATS][NAME_SIZE]; /* as the record last gave them */
} own_record;

/* From now on the client's matches are written down, each from the first shot that it sees. */
void own_record_follow(own_record *record, client *c);

#endif
