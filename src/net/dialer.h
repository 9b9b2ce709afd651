/* Connects without blocking. Looking up a name can take 10 s and connecting two minutes, with no
 * way to interrupt either, so both happen on a thread that can be abandoned. */
#ifndef NET_DIALER_H
#define NET_DIALER_H

#include "net/address.h"
#include "net/tcp.h"

typedef struct net_dialer net_dialer;

typedef enum dial_status {
    DIAL_WAITING,
    DIAL_CONNECTED,
    DIAL_FAILED
} dial_status;

/* It gives up after `seconds`. NULL if no thread could be started. */
net_dialer *net_dial(const net_address *address, double now, double seconds);

/* Once the answer is not DIAL_WAITING, `link` or `why` is filled in; do not ask again. */
dial_status net_dial_poll(net_dialer *dialer, double now, net_poller *poller, byte_link *link,
                          char why[NOTICE_SIZE]);

/* Returns at once, whatever the thread is doing. */
void net_dial_release(net_dialer *dialer);

#endif
