/* The network, by SDL2_net: TCP for play, and UDP for discovery. */
#ifndef NET_SDL_SDL_NETWORK_H
#define NET_SDL_SDL_NETWORK_H

#include "net/network.h"

extern const dial_calls sdl_dial;
extern const port_calls sdl_port;
extern const finder_calls sdl_finder;
extern const router_calls sdl_router;

#define SDL_NETWORK ((network){&sdl_dial, &sdl_port, &sdl_finder, &sdl_router})

#endif
