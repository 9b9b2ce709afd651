/* A seat's token, stored so that a program which is started again gets its seat back. A running
 * program locks its ticket, so a second one under the same name gets another. */
#ifndef STORE_TICKET_H
#define STORE_TICKET_H

#include "net/address.h"
#include "protocol/message.h"
#include "store/storage.h"

typedef struct seat_place {
    net_address address;
    char table[NAME_SIZE], name[NAME_SIZE];
    bool is_hosted_here;
    bool is_bot;
} seat_place;

typedef struct ticket {
    uint8_t token[TOKEN_BYTES];
    bool is_new;
    const storage *storage;
    file_lock *lock; /* NULL unless it is stored */
    file_path path;
} ticket;

/* Takes a ticket that was left for this place, or else makes one. */
void ticket_take(ticket *t, const storage *s, const seat_place *place);

/* Makes one that lasts only as long as the program. */
void ticket_make(ticket *t);

/* Stores it under another place, for a player who has changed their name. */
void ticket_move(ticket *t, const seat_place *place);

/* The first leaves it for a later run, and the second removes it. */
void ticket_release(ticket *t);
void ticket_delete(ticket *t);

/* The place of the latest ticket that nobody holds, leaving out those of bots. */
bool ticket_find(const storage *s, seat_place *place);

/* The same at this place's server and table, under any name. */
bool ticket_find_at_table(const storage *s, seat_place *place);

#endif
