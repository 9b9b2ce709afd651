/* Discovery over UDP: a server answers, and a finder asks. Neither ever waits. */
#ifndef NET_BEACON_H
#define NET_BEACON_H

#include "net/address.h"
#include "net/tcp.h"
#include "protocol/discovery.h"

typedef struct net_beacon {
    UDPsocket socket; /* NULL if every discovery port was taken */
    net_poller *poller;
} net_beacon;

void net_beacon_open(net_beacon *beacon, net_poller *poller);
void net_beacon_answer(const net_beacon *beacon, const server_card *card);
void net_beacon_close(net_beacon *beacon);

/* Starts as all zeros. It has a socket only between a step and the next stop. */
typedef struct net_finder {
    UDPsocket socket;
    double next_query;
    found_servers found;
} net_finder;

/* Asks once a second, and notes the answers. */
void net_finder_step(net_finder *finder, double now);
void net_finder_stop(net_finder *finder);

#endif
