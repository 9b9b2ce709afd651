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

const char *net_parse_address(const char *text, net_address *address) {
    const size_t length = strlen(text);
    if (length >= sizeof address->host) {
        return "That address is too long.";
    }
    memcpy(address->host, text, length + 1);
    unwrap(address->host);
    address->port = PROTOCOL_DEFAULT_PORT;

    char *colon = strchr(address->host, ':');
    if (colon && strchr(colon + 1, ':')) {
        return "Give an IPv4 address or a host name: IPv6 is not supported.";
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

void net_write_address(const net_address *address, char *text, size_t size) {
    if (address->port == PROTOCOL_DEFAULT_PORT) {
        chalk_text_format(text, size, "%s", address->host);
    } else {
        chalk_text_format(text, size, "%s:%d", address->host, address->port);
    }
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
