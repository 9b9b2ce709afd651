/* A piece of someone else's text, with no terminator. */
#ifndef NET_WEB_SLICE_H
#define NET_WEB_SLICE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct slice {
    const char *at;
    size_t size;
} slice;

slice slice_of(const char *text);

bool slice_equals(slice s, const char *text);

/* Whether they are the same but for the case of ASCII letters, in any locale. */
bool slice_matches(slice a, slice b);

bool slice_has_only(slice s, const char *allowed);

/* Without the spaces and tabs around it. */
slice slice_trim(slice s);

/* Returns what comes before the first separator, or all of it, and leaves what comes after. */
slice slice_cut(slice *s, char separator);

/* These leave it as it is, and return false, unless it starts or ends so. */
bool slice_drop_prefix(slice *s, const char *prefix);
bool slice_drop_suffix(slice *s, const char *suffix);

#endif
