/* Two links joined in memory, for a server and a client on one thread. */
#ifndef NET_MEMORY_LINK_H
#define NET_MEMORY_LINK_H

#include "protocol/link.h"

#include <stdbool.h>

/* Returns false if memory runs out. */
bool memory_link_join(byte_link *first, byte_link *second);

#endif
