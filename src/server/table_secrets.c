/* Tokens and passwords. */
#include "server/table.h"

#include <sodium.h>

#include <string.h>

static digest digest_of(const game_table *table, const void *secret, size_t size) {
    digest d;
    crypto_generichash(d.bytes, DIGEST_BYTES, secret, size, table->salt.bytes, DIGEST_BYTES);
    return d;
}

static bool are_same(digest a, digest b) {
    return sodium_memcmp(a.bytes, b.bytes, DIGEST_BYTES) == 0;
}

digest table_password_digest(const game_table *table, const char *password) {
    return digest_of(table, password, strlen(password));
}

void table_set_password(game_table *table, const char *password) {
    table->has_password = password[0] != '\0';
    table->password =
        (table_password){.quick = table_password_digest(table, password), .is_known = true};
}

bool table_is_password(const game_table *table, digest guess) {
    return table->password.is_known && are_same(table->password.quick, guess);
}

void table_set_token(game_table *table, chalk_seat seat, const uint8_t token[TOKEN_BYTES]) {
    table->tokens[seat] = digest_of(table, token, TOKEN_BYTES);
}

/* A token of all zeros is what a careless client would send, so it opens nothing. */
chalk_seat table_seat_of(const game_table *table, const uint8_t token[TOKEN_BYTES]) {
    const digest given = digest_of(table, token, TOKEN_BYTES);
    for (chalk_seat seat = CHALK_FIRST_SEAT;
         seat < CHALK_NOBODY && !sodium_is_zero(token, TOKEN_BYTES); seat++) {
        if (table->state.players[seat].has_seat && are_same(table->tokens[seat], given)) {
            return seat;
        }
    }
    return CHALK_NOBODY;
}
