/* Connects without blocking. Looking up a name can take 10 s and connecting two minutes, with no
 * way to interrupt either, so both happen on a thread that can be abandoned. */
#include "net/sdl/sdl_network.h"

#include "net/sdl/os_socket.h"
#include "net/sdl/tcp.h"
#include "text/text.h"

#include <stdlib.h>

struct net_dialer {
    SDL_atomic_t holders; /* the caller and the thread; the last to let go frees it */
    SDL_atomic_t is_done; /* until this is set, only the thread touches `socket` and `why` */
    net_address address;
    double deadline, seconds;
    TCPsocket socket;
    char why[NOTICE_SIZE];
};

static void release(net_dialer *dialer) {
    if (SDL_AtomicDecRef(&dialer->holders)) {
        SDLNet_TCP_Close(dialer->socket);
        free(dialer);
    }
}

static void connect_to(net_dialer *dialer) {
    const char *host = dialer->address.host;
    const int port = dialer->address.port;
    IPaddress ip;
    if (!os_socket_resolve(host, dialer->address.port, &ip)) {
        chalk_text_format(dialer->why, NOTICE_SIZE, "Unknown host \"%s\". Check the spelling.",
                          host);
        return;
    }
    /* Given either of these, SDL2_net would start listening and report success. */
    if (ip.host == INADDR_ANY || ip.host == INADDR_NONE) {
        chalk_text_format(dialer->why, NOTICE_SIZE,
                          "\"%s\" is not the address of one machine. "
                          "For this one, use 127.0.0.1.",
                          host);
        return;
    }
    dialer->socket = SDLNet_TCP_Open(&ip);
    if (!dialer->socket && os_socket_error() == SOCKET_REFUSED) {
        chalk_text_format(dialer->why, NOTICE_SIZE,
                          "%s refused the connection: nobody is hosting "
                          "on port %d there.",
                          host, port);
    } else if (!dialer->socket) {
        chalk_text_format(dialer->why, NOTICE_SIZE,
                          "Cannot reach %s on port %d. Check the address "
                          "and the network.",
                          host, port);
    }
}

static int run(void *data) {
    net_dialer *dialer = data;
    connect_to(dialer);
    SDL_AtomicAdd(&dialer->is_done, 1);
    release(dialer);
    return 0;
}

static net_dialer *start(const net_address *address, double now, double seconds) {
    net_dialer *dialer = SDLNet_Init() == 0 ? malloc(sizeof *dialer) : NULL;
    if (!dialer) {
        return NULL;
    }
    *dialer = (net_dialer){
        .holders = {2}, .address = *address, .deadline = now + seconds, .seconds = seconds};
    SDL_Thread *thread = SDL_CreateThread(run, "dialer", dialer);
    if (!thread) {
        free(dialer);
        return NULL;
    }
    SDL_DetachThread(thread);
    return dialer;
}

static dial_status poll_dialer(net_dialer *dialer, double now, byte_link *link,
                               char why[NOTICE_SIZE]) {
    if (!SDL_AtomicGet(&dialer->is_done)) {
        if (now < dialer->deadline) {
            return DIAL_WAITING;
        }
        chalk_text_format(why, NOTICE_SIZE,
                          "No answer from %s on port %d in %g s. Check the "
                          "address, and the host's firewall.",
                          dialer->address.host, dialer->address.port, dialer->seconds);
        return DIAL_FAILED;
    }
    TCPsocket socket = dialer->socket;
    dialer->socket = NULL;
    if (socket && tcp_adopt(socket, NULL, link)) {
        return DIAL_CONNECTED;
    }
    chalk_text_format(why, NOTICE_SIZE, "%s",
                      socket ? "The connection was closed before any answer came." : dialer->why);
    return DIAL_FAILED;
}

const dial_calls sdl_dial = {start, poll_dialer, release};
