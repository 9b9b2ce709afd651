/* A player's own record of the matches that they play on somebody else's server. */
#ifndef SESSION_OWN_RECORD_H
#define SESSION_OWN_RECORD_H

#include "client/client.h"
#include "server/server.h"

/* Starts as all zeros, with the store set. */
typedef struct own_record {
    match_store store;
    char name[STORE_NAME_SIZE]; /* empty between matches */
    chalk_match last;
    char players[CHALK_SEATS][NAME_SIZE]; /* as its header gives them */
    bool was_renamed;                     /* since then, so each move now gives the names */
} own_record;

/* Takes each position as the client shows it. A match is written down from its first shot, or from
 * the move after the client came back to it. */
void own_record_note(own_record *record, const client *c, const chalk_played_shot *played);

#endif
