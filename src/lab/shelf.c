#include "lab/shelf.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NUMBERED = 9999
};

static const char extension[] = ".json";

const char *shelf_without_folder(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    }
    return name;
}

bool shelf_is_scene_name(const char *name) {
    const char *dot = strrchr(name, '.');
    size_t i = 0;
    while (dot && extension[i] && tolower((unsigned char)dot[i]) == extension[i]) {
        i++;
    }
    return dot && !extension[i] && !dot[i];
}

shelf_path shelf_path_of(const scene_shelf *shelf, const char *name) {
    shelf_path path;
    const bool is_bare = shelf_without_folder(name) == name;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", is_bare ? shelf->folder : "",
                                name, shelf_is_scene_name(name) ? "" : extension);
    return length < SHELF_PATH_SIZE ? path : (shelf_path){""};
}

shelf_name shelf_free_name(const scene_shelf *shelf, const char *stem) {
    shelf_name name;
    int number = 1;
    do {
        snprintf(name.text, sizeof name.text, "%s %d", stem, number);
    } while (shelf->exists(shelf_path_of(shelf, name.text).text) && number++ < MOST_NUMBERED);
    return name;
}

void shelf_listing_free(shelf_listing *listing) {
    free(listing->names);
    *listing = (shelf_listing){0};
}
