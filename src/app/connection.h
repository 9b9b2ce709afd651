/* A client over real TCP, from the first dial on. */
#ifndef APP_CONNECTION_H
#define APP_CONNECTION_H

#include "client/client.h"
#include "net/dialer.h"

typedef struct connection {
    char name[NAME_SIZE], table[NAME_SIZE];
    net_poller poller;
    net_dialer *dialer; /* while dialling */
    bool has_client;
    client client;
    char failure[NOTICE_SIZE]; /* why there will be no client */
} connection;

/* Starts to connect. A failure shows in connection_failure. */
void connection_open(connection *c, const net_address *address, const char *name,
                     const char *table);
void connection_close(connection *c);

/* Waits up to `seconds` for the network, then steps the client. */
void connection_step(connection *c, double seconds);

/* The client, once it has been seated; else NULL. */
client *connection_seated(connection *c);

/* Why the connection failed or ended, or NULL. */
const char *connection_failure(const connection *c);

#endif
