/* A server's port: its listener, its beacon, and the set of sockets that one thread serves. */
#include "net/sdl/sdl_network.h"

#include "net/sdl/discovery.h"
#include "net/sdl/os_socket.h"
#include "net/sdl/tcp.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SOCKETS = 1024, /* as many as select can watch */
    LOOPBACK_NETWORK = 127,
    MOST_ADDRESSES = 16,
    MOST_SHOWN_ADDRESSES = 3
};

struct net_port {
    SDLNet_SocketSet sockets;
    TCPsocket listener;
    UDPsocket beacon;   /* or NULL */
    bool is_local_only; /* a listener binds every interface, so this turns others away */
};

static void close_port(net_port *port) {
    SDLNet_FreeSocketSet(port->sockets);
    SDLNet_UDP_Close(port->beacon);
    SDLNet_TCP_Close(port->listener);
    free(port);
}

static void explain_failure(uint16_t number, char why[NOTICE_SIZE]) {
    const socket_error error = os_socket_error();
    if (error == SOCKET_PORT_IN_USE) {
        chalk_text_format(why, NOTICE_SIZE,
                          "Port %d is already in use, perhaps by another "
                          "chalkline. Choose another port.",
                          number);
    } else if (error == SOCKET_NOT_PERMITTED) {
        chalk_text_format(why, NOTICE_SIZE, "Port %d is reserved. Choose one above 1023.", number);
    } else {
        chalk_text_format(why, NOTICE_SIZE, "Cannot listen on port %d: %s.", number,
                          SDLNet_GetError());
    }
}

static bool start_listening(net_port *port, uint16_t *number, char why[NOTICE_SIZE]) {
    IPaddress any;
    SDLNet_ResolveHost(&any, NULL, *number);
    port->listener = SDLNet_TCP_Open(&any);
    if (!port->listener) {
        explain_failure(*number, why);
        return false;
    }
    *number = os_socket_prepare_listener(port->listener);
    if (*number == 0 || SDLNet_TCP_AddSocket(port->sockets, port->listener) < 0) {
        chalk_text_format(why, NOTICE_SIZE,
                          "Cannot make a non-blocking socket with this SDL2_net.");
        return false;
    }
    return true;
}

static net_port *open_port(uint16_t *number, bool is_local_only, const web_site *site,
                           char why[NOTICE_SIZE]) {
    (void)site;
    chalk_text_format(why, NOTICE_SIZE, "The network cannot be used, or memory ran out.");
    net_port *port = SDLNet_Init() == 0 ? malloc(sizeof *port) : NULL;
    if (!port) {
        return NULL;
    }
    *port = (net_port){SDLNet_AllocSocketSet(MOST_SOCKETS), .is_local_only = is_local_only};
    if (!port->sockets || !start_listening(port, number, why)) {
        close_port(port);
        return NULL;
    }
    if (!is_local_only) {
        port->beacon = beacon_open(port->sockets);
    }
    return port;
}

static bool is_loopback(const IPaddress *address) {
    return SDLNet_Read32(&address->host) >> 24 == LOOPBACK_NETWORK;
}

static bool accept_caller(net_port *port, byte_link *link) {
    for (;;) {
        TCPsocket socket = SDLNet_TCP_Accept(port->listener);
        if (!socket) {
            return false;
        }
        if (port->is_local_only && !is_loopback(SDLNet_TCP_GetPeerAddress(socket))) {
            SDLNet_TCP_Close(socket);
        } else if (tcp_adopt(socket, port->sockets, link)) {
            return true;
        }
    }
}

static void wait_for_news(net_port *port, const server_card *card, double seconds) {
    beacon_answer(port->beacon, card);
    SDLNet_CheckSockets(port->sockets, (Uint32)ceil(1000 * fmax(seconds, 0)));
}

/* The loopback one, if it has no other. */
static void own_addresses(uint16_t number, char *text, size_t size) {
    net_write_address(&(net_address){"127.0.0.1", number}, text, size);
    IPaddress addresses[MOST_ADDRESSES];
    const int count = SDL_min(SDLNet_GetLocalAddresses(addresses, MOST_ADDRESSES), MOST_ADDRESSES);
    for (int i = 0, shown = 0; i < count && shown < MOST_SHOWN_ADDRESSES; i++) {
        if (!is_loopback(&addresses[i])) {
            char one[HOST_SIZE];
            tcp_spell_address(&addresses[i], number, one, sizeof one);
            const size_t used = shown++ > 0 ? strlen(text) : 0;
            chalk_text_format(text + used, size - used, "%s%s", used > 0 ? " or " : "", one);
        }
    }
}

const port_calls sdl_port = {open_port, accept_caller, wait_for_news, close_port, own_addresses};
