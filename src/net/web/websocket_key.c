#include "net/web/websocket_key.h"

#include <sha1.h>
#include <sodium.h>

enum {
    NONCE_BYTES = 16,
    BASE64 = sodium_base64_VARIANT_ORIGINAL
};

void websocket_key_make(char key[WEBSOCKET_KEY_SIZE]) {
    uint8_t nonce[NONCE_BYTES];
    randombytes_buf(nonce, sizeof nonce);
    sodium_bin2base64(key, WEBSOCKET_KEY_SIZE, nonce, sizeof nonce, BASE64);
}

bool websocket_key_accept(slice key, char accept[WEBSOCKET_ACCEPT_SIZE]) {
    static const uint8_t guid[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455, 1.3 */
    uint8_t nonce[NONCE_BYTES];
    size_t size = 0;
    if (sodium_base642bin(nonce, sizeof nonce, key.at, key.size, NULL, &size, NULL, BASE64) != 0 ||
        size != NONCE_BYTES) {
        return false;
    }
    SHA1_CTX hash;
    uint8_t digest[SHA1_DIGEST_LENGTH];
    SHA1Init(&hash);
    SHA1Update(&hash, (const uint8_t *)key.at, key.size);
    SHA1Update(&hash, guid, sizeof guid - 1);
    SHA1Final(digest, &hash);
    sodium_bin2base64(accept, WEBSOCKET_ACCEPT_SIZE, digest, sizeof digest, BASE64);
    return true;
}
