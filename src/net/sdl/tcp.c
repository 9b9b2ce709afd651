#include "net/sdl/tcp.h"

#include "net/address.h"
#include "net/sdl/os_socket.h"
#include "text/text.h"

#include <stdlib.h>

typedef struct {
    TCPsocket socket;
    tcp_set *set;
    bool has_ended; /* nothing more will come, though it may still send */
} tcp_link;

static ptrdiff_t send_some(void *self, const uint8_t *bytes, size_t size) {
    const int sent = SDLNet_TCP_Send(((tcp_link *)self)->socket, bytes, (int)size);
    if (sent > 0) {
        return sent;
    }
    return os_socket_error() == SOCKET_TRY_LATER ? 0 : LINK_CLOSED;
}

static ptrdiff_t receive_some(void *self, uint8_t *bytes, size_t size) {
    tcp_link *link = self;
    if (link->has_ended) {
        return LINK_CLOSED;
    }
    if (size == 0 || (link->set && !SDLNet_SocketReady(link->socket))) {
        return 0;
    }
    const int got = SDLNet_TCP_Recv(link->socket, bytes, (int)size);
    if (got > 0) {
        return got;
    }
    if (got < 0 && os_socket_error() == SOCKET_TRY_LATER) {
        return 0;
    }
    link->has_ended = true;
    if (link->set) { /* or it would cut every wait short */
        SDLNet_TCP_DelSocket(link->set->sockets, link->socket);
    }
    return LINK_CLOSED;
}

static void close_link(void *self) {
    tcp_link *link = self;
    if (link->set && !link->has_ended) {
        SDLNet_TCP_DelSocket(link->set->sockets, link->socket);
    }
    if (link->set) {
        link->set->link_count--;
    }
    SDLNet_TCP_Close(link->socket);
    free(link);
}

bool tcp_adopt(TCPsocket socket, tcp_set *set, byte_link *link) {
    static const link_calls calls = {send_some, receive_some, close_link};
    tcp_link *self = malloc(sizeof *self);
    if (!self || !os_socket_prepare_connection(socket) ||
        (set && SDLNet_TCP_AddSocket(set->sockets, socket) < 0)) {
        SDLNet_TCP_Close(socket);
        free(self);
        return false;
    }
    if (set) {
        set->link_count++;
    }
    *self = (tcp_link){.socket = socket, .set = set};
    *link = (byte_link){&calls, self};
    return true;
}

net_address tcp_address(const IPaddress *ip, uint16_t port) {
    const uint32_t host = SDLNet_Read32(&ip->host);
    net_address address = {.port = port};
    chalk_text_format(address.host, sizeof address.host, "%u.%u.%u.%u", host >> 24,
                      host >> 16 & 0xFF, host >> 8 & 0xFF, host & 0xFF);
    return address;
}
