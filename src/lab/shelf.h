/* Where scenes are kept. The program provides it, so that nothing below touches a file. */
#ifndef LAB_SHELF_H
#define LAB_SHELF_H

#include <chalkline/format.h>

enum {
    SHELF_PATH_SIZE = 4096,
    SHELF_NAME_SIZE = 256
};

#define SHELF_RESCUE_PREFIX "unsaved-"

typedef struct shelf_name {
    char text[SHELF_NAME_SIZE];
} shelf_name;

/* Starts as all zeros. */
typedef struct shelf_listing {
    shelf_name *names;
    size_t count;
} shelf_listing;

typedef struct scene_shelf {
    char folder[SHELF_PATH_SIZE]; /* for a name without one; it ends with its separator */
    shelf_name rescue;            /* where unsaved work is kept, in case the program is stopped */

    chalk_scene *(*open)(const char *path, chalk_error *error);
    /* On failure, whatever was at the path is still there. */
    bool (*save)(const char *path, const char *text, chalk_error *error);
    bool (*exists)(const char *path);
    void (*discard)(const char *path);
    /* Replaces the listing by the folder's scenes, in order of name. */
    void (*list)(const char *folder, shelf_listing *listing);
} scene_shelf;

typedef struct shelf_path {
    char text[SHELF_PATH_SIZE];
} shelf_path;

/* A name without a folder is on the shelf, and one without ".json" gets it. */
shelf_path shelf_path_of(const scene_shelf *shelf, const char *name);

/* The stem with the lowest number that no scene on the shelf has. */
shelf_name shelf_free_name(const scene_shelf *shelf, const char *stem);

void shelf_listing_free(shelf_listing *listing);

const char *shelf_without_folder(const char *path);
bool shelf_is_scene_name(const char *name);

#endif
