/* A client's line to its server, over one link after another: it pings, notices silence, and says
 * when to dial again. */
#ifndef CLIENT_SERVER_LINK_H
#define CLIENT_SERVER_LINK_H

#include "play/table.h"
#include "protocol/channel.h"

#define CLIENT_HANDSHAKE_S 6.0

/* Starts as all zeros. */
typedef struct server_link {
    bool is_open;
    channel channel;
    bool is_answered; /* since it was opened */
    double deadline, next_dial, next_ping;
    link_health health;
} server_link;

typedef enum link_fault {
    LINK_IS_SOUND,
    LINK_IS_GARBLED,
    LINK_CANNOT_ENCODE,
    LINK_IS_CLOSED,
    LINK_IS_SILENT
} link_fault;

/* Takes over the link. */
void server_link_open(server_link *l, byte_link link, double now);
void server_link_close(server_link *l, double now);

/* Closes it, remembers why, and lets a moment pass before the next dial. */
void server_link_lose(server_link *l, double now, const char *why);

/* Sends at once; with no link, the message is dropped. */
void server_link_send(server_link *l, const message *m);

/* Takes the next message from what channel_fill has read. */
bool server_link_take(server_link *l, double now, message *m);

/* Pings if that is due, and sends whatever is still waiting. */
void server_link_keep_alive(server_link *l, double now);

link_fault server_link_fault(const server_link *l, double now);

#endif
