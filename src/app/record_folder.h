/* Keeps match records as files in one folder. If it cannot, it warns once and play goes on. */
#ifndef APP_RECORD_FOLDER_H
#define APP_RECORD_FOLDER_H

#include "server/server.h"

typedef struct record_folder {
    char *path;
    bool has_warned;
} record_folder;

/* With no path, it uses the user's data folder. */
record_store record_folder_open(record_folder *folder, const char *path);
void record_folder_close(record_folder *folder);

#endif
