/* Discovery over UDP: a server's beacon answers, and a finder asks. Neither ever waits. */
#ifndef NET_SDL_DISCOVERY_H
#define NET_SDL_DISCOVERY_H

#include "protocol/discovery.h"

#include <SDL_net.h>

/* Adds it to the set. NULL if every discovery port is taken, which the other call accepts. */
UDPsocket beacon_open(SDLNet_SocketSet set);
void beacon_answer(UDPsocket beacon, const server_card *card);

#endif
