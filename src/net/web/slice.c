#include "net/web/slice.h"

#include <string.h>

slice slice_of(const char *text) {
    return (slice){text, strlen(text)};
}

bool slice_equals(slice s, const char *text) {
    return s.size == strlen(text) && memcmp(s.at, text, s.size) == 0;
}

static int lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool slice_matches(slice a, slice b) {
    if (a.size != b.size) {
        return false;
    }
    for (size_t i = 0; i < a.size; i++) {
        if (lower_case(a.at[i]) != lower_case(b.at[i])) {
            return false;
        }
    }
    return true;
}

bool slice_has_only(slice s, const char *allowed) {
    for (size_t i = 0; i < s.size; i++) {
        if (s.at[i] == '\0' || !strchr(allowed, s.at[i])) {
            return false;
        }
    }
    return true;
}

slice slice_trim(slice s) {
    while (slice_drop_prefix(&s, " ") || slice_drop_prefix(&s, "\t")) {
    }
    while (slice_drop_suffix(&s, " ") || slice_drop_suffix(&s, "\t")) {
    }
    return s;
}

slice slice_cut(slice *s, char separator) {
    const char *found = memchr(s->at, separator, s->size);
    const slice before = {s->at, found ? (size_t)(found - s->at) : s->size};
    const size_t used = before.size + (found != NULL);
    *s = (slice){s->at + used, s->size - used};
    return before;
}

bool slice_drop_prefix(slice *s, const char *prefix) {
    const size_t size = strlen(prefix);
    if (size > s->size || memcmp(s->at, prefix, size) != 0) {
        return false;
    }
    *s = (slice){s->at + size, s->size - size};
    return true;
}

bool slice_drop_suffix(slice *s, const char *suffix) {
    const size_t size = strlen(suffix);
    if (size > s->size || memcmp(s->at + s->size - size, suffix, size) != 0) {
        return false;
    }
    s->size -= size;
    return true;
}
