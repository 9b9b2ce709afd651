/* Takes the place of upnp.c in a build that lacks miniupnpc. */
#include "net/upnp/upnp.h"

#include "text/text.h"

upnp_router *upnp_find(char why[NOTICE_SIZE]) {
    chalk_text_format(why, NOTICE_SIZE,
                      "This chalkline was built without miniupnpc (libminiupnpc-dev), so it "
                      "cannot ask the router. Forward the port by hand.");
    return NULL;
}

router_answer upnp_forward(upnp_router *router, uint16_t port, int lease_s) {
    (void)router;
    (void)port;
    (void)lease_s;
    return (router_answer){.status = ROUTER_FAILED};
}

void upnp_release(upnp_router *router) {
    (void)router;
}
