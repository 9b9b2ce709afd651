#include "net/audience.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    IPV4_PARTS = 4
};

/* An address whose last part is 0. */
#define IPV4(a, b, c) ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8)

static bool ends_with(const char *text, size_t length, const char *ending) {
    const size_t count = strlen(ending);
    for (size_t i = 0; i < count; i++) {
        if (length < count || tolower((unsigned char)text[length - count + i]) != ending[i]) {
            return false;
        }
    }
    return true;
}

static bool read_ipv4(const char *host, unsigned long parts[IPV4_PARTS]) {
    for (int i = 0; i < IPV4_PARTS; i++) {
        char *end = NULL;
        parts[i] = strtoul(host, &end, 10);
        if (end == host || *end != (i + 1 < IPV4_PARTS ? '.' : '\0')) {
            return false;
        }
        host = end + 1;
    }
    return true;
}

static bool is_in_range(uint32_t address, uint32_t first, int bits) {
    return address >> (32 - bits) == first >> (32 - bits);
}

static audience ipv4_audience(const unsigned long parts[IPV4_PARTS]) {
    /* The ranges that the internet does not route, from RFC 6890. */
    static const struct {
        uint32_t first;
        int bits;
    } unrouted[] = {{IPV4(10, 0, 0), 8},     {IPV4(172, 16, 0), 12}, {IPV4(192, 168, 0), 16},
                    {IPV4(169, 254, 0), 16}, {IPV4(100, 64, 0), 10}, {IPV4(198, 18, 0), 15},
                    {IPV4(192, 0, 0), 24},   {IPV4(192, 0, 2), 24},  {IPV4(198, 51, 100), 24},
                    {IPV4(203, 0, 113), 24}};
    if (parts[0] == 127 || parts[0] == 0) {
        return AUDIENCE_MACHINE;
    }
    for (size_t i = 0; i < sizeof unrouted / sizeof unrouted[0]; i++) {
        if (is_in_range(IPV4(parts[0], parts[1], parts[2]), unrouted[i].first, unrouted[i].bits)) {
            return AUDIENCE_NETWORK;
        }
    }
    return AUDIENCE_ANYONE;
}

/* Those from fc00 up are local. */
static audience ipv6_audience(const char *host) {
    if (strncmp(host, "[::1]", strlen("[::1]")) == 0) {
        return AUDIENCE_MACHINE;
    }
    return strtoul(host + 1, NULL, 16) >= 0xFC00 ? AUDIENCE_NETWORK : AUDIENCE_ANYONE;
}

static audience name_audience(const char *host) {
    static const char *const local_endings[] = {".local", ".lan", ".home", ".internal", ".arpa"};
    const size_t length = strlen(host);
    if (length == 0 || ends_with(host, length, "localhost")) {
        return AUDIENCE_MACHINE;
    }
    for (size_t i = 0; i < sizeof local_endings / sizeof local_endings[0]; i++) {
        if (ends_with(host, length, local_endings[i])) {
            return AUDIENCE_NETWORK;
        }
    }
    return strchr(host, '.') ? AUDIENCE_ANYONE : AUDIENCE_NETWORK;
}

audience host_audience(const char *host) {
    if (host[0] == '[') {
        return ipv6_audience(host);
    }
    unsigned long parts[IPV4_PARTS];
    return read_ipv4(host, parts) ? ipv4_audience(parts) : name_audience(host);
}
