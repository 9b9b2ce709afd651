#include "net/tcp.h"

#include "net/address.h"
#include "net/os_socket.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOOPBACK_NETWORK = 127,
    MOST_ADDRESSES = 16,
    MOST_SHOWN_ADDRESSES = 3
};

typedef struct {
    TCPsocket socket;
    net_poller *poller;
} connection;

bool net_poller_open(net_poller *poller, int most_sockets) {
    poller->sockets = SDLNet_AllocSocketSet(most_sockets);
    return poller->sockets != NULL;
}

void net_poller_close(net_poller *poller) {
    SDLNet_FreeSocketSet(poller->sockets);
    poller->sockets = NULL;
}

void net_wait(net_poller *poller, double seconds) {
    SDLNet_CheckSockets(poller->sockets, (Uint32)ceil(1000 * fmax(seconds, 0)));
}

static ptrdiff_t send_some(void *self, const uint8_t *bytes, size_t size) {
    const int sent = SDLNet_TCP_Send(((connection *)self)->socket, bytes, (int)size);
    if (sent > 0) {
        return sent;
    }
    return os_socket_error() == SOCKET_TRY_LATER ? 0 : LINK_CLOSED;
}

static ptrdiff_t receive_some(void *self, uint8_t *bytes, size_t size) {
    TCPsocket socket = ((connection *)self)->socket;
    if (size == 0 || !SDLNet_SocketReady(socket)) {
        return 0;
    }
    const int got = SDLNet_TCP_Recv(socket, bytes, (int)size);
    if (got > 0) {
        return got;
    }
    return got < 0 && os_socket_error() == SOCKET_TRY_LATER ? 0 : LINK_CLOSED;
}

static void close_connection(void *self) {
    connection *c = self;
    SDLNet_TCP_DelSocket(c->poller->sockets, c->socket);
    SDLNet_TCP_Close(c->socket);
    free(c);
}

bool net_adopt(net_poller *poller, TCPsocket socket, byte_link *link) {
    static const link_calls calls = {send_some, receive_some, close_connection};
    connection *c = malloc(sizeof *c);
    if (!c || !os_socket_prepare_connection(socket) ||
        SDLNet_TCP_AddSocket(poller->sockets, socket) < 0) {
        SDLNet_TCP_Close(socket);
        free(c);
        return false;
    }
    *c = (connection){socket, poller};
    *link = (byte_link){&calls, c};
    return true;
}

bool net_listen(net_listener *listener, net_poller *poller, uint16_t port, bool is_local_only,
                char why[NOTICE_SIZE]) {
    IPaddress any;
    SDLNet_ResolveHost(&any, NULL, port);
    TCPsocket socket = SDLNet_TCP_Open(&any);
    if (!socket) {
        const socket_error error = os_socket_error();
        if (error == SOCKET_PORT_IN_USE) {
            chalk_text_format(why, NOTICE_SIZE,
                              "Port %d is already in use, perhaps by another "
                              "chalkline. Choose another port.",
                              port);
        } else if (error == SOCKET_NOT_PERMITTED) {
            chalk_text_format(why, NOTICE_SIZE, "Port %d is reserved. Choose one above 1023.",
                              port);
        } else {
            chalk_text_format(why, NOTICE_SIZE, "Cannot listen on port %d: %s.", port,
                              SDLNet_GetError());
        }
        return false;
    }
    *listener = (net_listener){socket, poller, os_socket_prepare_listener(socket), is_local_only};
    if (listener->port == 0 || SDLNet_TCP_AddSocket(poller->sockets, socket) < 0) {
        SDLNet_TCP_Close(socket);
        listener->socket = NULL;
        chalk_text_format(why, NOTICE_SIZE,
                          "Cannot make a non-blocking socket with this SDL2_net.");
        return false;
    }
    return true;
}

void net_listener_close(net_listener *listener) {
    if (listener->socket) {
        SDLNet_TCP_DelSocket(listener->poller->sockets, listener->socket);
        SDLNet_TCP_Close(listener->socket);
        listener->socket = NULL;
    }
}

static bool is_loopback(const IPaddress *address) {
    return SDLNet_Read32(&address->host) >> 24 == LOOPBACK_NETWORK;
}

bool net_accept(net_listener *listener, byte_link *link) {
    for (;;) {
        TCPsocket socket = SDLNet_TCP_Accept(listener->socket);
        if (!socket) {
            return false;
        }
        if (listener->is_local_only && !is_loopback(SDLNet_TCP_GetPeerAddress(socket))) {
            SDLNet_TCP_Close(socket);
        } else if (net_adopt(listener->poller, socket, link)) {
            return true;
        }
    }
}

void net_spell_address(const IPaddress *ip, uint16_t port, char *text, size_t size) {
    const uint32_t host = SDLNet_Read32(&ip->host);
    net_address address = {.port = port};
    chalk_text_format(address.host, sizeof address.host, "%u.%u.%u.%u", host >> 24,
                      host >> 16 & 0xFF, host >> 8 & 0xFF, host & 0xFF);
    net_write_address(&address, text, size);
}

void net_own_addresses(uint16_t port, char *text, size_t size) {
    net_write_address(&(net_address){"127.0.0.1", port}, text, size);
    IPaddress addresses[MOST_ADDRESSES];
    const int count = SDL_min(SDLNet_GetLocalAddresses(addresses, MOST_ADDRESSES), MOST_ADDRESSES);
    for (int i = 0, shown = 0; i < count && shown < MOST_SHOWN_ADDRESSES; i++) {
        if (!is_loopback(&addresses[i])) {
            char one[HOST_SIZE];
            net_spell_address(&addresses[i], port, one, sizeof one);
            const size_t used = shown++ > 0 ? strlen(text) : 0;
            chalk_text_format(text + used, size - used, "%s%s", used > 0 ? " or " : "", one);
        }
    }
}
