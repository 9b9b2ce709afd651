#include "share/seal.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

enum {
    SEAL_VERSION = 1,
    HEADER_BYTES = CHECKSUM_BYTES + 1, /* the checksum covers the version, which follows it */
    BASE64_VARIANT = sodium_base64_VARIANT_URLSAFE_NO_PADDING
};

static void checksum(const uint8_t *bytes, size_t size, uint8_t sum[CHECKSUM_BYTES]) {
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, bytes, size, NULL, 0);
    memcpy(sum, hash, CHECKSUM_BYTES);
}

void seal_checksum(const char *text, char hex[CHECKSUM_TEXT_SIZE]) {
    uint8_t sum[CHECKSUM_BYTES];
    checksum((const uint8_t *)text, strlen(text), sum);
    sodium_bin2hex(hex, CHECKSUM_TEXT_SIZE, sum, sizeof sum);
}

char *seal_bytes(const void *bytes, size_t size) {
    const size_t sealed_size = HEADER_BYTES + size;
    const size_t text_size = sodium_base64_encoded_len(sealed_size, BASE64_VARIANT);
    uint8_t *sealed = malloc(sealed_size);
    char *text = sealed ? malloc(text_size) : NULL;
    if (text) {
        sealed[CHECKSUM_BYTES] = SEAL_VERSION;
        memcpy(sealed + HEADER_BYTES, bytes, size);
        checksum(sealed + CHECKSUM_BYTES, sealed_size - CHECKSUM_BYTES, sealed);
        sodium_bin2base64(text, text_size, sealed, sealed_size, BASE64_VARIANT);
    }
    free(sealed);
    return text;
}

seal_state seal_open(char *text, size_t *size) {
    /* Decoding writes behind where it reads. Mail may have wrapped the line. */
    uint8_t *sealed = (uint8_t *)text;
    const size_t length = strlen(text);
    size_t sealed_size = 0;
    if (sodium_base642bin(sealed, length, text, length, " \r\n", &sealed_size, NULL,
                          BASE64_VARIANT) != 0 ||
        sealed_size < HEADER_BYTES) {
        return SEAL_BROKEN;
    }
    uint8_t sum[CHECKSUM_BYTES];
    checksum(sealed + CHECKSUM_BYTES, sealed_size - CHECKSUM_BYTES, sum);
    if (memcmp(sum, sealed, sizeof sum) != 0) {
        return SEAL_BROKEN;
    }
    if (sealed[CHECKSUM_BYTES] != SEAL_VERSION) {
        return SEAL_NEWER;
    }
    *size = sealed_size - HEADER_BYTES;
    memmove(sealed, sealed + HEADER_BYTES, *size);
    return SEAL_WHOLE;
}
