/* What a reception is handed, for itself and for each request that it answers. */
#ifndef NET_WEB_WEB_OPTIONS_H
#define NET_WEB_WEB_OPTIONS_H

#include "net/network.h"

typedef struct web_options {
    const web_site *site;
    proxy_settings proxy;
    /* Reads an IPv4 or IPv6 address. Needed only if there is a proxy. */
    bool (*read_address)(const char *text, peer_address *address);
    refusal_log refusals;
} web_options;

#endif
