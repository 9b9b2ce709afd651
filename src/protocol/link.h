/* A byte stream to one peer: TCP in the product, memory in tests. No call ever blocks. */
#ifndef PROTOCOL_LINK_H
#define PROTOCOL_LINK_H

#include <stddef.h>
#include <stdint.h>

enum {
    LINK_CLOSED = -1
};

typedef struct link_calls {
    /* These return how many bytes were moved, perhaps 0, or LINK_CLOSED. */
    ptrdiff_t (*send)(void *self, const uint8_t *bytes, size_t size);
    ptrdiff_t (*receive)(void *self, uint8_t *bytes, size_t size);
    /* Also frees the link. */
    void (*close)(void *self);
} link_calls;

typedef struct byte_link {
    const link_calls *calls;
    void *self;
} byte_link;

#endif
