/* A peer that sends either end of a WebSocket anything, or a caller any answer to its handshake. */
#include "fuzz/fuzz.h"

#include "net/memory_link.h"
#include "net/web/websocket_call.h"
#include "net/web/websocket_link.h"

#include <stdlib.h>

enum {
    CHOICE_BYTES = 3
};

/* Echoes what it hears. The buffer is exact, so that the sanitizer sees a byte too many. */
static void take_frames(byte_link link, byte_link peer, size_t piece, size_t room,
                        const uint8_t *data, size_t size) {
    uint8_t *heard = malloc(room);
    size_t heard_size = 0;
    for (size_t at = 0; at < size + piece; at += piece) {
        if (at < size) {
            peer.calls->send(peer.self, data + at, size - at < piece ? size - at : piece);
        }
        const ptrdiff_t got = link.calls->receive(link.self, heard, room);
        if (got > 0) {
            heard_size += (size_t)got;
            link.calls->send(link.self, heard, (size_t)got);
        }
    }
    if (heard_size > size) {
        abort();
    }
    free(heard);
    link.calls->close(link.self);
}

static void take_answer(byte_link link, byte_link peer, const uint8_t *data, size_t size) {
    char why[NOTICE_SIZE];
    websocket_call *call = websocket_call_start(link, "a", "/ws");
    peer.calls->send(peer.self, data, size);
    if (websocket_call_poll(call, &link, why) == DIAL_CONNECTED) {
        abort(); /* it cannot have guessed the key */
    }
    websocket_call_release(call);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    byte_link link;
    byte_link peer;
    if (size < CHOICE_BYTES || !memory_link_join(&link, &peer)) {
        return 0;
    }
    if (data[0] % 4 == 3) {
        take_answer(link, peer, data + 1, size - 1);
    } else if (websocket_link_wrap(&link, data[0] % 2 ? WEBSOCKET_CLIENT : WEBSOCKET_SERVER)) {
        take_frames(link, peer, 1 + (size_t)data[1], 1 + (size_t)data[2] * data[2],
                    data + CHOICE_BYTES, size - CHOICE_BYTES);
    }
    peer.calls->close(peer.self);
    return 0;
}
