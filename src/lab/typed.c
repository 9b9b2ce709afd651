#include "lab/typed.h"

#include "text/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TYPED_SIZE = 128,
    MINUS_SIGN = 0x2212
};

/* Leaves only what strtod reads, and spaces. Returns false if there is anything foreign. */
static bool normalise(const char *text, bool has_decimal_commas, char out[TYPED_SIZE]) {
    size_t size = 0;
    while (*text && size + 1 < TYPED_SIZE) {
        const uint32_t c = chalk_utf8_next(&text);
        if (c == MINUS_SIGN) {
            out[size++] = '-';
        } else if (c == ',' && has_decimal_commas) {
            out[size++] = '.';
        } else if (c <= '~' && strchr("()[],; ", (int)c)) {
            out[size++] = ' ';
        } else if (c <= '~' && strchr("0123456789.+-eE/", (int)c)) {
            out[size++] = (char)c;
        } else {
            return false;
        }
    }
    out[size] = '\0';
    return *text == '\0';
}

static bool read_number(char **at, double *number) {
    const char *start = *at;
    *number = strtod(start, at);
    if (*at != start && **at == '/') {
        start = *at + 1;
        *number /= strtod(start, at);
    }
    return *at != start && isfinite(*number) && (**at == ' ' || **at == '\0');
}

bool typed_numbers(const char *text, double *numbers, int count) {
    char plain[TYPED_SIZE];
    if (!normalise(text, count == 1 || strchr(text, ';'), plain)) {
        return false;
    }
    char *at = plain;
    for (int i = 0; i < count; i++) {
        if (!read_number(&at, &numbers[i])) {
            return false;
        }
    }
    return at[strspn(at, " ")] == '\0';
}
