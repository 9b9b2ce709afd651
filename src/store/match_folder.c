#include "store/match_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)STAMP_SIZE <= (int)STORE_NAME_SIZE, "a stamp names a match");

static file_path path_of(const match_folder *folder, const char *name, const char *ending) {
    return path_from("%s/%s%s", folder->path.text, name, ending);
}

/* Warns once for each run of failures. */
static bool report(match_folder *folder, bool has_worked) {
    if (!has_worked && !folder->is_failing) {
        folder->storage->warn("warning: matches cannot be kept in %s: %s. Play goes on.",
                              folder->path.text, strerror(errno));
    }
    folder->is_failing = !has_worked;
    return has_worked;
}

/* Nothing that a player typed goes into a file's name. */
static void choose_name(void *self, char name[STORE_NAME_SIZE]) {
    ((match_folder *)self)->storage->stamp(name);
}

static bool append(void *self, const char *name, const char *line) {
    match_folder *folder = self;
    return report(folder,
                  folder->storage->append_line(path_of(folder, name, RECORD_ENDING).text, line));
}

static bool read_record(void *self, const char *name, uint64_t from, char *bytes, size_t *size) {
    const match_folder *folder = self;
    if (folder->storage->read_at(path_of(folder, name, RECORD_ENDING).text, from, bytes, size)) {
        return true;
    }
    *size = 0;
    return errno == ENOENT;
}

static void set_aside(void *self, const char *name) {
    match_folder *folder = self;
    const file_path path = path_of(folder, name, RECORD_ENDING);
    const file_path aside = path_of(folder, name, RECORD_ENDING DAMAGED_ENDING);
    if (folder->storage->rename(path.text, aside.text)) {
        folder->storage->warn("warning: a record was damaged or too large. Its match goes on in a "
                              "copy of its good moves, and it is kept as %s",
                              aside.text);
    }
}

static double idle_s(void *self, const char *seats_name, const char *record_name) {
    const match_folder *folder = self;
    const storage *s = folder->storage;
    const double age = fmin(s->age(path_of(folder, seats_name, folder->seats_ending).text),
                            s->age(path_of(folder, record_name, RECORD_ENDING).text));
    return isfinite(age) ? fmax(age, 0) : 0;
}

static char *load_seats(const match_folder *folder, const char *path) {
    blob content;
    return folder->storage->read(path, SEATS_MAX_BYTES, &content) ? content.bytes : NULL;
}

/* The system keeps what a killed process has written, and waiting for the disk would delay every
 * table. */
static bool keep_seats(void *self, const char *name, const char *text) {
    match_folder *folder = self;
    if (folder->saved) {
        return report(folder, saved_game_keep_seats(folder->saved, text));
    }
    if (!folder->seats_ending[0]) {
        return true;
    }
    const file_path path = path_of(folder, name, folder->seats_ending);
    if (!text) {
        return folder->storage->remove(path.text);
    }
    return report(folder, folder->storage->replace(path.text, text, FILE_PRIVATE));
}

match_store match_folder_open(match_folder *folder, const storage *s, const char *path,
                              uint16_t port) {
    *folder = (match_folder){
        .storage = s, .path = path ? path_from("%s", path) : storage_folder(s, MATCH_FOLDER_NAME)};
    if (!folder->path.text[0]) {
        s->warn("warning: matches are not kept: there is no home folder (serve also takes --data)");
        return (match_store){0};
    }
    if (port != 0) {
        chalk_text_format(folder->seats_ending, sizeof folder->seats_ending, ".port-%d.seats",
                          port);
    }
    report(folder, s->make_folder(folder->path.text));
    return (match_store){.choose_name = choose_name,
                         .append = append,
                         .read = read_record,
                         .set_aside = set_aside,
                         .keep_seats = keep_seats,
                         .idle_s = idle_s,
                         .self = folder};
}

typedef struct {
    const match_folder *folder;
    server *server;
    double now;
} resumption;

static void resume_one(void *context, const char *file_name) {
    const resumption *r = context;
    const size_t length = strcspn(file_name, ".");
    if (length >= STORE_NAME_SIZE || strcmp(file_name + length, r->folder->seats_ending) != 0) {
        return;
    }
    char name[STORE_NAME_SIZE];
    chalk_text_format(name, sizeof name, "%.*s", (int)length, file_name);
    const file_path path = path_of(r->folder, file_name, "");
    char *seats = load_seats(r->folder, path.text);
    chalk_error error = {"it cannot be read"};
    if (!seats || !server_resume(r->server, name, seats, r->now, &error)) {
        r->folder->storage->warn("warning: %s was not resumed: %s", path.text, error.text);
    }
    free(seats);
}

void match_folder_resume(const match_folder *folder, server *s, double now) {
    if (folder->seats_ending[0]) {
        folder->storage->list(folder->path.text, resume_one, &(resumption){folder, s, now});
    }
}
