#include "net/web/peek_link.h"

#include <stdlib.h>

typedef struct peek_link {
    byte_link inner;
    bool holds_first;
    uint8_t first;
} peek_link;

static ptrdiff_t send_some(void *self, const uint8_t *bytes, size_t size) {
    const byte_link inner = ((peek_link *)self)->inner;
    return inner.calls->send(inner.self, bytes, size);
}

static ptrdiff_t receive_some(void *self, uint8_t *bytes, size_t size) {
    peek_link *link = self;
    const byte_link inner = link->inner;
    if (!link->holds_first || size == 0) {
        return inner.calls->receive(inner.self, bytes, size);
    }
    link->holds_first = false;
    bytes[0] = link->first;
    const ptrdiff_t more = inner.calls->receive(inner.self, bytes + 1, size - 1);
    return more == LINK_CLOSED ? 1 : 1 + more;
}

static void close_link(void *self) {
    const byte_link inner = ((peek_link *)self)->inner;
    inner.calls->close(inner.self);
    free(self);
}

bool peek_link_wrap(byte_link *link) {
    static const link_calls calls = {send_some, receive_some, close_link};
    peek_link *self = malloc(sizeof *self);
    if (!self) {
        return false;
    }
    *self = (peek_link){.inner = *link};
    *link = (byte_link){&calls, self};
    return true;
}

ptrdiff_t peek_link_look(byte_link link, uint8_t *first) {
    peek_link *self = link.self;
    const ptrdiff_t got =
        self->holds_first ? 1 : self->inner.calls->receive(self->inner.self, &self->first, 1);
    self->holds_first = got == 1;
    *first = self->first;
    return got;
}
