/* Links over SDL2_net's TCP. Only net_wait ever waits. */
#ifndef NET_TCP_H
#define NET_TCP_H

#include "protocol/link.h"
#include "protocol/message.h"

#include <SDL_net.h>

/* The sockets that one thread serves. */
typedef struct net_poller {
    SDLNet_SocketSet sockets;
} net_poller;

bool net_poller_open(net_poller *poller, int most_sockets);

/* Its links and listeners must be closed first. */
void net_poller_close(net_poller *poller);

/* Waits up to `seconds` for bytes or callers. Links receive only what this has noticed. */
void net_wait(net_poller *poller, double seconds);

/* Makes a connected socket into a link. If that fails, it closes the socket. */
bool net_adopt(net_poller *poller, TCPsocket socket, byte_link *link);

typedef struct net_listener {
    TCPsocket socket;
    net_poller *poller;
    uint16_t port;
    bool is_local_only; /* a listener binds every interface, so this turns others away */
} net_listener;

/* Port 0 takes any free one. On failure `why` has a sentence for the user. */
bool net_listen(net_listener *listener, net_poller *poller, uint16_t port, bool is_local_only,
                char why[NOTICE_SIZE]);
void net_listener_close(net_listener *listener);

/* Takes the next caller, if there is one. */
bool net_accept(net_listener *listener, byte_link *link);

void net_spell_address(const IPaddress *ip, uint16_t port, char *text, size_t size);

/* This machine's addresses as a friend would type them, or the loopback one if it has no other. */
void net_own_addresses(uint16_t port, char *text, size_t size);

#endif
