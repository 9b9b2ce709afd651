/* Keeps a server's folder under a size, by removing the records of finished matches, oldest first.
 * A match is finished once no server's note of the seats leads to its record. */
#ifndef STORE_FOLDER_CAP_H
#define STORE_FOLDER_CAP_H

#include "store/storage.h"

/* A record is written a moment before the note that leads to it, so one this young is left. */
#define CAP_LEAST_AGE_S 10.0

/* It reads the whole folder, so it is slow. Returns whether the folder is now within the cap. */
bool folder_cap_apply(const storage *s, const char *folder, uint64_t most_bytes);

#endif
