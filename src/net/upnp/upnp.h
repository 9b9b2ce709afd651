/* Talking to the home's router, by UPnP. Every call may block for seconds. */
#ifndef NET_UPNP_UPNP_H
#define NET_UPNP_UPNP_H

#include "net/network.h"

typedef struct upnp_router upnp_router;

/* If there is none, it returns NULL and says why. */
upnp_router *upnp_find(char why[NOTICE_SIZE]);

/* Has it pass a public TCP port on to `port` here, for `lease_s`. Asking again renews that. */
router_answer upnp_forward(upnp_router *router, uint16_t port, int lease_s);

/* Has it close that port again, and frees it. */
void upnp_release(upnp_router *router);

#endif
