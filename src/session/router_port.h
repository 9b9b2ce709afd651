/* The port on the home's router that lets a friend in from outside. Only the user opens it. */
#ifndef SESSION_ROUTER_PORT_H
#define SESSION_ROUTER_PORT_H

#include "net/network.h"

/* Starts as all zeros, and can be opened once it has `calls` and `port`. */
typedef struct router_port {
    const router_calls *calls;
    uint16_t port; /* the server's */
    net_lease *lease;
    router_answer answer;
} router_port;

void router_port_open(router_port *r);
void router_port_close(router_port *r);

/* Returns whether the router has given a new answer. */
bool router_port_step(router_port *r);

/* What has happened, or would happen, for the user. It lasts until the next step. */
const char *router_port_sentence(const router_port *r);

#endif
