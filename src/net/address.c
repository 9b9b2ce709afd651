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

const char *net_parse_address(const char *text, net_address *address) {
    const size_t length = strlen(text);
    if (length >= sizeof address->host) {
        return "That address is too long.";
    }
    memcpy(address->host, text, length + 1);
    chalk_text_trim(address->host);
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
