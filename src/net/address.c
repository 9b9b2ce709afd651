#include "net/address.h"

#include "protocol/message.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

bool net_parse_port(const char *text, uint16_t *port) {
    const unsigned long number = strtoul(text, NULL, 10);
    *port = (uint16_t)number;
    return *text && text[strspn(text, "0123456789")] == '\0' && number <= UINT16_MAX;
}

/* A pasted address may bring quotes, a full stop, no-break spaces, or a link's "tcp://" and "/". */
static void unwrap(char *text) {
    static const char no_break_space[] = "\xC2\xA0";
    for (char *at = strstr(text, no_break_space); at; at = strstr(at, no_break_space)) {
        at[0] = at[1] = ' ';
    }
    const char *scheme_end = strstr(text, "://");
    const char *start =
        scheme_end ? scheme_end + strlen("://") : text + strspn(text, " \t\r\n\"'<");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t\r\n\"'>/.,", start[length - 1])) {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

/* Skips an IPv6 address in brackets, if the text starts with one. NULL if that is malformed. */
static char *after_ipv6(char *text) {
    if (text[0] != '[') {
        return text;
    }
    char *end = text + 1 + strspn(text + 1, "0123456789abcdefABCDEF:.");
    const bool is_closed = end > text + 1 && end[0] == ']' && (end[1] == ':' || end[1] == '\0');
    return is_closed ? end + 1 : NULL;
}

const char *net_parse_address(const char *text, net_address *address) {
    const size_t length = strlen(text);
    if (length >= sizeof address->host) {
        return "That address is too long.";
    }
    *address = (net_address){.port = PROTOCOL_DEFAULT_PORT};
    memcpy(address->host, text, length + 1);
    unwrap(address->host);

    char *rest = after_ipv6(address->host);
    char *colon = rest ? strchr(rest, ':') : NULL;
    if (!rest || (colon && strchr(colon + 1, ':'))) {
        return "An IPv6 address goes in square brackets, such as [2001:db8::1]:28575.";
    }
    if (colon) {
        *colon = '\0';
        chalk_text_trim(colon + 1);
        if (!net_parse_port(colon + 1, &address->port) || address->port == 0) {
            return "The port after the colon must be a number from 1 to 65535.";
        }
        chalk_text_trim(address->host);
    }
    if (address->host[0] == '\0') {
        return "Give the host's address, such as 192.168.1.20.";
    }
    if (strchr(address->host, ' ') || !chalk_text_is_plain(address->host)) {
        return "An address cannot have spaces or control characters in it.";
    }
    return NULL;
}

const char *net_scheme_name(net_scheme scheme) {
    static const char *const names[] = {
        [SCHEME_TCP] = "tcp", [SCHEME_HTTP] = "http", [SCHEME_HTTPS] = "https"};
    return names[scheme];
}

void net_write_bare_host(const net_address *address, char host[HOST_SIZE]) {
    const char *start = address->host + (address->host[0] == '[');
    chalk_text_format(host, HOST_SIZE, "%.*s", (int)strcspn(start, "]"), start);
}

void net_write_authority(const net_address *address, char *text, size_t size) {
    static const uint16_t usual_ports[] = {[SCHEME_TCP] = PROTOCOL_DEFAULT_PORT,
                                           [SCHEME_HTTP] = HTTP_PORT,
                                           [SCHEME_HTTPS] = HTTPS_PORT};
    if (address->port == usual_ports[address->scheme]) {
        chalk_text_format(text, size, "%s", address->host);
    } else {
        chalk_text_format(text, size, "%s:%d", address->host, address->port);
    }
}

void net_write_address(const net_address *address, char *text, size_t size) {
    char authority[ADDRESS_SIZE];
    net_write_authority(address, authority, sizeof authority);
    if (address->scheme == SCHEME_HTTPS) {
        chalk_text_format(text, size, "https://%s%s/", authority, address->path);
    } else if (address->scheme == SCHEME_HTTP) { /* a bare http://HOST/ means chalkline's port */
        chalk_text_format(text, size, "http://%s:%d%s/", address->host, address->port,
                          address->path);
    } else {
        chalk_text_format(text, size, "%s", authority);
    }
}

bool net_is_same_server(const net_address *a, const net_address *b) {
    return strcmp(a->host, b->host) == 0 && a->port == b->port && strcmp(a->path, b->path) == 0 &&
           (a->scheme == SCHEME_HTTPS) == (b->scheme == SCHEME_HTTPS);
}

void net_write_addresses(const address_list *list, char *text, size_t size) {
    text[0] = '\0';
    for (int i = 0; i < list->count; i++) {
        char one[ADDRESS_SIZE];
        net_write_address(&list->items[i], one, sizeof one);
        const size_t used = strlen(text);
        chalk_text_format(text + used, size - used, "%s%s", i > 0 ? " or " : "", one);
    }
}
