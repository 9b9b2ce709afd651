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

/* What a ticket says. */
typedef struct kept_seat {
    seat_place place;
    uint8_t token[TOKEN_BYTES];
    bool is_by_turns;
    seat_standing standing; /* of a match by turns, as it was last seen */
    double age_s;
} kept_seat;

typedef struct ticket {
    uint8_t token[TOKEN_BYTES];
    bool is_by_turns;
    seat_standing standing;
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

/* Marks it as for a match by turns, so that it is kept for longer. */
void ticket_note_standing(ticket *t, const seat_place *place, const seat_standing *standing);

/* The first leaves it for a later run, and the second removes it. */
void ticket_release(ticket *t);
void ticket_delete(ticket *t);

/* The tickets that nobody holds, latest first, leaving out those of bots. Returns how many. */
int tickets_list(const storage *s, kept_seat *seats, int most);

/* The place of the latest of those at this place's server and table, under any name. */
bool ticket_find_at_table(const storage *s, seat_place *place);

#endif
