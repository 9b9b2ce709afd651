/* A server on a real port, with its clock and its records. */
#ifndef APP_HOSTING_H
#define APP_HOSTING_H

#include "app/match_folder.h"
#include "net/beacon.h"

typedef struct hosting_options {
    uint16_t port;
    bool is_local_only;
    const char *data;
    const char *name; /* by which it is found; NULL for the machine's */
    double speed;
} hosting_options;

typedef struct hosting {
    net_poller poller;
    net_listener listener;
    net_beacon beacon;
    server_card card;
    match_folder matches;
    server *server;
    SDL_Thread *thread;
    SDL_atomic_t should_stop;
} hosting;

/* On failure `why` has a sentence for the user. Either way it must be closed. */
bool hosting_open(hosting *h, const hosting_options *options, char why[NOTICE_SIZE]);
void hosting_close(hosting *h);

/* Serves until the program is interrupted. */
void hosting_run(hosting *h);

/* Serves on a thread until it is closed, so that a busy window delays nobody. */
bool hosting_run_in_background(hosting *h, char why[NOTICE_SIZE]);

#endif
