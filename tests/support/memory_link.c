#include "support/memory_link.h"

#include <string.h>

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static ptrdiff_t send_some(void *self, const uint8_t *bytes, size_t size) {
    memory_end *to = ((memory_end *)self)->other;
    if (to->is_closed) {
        return LINK_CLOSED;
    }
    size = least(size, sizeof to->waiting - to->waiting_size);
    memcpy(to->waiting + to->waiting_size, bytes, size);
    to->waiting_size += size;
    return (ptrdiff_t)size;
}

static ptrdiff_t receive_some(void *self, uint8_t *bytes, size_t size) {
    memory_end *end = self;
    if (end->waiting_size == 0 && end->other->is_closed) {
        return LINK_CLOSED;
    }
    size = least(least(size, end->most_per_call), end->waiting_size);
    memcpy(bytes, end->waiting, size);
    end->waiting_size -= size;
    end->received_total += size;
    memmove(end->waiting, end->waiting + size, end->waiting_size);
    return (ptrdiff_t)size;
}

static void close_end(void *self) {
    ((memory_end *)self)->is_closed = true;
}

void memory_pair_open(memory_pair *pair, size_t most_per_call) {
    memset(pair, 0, sizeof *pair);
    for (int end = 0; end < 2; end++) {
        pair->ends[end].other = &pair->ends[1 - end];
        pair->ends[end].most_per_call = most_per_call;
    }
}

byte_link memory_link(memory_pair *pair, int end) {
    static const link_calls calls = {send_some, receive_some, close_end};
    return (byte_link){&calls, &pair->ends[end]};
}
