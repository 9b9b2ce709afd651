/* What a platform hands to the sessions and screens above it, which make no calls of their own to
 * the system. */
#ifndef SESSION_SERVICES_H
#define SESSION_SERVICES_H

#include "bot/threads.h"
#include "net/network.h"
#include "store/storage.h"

typedef struct services {
    storage storage;
    network network;
    const thread_calls *threads; /* NULL if there are none */

    /* Seconds since some fixed moment, for a server that runs on a thread of its own. */
    double (*now)(void);
    /* Differs from call to call and from run to run. Not for secrets. */
    uint64_t (*seed)(void);

    char user_name[NAME_SIZE], machine_name[NAME_SIZE];

    /* A line for whoever started the program: news, and trouble. */
    void (*report)(const char *format, ...) CHALK_PRINTF(1, 2);
    void (*complain)(const char *format, ...) CHALK_PRINTF(1, 2);
} services;

#endif
