#include "app/scene_files.h"

#include "app/input_file.h"
#include "app/os.h"
#include "text/text.h"

#include <SDL.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool save(const char *path, const char *text, chalk_error *error) {
    const bool is_saved = os_replace_file(path, text, FILE_DURABLE);
    if (!is_saved) {
        chalk_text_format(error->text, sizeof error->text, "cannot be written: %s",
                          strerror(errno));
    }
    return is_saved;
}

static bool exists(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file) {
        fclose(file);
    }
    return file || errno != ENOENT;
}

static void discard(const char *path) {
    remove(path);
}

static void note_name(void *context, const char *name) {
    shelf_listing *l = context;
    shelf_name *names =
        shelf_is_scene_name(name) ? realloc(l->names, (l->count + 1) * sizeof *names) : NULL;
    if (names) {
        l->names = names;
        SDL_strlcpy(names[l->count++].text, name, SHELF_NAME_SIZE);
    }
}

static int by_name(const void *a, const void *b) {
    return SDL_strcasecmp(((const shelf_name *)a)->text, ((const shelf_name *)b)->text);
}

static void list(const char *folder, shelf_listing *listing) {
    shelf_listing_free(listing);
    os_list_folder(folder, note_name, listing);
    if (listing->count > 0) {
        qsort(listing->names, listing->count, sizeof *listing->names, by_name);
    }
}

void scene_files_open(scene_shelf *shelf, const char *folder) {
    *shelf = (scene_shelf){
        .open = input_scene, .save = save, .exists = exists, .discard = discard, .list = list};
    const file_path usual = os_data_folder("scenes");
    if (folder || usual.text[0]) {
        SDL_snprintf(shelf->folder, sizeof shelf->folder, "%s/", folder ? folder : usual.text);
        os_make_folder(shelf->folder); /* if this fails, saving will say why */
    }
    char when[SHELF_NAME_SIZE];
    os_timestamp(when, sizeof when);
    chalk_text_format(shelf->rescue.text, sizeof shelf->rescue.text,
                      SHELF_RESCUE_PREFIX "%s-%04x.json", when, (unsigned)(os_seed() & 0xFFFF));
}
