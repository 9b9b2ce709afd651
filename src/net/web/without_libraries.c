/* Takes the place of HTTP and WebSocket in a build that lacks its libraries, which the build names
 * in CHALK_WEB_SERVER_LACKS. Whatever a browser asks, it is told so. */
#include "net/web/http_exchange.h"
#include "net/web/websocket_call.h"
#include "text/text.h"

#include <stdlib.h>

#ifndef CHALK_WEB_SERVER_LACKS
#define CHALK_WEB_SERVER_LACKS "its libraries"
#endif

/* For the rest of the request, since closing on unread bytes loses the reply. */
#define PAUSE_S 0.2

static const char reply[] =
    "HTTP/1.1 503 Service Unavailable\r\n"
    "Connection: close\r\n"
    "Upgrade: chalkline\r\n" /* so the desktop game calls again, with plain frames */
    "Content-Type: text/plain; charset=utf-8\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Cache-Control: no-store\r\n\r\n"
    "This chalkline server cannot serve browsers: it was built without " CHALK_WEB_SERVER_LACKS
    ".\nThe desktop game can still join it. Its docs/installing.md lists the packages.\n";

struct http_exchange {
    double close_at; /* 0 until it has replied */
};

http_exchange *http_exchange_create(const web_options *options, peer_address *caller,
                                    double connected_at) {
    (void)options;
    (void)caller;
    (void)connected_at;
    return calloc(1, sizeof(http_exchange));
}

void http_exchange_destroy(http_exchange *x) {
    free(x);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): so small a reply needs no allowance */
exchange_status http_exchange_step(http_exchange *x, byte_link *link, double now, size_t *allowance,
                                   double *next) {
    (void)allowance;
    if (x->close_at == 0) {
        link->calls->send(link->self, (const uint8_t *)reply, sizeof reply - 1);
        x->close_at = now + PAUSE_S;
    }
    uint8_t request[4096];
    if (link->calls->receive(link->self, request, sizeof request) == LINK_CLOSED ||
        now >= x->close_at) {
        return EXCHANGE_OVER;
    }
    *next = x->close_at;
    return EXCHANGE_UNDER_WAY;
}

struct websocket_call {
    byte_link link;
};

websocket_call *websocket_call_start(byte_link link, const char *host, const char *target) {
    (void)host;
    (void)target;
    websocket_call *call = malloc(sizeof *call);
    if (call) {
        call->link = link;
    } else {
        link.calls->close(link.self);
    }
    return call;
}

dial_status websocket_call_poll(websocket_call *call, byte_link *link, char why[NOTICE_SIZE]) {
    (void)call;
    (void)link;
    chalk_text_format(why, NOTICE_SIZE,
                      "This chalkline was built without %s, so it cannot call that link. Open it "
                      "in a browser.",
                      CHALK_WEB_SERVER_LACKS);
    return DIAL_FAILED;
}

bool websocket_call_suggests_tcp(const websocket_call *call) {
    (void)call;
    return true;
}

void websocket_call_release(websocket_call *call) {
    if (call) {
        call->link.calls->close(call->link.self);
    }
    free(call);
}
