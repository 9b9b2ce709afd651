#include "app/match_folder.h"

#include "app/commands.h"
#include "app/input_file.h"
#include "app/os.h"
#include "format/record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static file_path path_of(const match_folder *folder, const char *name, const char *ending) {
    return path_from("%s/%s%s", folder->path, name, ending);
}

/* Warns once for each run of failures. */
static bool report(match_folder *folder, bool has_worked) {
    if (!has_worked && !folder->is_failing) {
        complain("warning: matches cannot be kept in %s: %s. Play goes on.", folder->path,
                 strerror(errno));
    }
    folder->is_failing = !has_worked;
    return has_worked;
}

/* Nothing that a player typed goes into a file's name. */
static void choose_name(void *self, char name[STORE_NAME_SIZE]) {
    (void)self;
    char when[STORE_NAME_SIZE];
    os_timestamp(when, sizeof when);
    chalk_text_format(name, STORE_NAME_SIZE, "%s-%08x", when, (unsigned)os_seed());
}

static bool append(void *self, const char *name, const char *line) {
    return report(self, os_append_line(path_of(self, name, RECORD_ENDING).text, line));
}

static char *load_file(const char *path) {
    input_file file;
    chalk_error error;
    return input_file_read(&file, path, CHALK_RECORD_MAX_BYTES, &error) ? file.bytes : NULL;
}

static char *load(void *self, const char *name) {
    return load_file(path_of(self, name, RECORD_ENDING).text);
}

/* The system keeps what a killed process has written, and waiting for the disk would delay every
 * table. */
static bool keep_seats(void *self, const char *name, const char *text) {
    match_folder *folder = self;
    if (!folder->seats_ending[0]) {
        return true;
    }
    const file_path path = path_of(folder, name, folder->seats_ending);
    return text ? report(folder, os_replace_file(path.text, text, FILE_PRIVATE))
                : remove(path.text) == 0;
}

match_store match_folder_open(match_folder *folder, const char *path, uint16_t port) {
    const file_path usual = os_data_folder(MATCH_FOLDER_NAME);
    *folder = (match_folder){
        .path = path || usual.text[0] ? chalk_text_copy(path ? path : usual.text) : NULL};
    if (!folder->path) {
        complain(
            "warning: matches are not kept: there is no home folder (serve also takes --data)");
        return (match_store){0};
    }
    if (port != 0) {
        chalk_text_format(folder->seats_ending, sizeof folder->seats_ending, ".port-%d.seats",
                          port);
    }
    report(folder, os_make_folder(folder->path));
    return (match_store){choose_name, append, load, keep_seats, folder};
}

void match_folder_close(match_folder *folder) {
    free(folder->path);
    folder->path = NULL;
}

typedef struct {
    const match_folder *folder;
    server *server;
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
    char *seats = load_file(path.text);
    chalk_error error = {"it cannot be read"};
    if (!seats || !server_resume(r->server, name, seats, os_now(), &error)) {
        complain("warning: %s was not resumed: %s", path.text, error.text);
    }
    free(seats);
}

void match_folder_resume(const match_folder *folder, server *s) {
    if (folder->path && folder->seats_ending[0]) {
        os_list_folder(folder->path, resume_one, &(resumption){folder, s});
    }
}
