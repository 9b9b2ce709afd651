/* A client over real TCP: it dials whenever the client wants a link, and looks after its ticket. */
#ifndef APP_CONNECTION_H
#define APP_CONNECTION_H

#include "app/ticket.h"
#include "client/client.h"
#include "net/dialer.h"

typedef struct connection {
    seat_place place;
    bool keeps_tickets; /* not for a server that ends with this program */
    ticket ticket;
    net_poller poller;
    net_dialer *dialer; /* while dialling */
    client client;
} connection;

/* Starts to connect. With no request it goes to the lobby. A request's token is filled in here. */
void connection_open(connection *c, const seat_place *place, const join_request *request,
                     bool keeps_tickets);
void connection_join(connection *c, const join_request *request);

/* Gives up the seat, and any match with it. */
void connection_leave(connection *c);

/* A seat with a match at stake is kept, to come back to. */
void connection_close(connection *c);

/* Waits up to `seconds` for the network, then steps the client. */
void connection_step(connection *c, double seconds);

#endif
