/* A seat's token, kept in a file so that a program which is started again gets its seat back. A
 * running program holds its ticket, so a second one under the same name gets another. */
#ifndef APP_TICKET_H
#define APP_TICKET_H

#include "app/os.h"
#include "net/address.h"
#include "protocol/message.h"

typedef struct seat_place {
    net_address address;
    char table[NAME_SIZE], name[NAME_SIZE];
    bool is_hosted_here;
    bool is_bot;
} seat_place;

typedef struct ticket {
    uint8_t token[TOKEN_BYTES];
    bool is_new;
    FILE *file; /* NULL if it could not be kept */
    file_path path;
} ticket;

/* Takes a ticket that was left for this place, or else makes one. */
void ticket_take(ticket *t, const seat_place *place);

/* Makes one that lasts only as long as the program. */
void ticket_make(ticket *t);

/* The first leaves the file for a later run, and the second removes it. */
void ticket_put_down(ticket *t);
void ticket_tear_up(ticket *t);

/* The place of the latest ticket that nobody holds, leaving out those of bots. */
bool ticket_find(seat_place *place);

#endif
