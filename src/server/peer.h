/* One connection to the server. */
#ifndef SERVER_PEER_H
#define SERVER_PEER_H

#include "protocol/channel.h"
#include "protocol/peer_address.h"
#include "text/text.h"

/* Lets so many things through each second, and more in a burst. Starts as all zeros. */
typedef struct allowance {
    double used, as_of;
} allowance;

bool allowance_take(allowance *a, double per_second, double burst, double now);

typedef struct peer {
    struct peer *next, *next_at_table;
    uint64_t serial; /* a later connection has a higher one */
    peer_address address;
    channel channel;
    char name[NAME_SIZE];     /* empty until its hello is accepted */
    feature_set features;     /* from its hello */
    struct game_table *table; /* NULL in the lobby */
    chalk_seat seat;          /* nobody, for a spectator */
    double deadline;          /* for its next whole message */
    allowance messages, chat;
    int wrong_passwords;
    bool is_refused;
} peer;

/* Sends a message that is only words: rejected, denied or refused. A refused peer is then dropped.
 */
void peer_tell(peer *p, message_type type, bool may_retry, const char *format, ...)
    CHALK_PRINTF(4, 5);

#endif
