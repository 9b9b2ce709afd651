/* A client with the means to reach its server: it dials whenever the client wants a link, and looks
 * after the seat's ticket. */
#ifndef SESSION_CONNECTION_H
#define SESSION_CONNECTION_H

#include "client/client.h"
#include "session/hosting.h"
#include "store/ticket.h"

typedef struct connection_options {
    seat_place place;
    hosting *own_server;  /* to call in memory, in place of the address; or NULL */
    const uint8_t *token; /* of a saved game's seat, which needs no ticket; or NULL */
} connection_options;

typedef struct connection {
    const services *services;
    connection_options options;
    ticket ticket;
    net_dialer *dialer;            /* while dialling */
    char dialled_table[NAME_SIZE]; /* what the latest call asked for; empty for the lobby */
    client client;
} connection;

/* Starts to connect. With no request it goes to the lobby. A request's token is filled in here. */
void connection_open(connection *c, const services *with, const connection_options *options,
                     const join_request *request, double now);
void connection_join(connection *c, const join_request *request);

/* Whatever the viewer asks for, but leaving and stepping away. */
void connection_command(connection *c, const table_command *command);

/* Gives up the seat, and any match with it. */
void connection_leave(connection *c);

/* Whether it has a seat with a match at stake. Closing keeps such a seat, to come back to. */
bool connection_holds_match(const connection *c);
void connection_close(connection *c);

void connection_step(connection *c, double now);

#endif
