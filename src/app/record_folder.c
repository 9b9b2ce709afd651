#include "app/record_folder.h"

#include "app/commands.h"
#include "app/os.h"

#include <SDL.h>

#include <errno.h>
#include <string.h>

static void warn(record_folder *folder) {
    if (!folder->has_warned) {
        complain("warning: matches cannot be kept in %s: %s. Play goes on.", folder->path,
                 strerror(errno));
    }
    folder->has_warned = true;
}

/* Nothing that a player typed goes into a file's name. */
static void choose_name(void *self, char name[RECORD_NAME_SIZE]) {
    (void)self;
    char when[RECORD_NAME_SIZE];
    os_timestamp(when, sizeof when);
    chalk_text_format(name, RECORD_NAME_SIZE, "%s-%08x.jsonl", when, (unsigned)os_seed());
}

static void append(void *self, const char *name, const char *line) {
    record_folder *folder = self;
    char *path = NULL;
    FILE *file = SDL_asprintf(&path, "%s/%s", folder->path, name) > 0 ? fopen(path, "ab") : NULL;
    const bool written = file && fputs(line, file) >= 0;
    if ((file && fclose(file) != 0) || !written) {
        warn(folder);
    }
    SDL_free(path);
}

record_store record_folder_open(record_folder *folder, const char *path) {
    *folder = (record_folder){0};
    if (path) {
        SDL_asprintf(&folder->path, "%s", path);
    } else {
        folder->path = SDL_GetPrefPath("", "chalkline");
    }
    if (!folder->path) {
        complain("warning: matches are not kept, as there is no data folder: %s", SDL_GetError());
        return (record_store){0};
    }
    if (!os_make_folder(folder->path)) {
        warn(folder);
    }
    return (record_store){choose_name, append, folder};
}

void record_folder_close(record_folder *folder) {
    SDL_free(folder->path);
    folder->path = NULL;
}
