/* Keeps a server's matches in one folder. If it cannot, it warns and play goes on. */
#ifndef STORE_MATCH_FOLDER_H
#define STORE_MATCH_FOLDER_H

#include "server/server.h"
#include "store/saved_game.h"

#define MATCH_FOLDER_NAME "matches"
#define RECORD_ENDING ".jsonl"
#define DAMAGED_ENDING ".damaged"

enum {
    SEATS_MAX_BYTES = 64 * 1024
};

typedef struct match_folder {
    const storage *storage;
    file_path path;
    char seats_ending[24];   /* empty if seats are not kept here */
    const saved_game *saved; /* which then keeps them in its own file; or NULL */
    bool is_failing;
} match_folder;

/* With no path, it uses the user's data folder. Seats are kept under the server's port, so that
 * servers can share a folder; with port 0 they are not kept here. */
match_store match_folder_open(match_folder *folder, const storage *s, const char *path,
                              uint16_t port);

/* Hands the server the matches that were being played when it last stopped. */
void match_folder_resume(const match_folder *folder, server *s, double now);

#endif
