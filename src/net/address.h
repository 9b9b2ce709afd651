/* A server's address, as people type it. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    HOST_SIZE = 128,
    ADDRESS_SIZE = HOST_SIZE + 8 /* with a port */
};

typedef struct net_address {
    char host[HOST_SIZE];
    uint16_t port;
} net_address;

enum {
    MOST_LISTED_ADDRESSES = 3
};

typedef struct address_list {
    net_address items[MOST_LISTED_ADDRESSES];
    int count;
} address_list;

/* Reads HOST or HOST:PORT, with any spaces round it. Returns why it cannot, or NULL. */
const char *net_parse_address(const char *text, net_address *address);

/* As it would be typed: without the port if that is the usual one. */
void net_write_address(const net_address *address, char *text, size_t size);

/* Each of them so, with "or" between. */
void net_write_addresses(const address_list *list, char *text, size_t size);

/* Reads a whole number from 0 to 65535. */
bool net_parse_port(const char *text, uint16_t *port);

#endif
