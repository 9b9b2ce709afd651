#include "store/folder_cap.h"

#include "store/match_folder.h"

#include <jansson.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_MAX_BYTES = 4096
};

typedef struct {
    char name[STORE_NAME_SIZE];
    uint64_t size;
    double age_s;
} stored_record;

typedef struct {
    const storage *storage;
    const char *folder;
    uint64_t size; /* of every file */
    stored_record *records;
    size_t count, capacity;
    json_t *in_play;   /* the names of records, as an object's keys */
    bool is_uncertain; /* which are in play */
} folder_survey;

static file_path record_path(const folder_survey *f, const char *name) {
    return path_from("%s/%s%s", f->folder, name, RECORD_ENDING);
}

static chalk_record_heading heading_of(const folder_survey *f, const char *name) {
    char text[HEADER_MAX_BYTES];
    size_t size = sizeof text;
    chalk_record_reader reader = {0};
    if (f->storage->read_at(record_path(f, name).text, 0, text, &size)) {
        const char *end = memchr(text, '\n', size);
        chalk_record_entry no_move;
        chalk_error error;
        chalk_record_read_line(&reader, text, end ? (size_t)(end - text) : 0, &no_move, &error);
    }
    return reader.heading;
}

/* With all its earlier parts. */
static void mark_in_play(folder_survey *f, const char *name) {
    char part[CHALK_RECORD_NAME_SIZE];
    chalk_text_format(part, sizeof part, "%s", name);
    while (chalk_is_record_name(part) && !json_object_get(f->in_play, part) && !f->is_uncertain) {
        f->is_uncertain = json_object_set_new(f->in_play, part, json_true()) != 0;
        const chalk_record_heading heading = heading_of(f, part);
        memcpy(part, heading.continues, sizeof part);
    }
}

static void read_note(folder_survey *f, const char *path) {
    blob text;
    if (!f->storage->read(path, SEATS_MAX_BYTES, &text)) {
        f->is_uncertain |= errno != ENOENT; /* its table may just have closed */
        return;
    }
    json_t *note = json_loadb(text.bytes, text.size, 0, NULL);
    const char *name = json_string_value(json_object_get(note, "record"));
    if (name) {
        mark_in_play(f, name);
    }
    json_decref(note);
    free(text.bytes);
}

static void add_record(folder_survey *f, const stored_record *record) {
    if (f->count == f->capacity) {
        const size_t capacity = 2 * f->capacity + 1;
        stored_record *records = realloc(f->records, capacity * sizeof *records);
        if (!records) {
            return;
        }
        f->records = records;
        f->capacity = capacity;
    }
    f->records[f->count++] = *record;
}

static void survey_file(void *context, const char *file_name) {
    folder_survey *f = context;
    const file_path path = path_from("%s/%s", f->folder, file_name);
    stored_record record = {.size = f->storage->size(path.text)};
    const size_t stem_length = strcspn(file_name, ".");
    chalk_text_format(record.name, sizeof record.name, "%.*s", (int)stem_length, file_name);
    f->size += record.size;
    if (strstr(file_name, SEATS_ENDING)) {
        read_note(f, path.text);
    } else if (strcmp(file_name + stem_length, RECORD_ENDING) == 0 &&
               chalk_is_record_name(record.name)) {
        record.age_s = f->storage->age(path.text);
        add_record(f, &record);
    }
}

static int oldest_first(const void *a, const void *b) {
    const double first = ((const stored_record *)a)->age_s;
    const double second = ((const stored_record *)b)->age_s;
    return (first < second) - (first > second);
}

static void remove_oldest(folder_survey *f, uint64_t most_bytes) {
    qsort(f->records, f->count, sizeof *f->records, oldest_first);
    for (size_t i = 0; i < f->count && f->size > most_bytes; i++) {
        const stored_record *record = &f->records[i];
        if (record->age_s >= CAP_LEAST_AGE_S && !json_object_get(f->in_play, record->name) &&
            f->storage->remove(record_path(f, record->name).text)) {
            f->size -= record->size;
        }
    }
}

bool folder_cap_apply(const storage *s, const char *folder, uint64_t most_bytes) {
    folder_survey f = {.storage = s, .folder = folder, .in_play = json_object()};
    s->list(folder, survey_file, &f);
    /* A note that is being replaced can be missing from a listing, but hardly from two. */
    if (f.size > most_bytes) {
        f.size = f.count = 0;
        s->list(folder, survey_file, &f);
    }
    if (f.size > most_bytes && f.count > 0 && !f.is_uncertain) {
        remove_oldest(&f, most_bytes);
    }
    json_decref(f.in_play);
    free(f.records);
    return f.size <= most_bytes;
}
