#include "support/scratch.h"

#include "app/os.h"

#include <SDL.h>

file_path scratch_open(void) {
    char *base = SDL_GetBasePath();
    const file_path folder = path_from("%sscratch-%08x", base, (unsigned)os_seed());
    SDL_free(base);
    SDL_setenv("XDG_DATA_HOME", folder.text, 1);
    SDL_setenv("XDG_CONFIG_HOME", folder.text, 1);
    return folder;
}

static void remove_entry(void *context, const char *name) {
    const file_path path = path_from("%s/%s", (const char *)context, name);
    if (name[0] != '.') {
        scratch_close(&path);
    }
}

void scratch_close(const file_path *folder) {
    os_list_folder(folder->text, remove_entry, (void *)folder->text);
    remove(folder->text);
}
