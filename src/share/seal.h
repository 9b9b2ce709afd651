/* Bytes as text that can stand in a link, with a version and a checksum. Chat programs cut and wrap
 * long links, and what is left must not open as something else. */
#ifndef SHARE_SEAL_H
#define SHARE_SEAL_H

#include <stddef.h>
#include <stdint.h>

enum {
    CHECKSUM_BYTES = 4,
    CHECKSUM_TEXT_SIZE = 2 * CHECKSUM_BYTES + 1
};

typedef enum seal_state {
    SEAL_WHOLE,
    SEAL_BROKEN,
    SEAL_NEWER /* whole, but of a later version */
} seal_state;

/* For the caller to free; NULL if memory runs out. */
char *seal_bytes(const void *bytes, size_t size);

/* Replaces the text with the bytes that it holds. */
seal_state seal_open(char *text, size_t *size);

/* In hexadecimal, for text that stays readable. */
void seal_checksum(const char *text, char hex[CHECKSUM_TEXT_SIZE]);

#endif
