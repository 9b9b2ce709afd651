/* Who can reach a host. */
#ifndef NET_AUDIENCE_H
#define NET_AUDIENCE_H

typedef enum audience {
    AUDIENCE_MACHINE,
    AUDIENCE_NETWORK,
    AUDIENCE_ANYONE
} audience;

/* Takes a name, an IPv4 address, or an IPv6 one in its brackets. It looks nothing up. */
audience host_audience(const char *host);

#endif
