/* A link whose first byte can be seen without being taken. */
#ifndef NET_WEB_PEEK_LINK_H
#define NET_WEB_PEEK_LINK_H

#include "protocol/link.h"

#include <stdbool.h>

/* If memory runs out, it returns false and leaves the link be. */
bool peek_link_wrap(byte_link *link);

/* Returns 1 once the byte has come, 0 until then, or LINK_CLOSED. Only before any receive. */
ptrdiff_t peek_link_look(byte_link link, uint8_t *first);

#endif
