/* A server's port: its listener, its beacon, the set of sockets that one thread serves, and the
 * reception that answers browsers. */
#include "net/sdl/sdl_network.h"

#include "net/sdl/discovery.h"
#include "net/sdl/os_socket.h"
#include "net/sdl/tcp.h"
#include "net/web/reception.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SOCKETS = 1024, /* as many as select can watch */
    MOST_LINKS = 980,    /* which leaves descriptors for the records */
    MOST_ARRIVALS_PER_WAIT = 64,
    LOOPBACK_NETWORK = 127,
    MOST_ADDRESSES = 16
};

struct net_port {
    tcp_set set;
    TCPsocket listener;
    UDPsocket beacon;     /* or NULL */
    bool is_local_only;   /* a listener binds every interface, so this turns others away */
    reception *reception; /* NULL if every caller is taken for a player */
    double reception_due;
};

static void close_port(net_port *port) {
    reception_destroy(port->reception);
    SDLNet_FreeSocketSet(port->set.sockets);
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
    if (*number == 0 || SDLNet_TCP_AddSocket(port->set.sockets, port->listener) < 0) {
        chalk_text_format(why, NOTICE_SIZE,
                          "Cannot make a non-blocking socket with this SDL2_net.");
        return false;
    }
    return true;
}

static net_port *open_port(uint16_t *number, bool is_local_only, const web_site *site,
                           char why[NOTICE_SIZE]) {
    chalk_text_format(why, NOTICE_SIZE, "The network cannot be used, or memory ran out.");
    net_port *port = SDLNet_Init() == 0 ? malloc(sizeof *port) : NULL;
    if (!port) {
        return NULL;
    }
    *port = (net_port){.set.sockets = SDLNet_AllocSocketSet(MOST_SOCKETS),
                       .is_local_only = is_local_only,
                       .reception_due = INFINITY};
    const bool answers_browsers = site && !is_local_only;
    if (answers_browsers) {
        port->reception = reception_create(site);
    }
    if (!port->set.sockets || (answers_browsers && !port->reception) ||
        !start_listening(port, number, why)) {
        close_port(port);
        return NULL;
    }
    if (!is_local_only) {
        port->beacon = beacon_open(port->set.sockets);
    }
    return port;
}

static bool is_loopback(const IPaddress *address) {
    return SDLNet_Read32(&address->host) >> 24 == LOOPBACK_NETWORK;
}

static bool accept_connection(net_port *port, byte_link *link) {
    for (;;) {
        TCPsocket socket = SDLNet_TCP_Accept(port->listener);
        if (!socket) {
            return false;
        }
        if (port->is_local_only && !is_loopback(SDLNet_TCP_GetPeerAddress(socket))) {
            SDLNet_TCP_Close(socket);
        } else if (tcp_adopt(socket, &port->set, link)) {
            return true;
        }
    }
}

static bool accept_caller(net_port *port, byte_link *link) {
    return port->reception ? reception_take_player(port->reception, link)
                           : accept_connection(port, link);
}

static double now_s(void) {
    return (double)SDL_GetTicks64() / 1000;
}

static void run_reception(net_port *port) {
    const double now = now_s();
    byte_link link;
    const int most = SDLNet_SocketReady(port->listener) ? MOST_ARRIVALS_PER_WAIT : 0;
    for (int i = 0; i < most && accept_connection(port, &link); i++) {
        reception_admit(port->reception, link, now);
        if (port->set.link_count > MOST_LINKS) {
            reception_drop_idlest(port->reception);
        }
    }
    port->reception_due = reception_step(port->reception, now);
}

static void wait_for_news(net_port *port, const server_card *card, double seconds) {
    beacon_answer(port->beacon, card);
    const double wait_s = fmax(fmin(seconds, port->reception_due - now_s()), 0);
    SDLNet_CheckSockets(port->set.sockets, (Uint32)ceil(1000 * wait_s));
    if (port->reception) {
        run_reception(port);
    }
}

static address_list own_addresses(uint16_t number) {
    address_list list = {0};
    IPaddress addresses[MOST_ADDRESSES];
    const int count = SDL_min(SDLNet_GetLocalAddresses(addresses, MOST_ADDRESSES), MOST_ADDRESSES);
    for (int i = 0; i < count && list.count < MOST_LISTED_ADDRESSES; i++) {
        if (!is_loopback(&addresses[i])) {
            list.items[list.count++] = tcp_address(&addresses[i], number);
        }
    }
    return list.count > 0 ? list : (address_list){{{"127.0.0.1", number}}, 1};
}

const port_calls sdl_port = {open_port, accept_caller, wait_for_news, close_port, own_addresses};
