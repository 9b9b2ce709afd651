/* A player's own record of the matches that they play on somebody else's server. */
#ifndef SESSION_OWN_RECORD_H
#define SESSION_OWN_RECORD_H

#include "client/client.h"
#include "server/record_writer.h"

/* Starts as all zeros, with the store set. */
typedef struct own_record {
    match_store store;
    record_writer writer;
    chalk_match last;
} own_record;

/* Takes each position as the client shows it. A match is written down from its first shot, or from
 * the move after the client came back to it. */
void own_record_note(own_record *record, const client *c, const chalk_played_shot *played);

#endif
