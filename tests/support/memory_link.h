/* A pair of links joined in memory, which can be made to trickle or to stall. */
#ifndef TESTS_SUPPORT_MEMORY_LINK_H
#define TESTS_SUPPORT_MEMORY_LINK_H

#include "protocol/link.h"

#include <stdbool.h>

enum {
    MEMORY_LINK_BYTES = 16384
};

typedef struct memory_end {
    struct memory_end *other;
    uint8_t waiting[MEMORY_LINK_BYTES]; /* for this end to receive */
    size_t waiting_size;
    size_t most_per_call;
    size_t received_total;
    bool is_closed;
} memory_end;

/* It must outlive both links. */
typedef struct memory_pair {
    memory_end ends[2];
} memory_pair;

void memory_pair_open(memory_pair *pair, size_t most_per_call);
byte_link memory_link(memory_pair *pair, int end);

#endif
