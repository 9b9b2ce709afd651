/* A site for tests: a small page at "/", and a large file that barely compresses. */
#ifndef TESTS_SUPPORT_SAMPLE_SITE_H
#define TESTS_SUPPORT_SAMPLE_SITE_H

#include "net/site.h"

#include <stdint.h>

enum {
    SAMPLE_MODULE_BYTES = 300 * 1000
};
#define SAMPLE_PAGE "<!doctype html><title>chalkline</title>"
#define SAMPLE_MODULE_PATH "/chalkline.wasm"

/* The handshake in RFC 6455, 1.2, without its last line, and the answer to its key. */
#define SAMPLE_UPGRADE                                                                             \
    "GET /ws HTTP/1.1\r\nHost: server.example.com\r\nUpgrade: websocket\r\n"                       \
    "Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"                       \
    "Sec-WebSocket-Version: 13\r\n"
#define SAMPLE_ACCEPT "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="

const web_site *sample_site(void);

/* The large file, as it is before compression. */
const uint8_t *sample_module(void);

#endif
