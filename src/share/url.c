#include "share/url.h"

#include "protocol/message.h"
#include "text/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HTTP_PORT = 80,
    IPV4_PARTS = 4
};

/* An address whose last part is 0. */
#define IPV4(a, b, c) ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8)

static const char *after_scheme(const char *text) {
    const char *mark = strstr(text, "://");
    return mark && !memchr(text, '#', (size_t)(mark - text)) ? mark + strlen("://") : text;
}

static bool ends_with(const char *text, size_t length, const char *ending) {
    const size_t count = strlen(ending);
    for (size_t i = 0; i < count; i++) {
        if (length < count || tolower((unsigned char)text[length - count + i]) != ending[i]) {
            return false;
        }
    }
    return true;
}

static bool has_scheme(const char *text, const char *scheme) {
    return ends_with(text, (size_t)(after_scheme(text) - text), scheme);
}

/* HOST or HOST:PORT. What does not fit is cut off. */
static void copy_authority(const char *text, char *out, size_t size) {
    const char *start = after_scheme(text);
    const size_t length = strcspn(start, "/?#");
    snprintf(out, size, "%.*s", (int)(length < size ? length : size), start);
}

const char *url_read_server(const char *text, net_address *address) {
    /* With no fragment it is only an address, and keeps chalkline's own port whatever its scheme.
     */
    const bool is_link = strchr(text, '#') != NULL;
    if (is_link && has_scheme(text, "https://")) {
        return "This program cannot call an https link. Open it in a browser.";
    }
    char authority[HOST_SIZE + 1];
    copy_authority(text, authority, sizeof authority);
    const char *fault = net_parse_address(authority, address);
    if (!fault && is_link && has_scheme(text, "http://") && !strchr(authority, ':')) {
        address->port = HTTP_PORT;
    }
    return fault;
}

net_address url_page_server(const char *page) {
    net_address address = {.port = PROTOCOL_DEFAULT_PORT};
    copy_authority(page, address.host, sizeof address.host);
    return address;
}

void url_of_server(const net_address *address, char url[URL_BASE_SIZE]) {
    chalk_text_format(url, URL_BASE_SIZE, "http://%s:%d/", address->host, address->port);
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

/* A browser writes it in lower case and in brackets. Those from fc00 up are local. */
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

audience url_audience(const char *url) {
    char host[ADDRESS_SIZE];
    copy_authority(url, host, sizeof host);
    if (host[0] == '[') {
        return ipv6_audience(host);
    }
    host[strcspn(host, ":")] = '\0';
    unsigned long parts[IPV4_PARTS];
    return read_ipv4(host, parts) ? ipv4_audience(parts) : name_audience(host);
}

void url_escape(const char *text, char *out) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    for (; *text; text++) {
        if (strchr(plain, *text)) {
            *out++ = *text;
        } else {
            out += snprintf(out, sizeof "%XX", "%%%02X", (unsigned char)*text);
        }
    }
    *out = '\0';
}

bool url_unescape(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in != '%') {
            *out++ = *in;
            continue;
        }
        if (!isxdigit((unsigned char)in[1]) || !isxdigit((unsigned char)in[2])) {
            return false;
        }
        const char byte = (char)strtoul((const char[]){in[1], in[2], '\0'}, NULL, 16);
        if (byte == '\0') {
            return false;
        }
        *out++ = byte;
        in += 2;
    }
    *out = '\0';
    return true;
}
