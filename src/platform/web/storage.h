/* Named blobs in the browser's storage. What it will not take is kept for as long as the tab is
 * open, with one warning. */
#ifndef PLATFORM_WEB_STORAGE_H
#define PLATFORM_WEB_STORAGE_H

#include "store/storage.h"

storage web_storage(void);

/* What the user has yet to be told, or NULL. */
const char *web_storage_take_warning(void);

/* Takes over a file from the user's device, in place of the one before, and returns the path at
 * which it can be read. */
file_path web_storage_take_file(const char *name, blob content);

#endif
