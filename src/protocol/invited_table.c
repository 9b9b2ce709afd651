#include "protocol/invited_table.h"

#include <string.h>

static const char prefix[] = "invite-";
static const char digits[] = "0123456789abcdef";

enum {
    PREFIX_LENGTH = sizeof prefix - 1,
    SECRET_DIGITS = 2 * INVITED_SECRET_BYTES
};

void invited_table_name(const uint8_t secret[INVITED_SECRET_BYTES], char name[NAME_SIZE]) {
    memcpy(name, prefix, sizeof prefix);
    char *next = name + PREFIX_LENGTH;
    for (int i = 0; i < INVITED_SECRET_BYTES; i++) {
        *next++ = digits[secret[i] / 16];
        *next++ = digits[secret[i] % 16];
    }
    *next = '\0';
}

/* Whatever follows the digits: a link that has picked up a stray character must not list them. */
bool is_invited_table(const char *name) {
    return strncmp(name, prefix, PREFIX_LENGTH) == 0 &&
           strspn(name + PREFIX_LENGTH, digits) >= SECRET_DIGITS;
}

bool is_damaged_invitation(const char *name) {
    enum {
        LEAST_TELLING_DIGITS = 8
    };
    if (strncmp(name, prefix, PREFIX_LENGTH) != 0) {
        return false;
    }
    const size_t count = strspn(name + PREFIX_LENGTH, digits);
    return count >= LEAST_TELLING_DIGITS &&
           (count != SECRET_DIGITS || name[PREFIX_LENGTH + count] != '\0');
}

const char *table_label(const char *name) {
    return is_invited_table(name) ? "by invitation" : name;
}
