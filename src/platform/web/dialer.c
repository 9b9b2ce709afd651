#include "platform/web/dialer.h"

#include "platform/web/host.h"
#include "text/text.h"

#include <stdlib.h>

/* A WebSocket's readyState. */
typedef enum {
    SOCKET_CONNECTING,
    SOCKET_OPEN,
    SOCKET_CLOSING,
    SOCKET_CLOSED
} socket_state;

/* The page's number for a socket; never an address. */
typedef struct host_socket *socket_handle;

HOST_IMPORT(open_socket) socket_handle host_open_socket(const char *url);
HOST_IMPORT(socket_state) socket_state host_socket_state(socket_handle socket);
HOST_IMPORT(close_socket) void host_close_socket(socket_handle socket);

/* These return how many bytes were moved. */
HOST_IMPORT(send_bytes)
ptrdiff_t host_send_bytes(socket_handle socket, const uint8_t *bytes, size_t size);
HOST_IMPORT(receive_bytes)
ptrdiff_t host_receive_bytes(socket_handle socket, uint8_t *bytes, size_t size);

struct net_dialer {
    socket_handle socket; /* NULL once a link has it */
    double deadline, seconds;
};

static ptrdiff_t send_bytes(void *self, const uint8_t *bytes, size_t size) {
    /* That a socket has closed is left for receiving to find, after the server's last words. */
    return host_socket_state(self) == SOCKET_OPEN ? host_send_bytes(self, bytes, size) : 0;
}

static ptrdiff_t receive_bytes(void *self, uint8_t *bytes, size_t size) {
    const ptrdiff_t count = host_receive_bytes(self, bytes, size);
    return count == 0 && host_socket_state(self) != SOCKET_OPEN ? LINK_CLOSED : count;
}

static void close_link(void *self) {
    host_close_socket(self);
}

static const link_calls socket_calls = {send_bytes, receive_bytes, close_link};

static net_dialer *start(const net_address *address, const char *websocket_url, double now,
                         double seconds) {
    (void)address;
    net_dialer *dialer = malloc(sizeof *dialer);
    if (dialer) {
        *dialer = (net_dialer){host_open_socket(websocket_url), now + seconds, seconds};
    }
    return dialer;
}

/* A browser does not tell a page why a call failed. */
static dial_status poll_dialer(net_dialer *dialer, double now, byte_link *link,
                               char why[NOTICE_SIZE]) {
    const socket_state state = host_socket_state(dialer->socket);
    if (state == SOCKET_OPEN) {
        *link = (byte_link){&socket_calls, dialer->socket};
        dialer->socket = NULL;
        return DIAL_CONNECTED;
    }
    if (state != SOCKET_CONNECTING) {
        chalk_text_format(why, NOTICE_SIZE,
                          "The server cannot be reached. Check the network, and that its host "
                          "is still running it.");
        return DIAL_FAILED;
    }
    if (now >= dialer->deadline) {
        chalk_text_format(why, NOTICE_SIZE, "No answer from the server in %g s. Check the network.",
                          dialer->seconds);
        return DIAL_FAILED;
    }
    return DIAL_WAITING;
}

static void release_dialer(net_dialer *dialer) {
    if (dialer->socket) {
        host_close_socket(dialer->socket);
    }
    free(dialer);
}

const dial_calls web_dial = {start, poll_dialer, release_dialer};
