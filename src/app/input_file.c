#include "app/input_file.h"

#include "app/os.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64 * 1024
};

static bool read_stream(input_file *file, FILE *stream, size_t most) {
    for (size_t capacity = 0; file->size == capacity && capacity < most;) {
        capacity = 2 * capacity + FIRST_CAPACITY < most ? 2 * capacity + FIRST_CAPACITY : most;
        char *bytes = realloc(file->bytes, capacity + 1);
        if (!bytes) {
            return false;
        }
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
        bytes[file->size] = '\0';
    }
    return !ferror(stream);
}

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool input_file_read(input_file *file, const char *path, size_t most, chalk_error *error) {
    const bool is_standard = strcmp(path, "-") == 0;
    *file = (input_file){.name = input_name(path)};
    FILE *stream = is_standard ? stdin : fopen(path, "rb");
    if (is_standard) {
        os_set_binary(stdin);
    }
    const bool was_read = stream && read_stream(file, stream, most);
    if (!was_read) {
        chalk_text_format(error->text, sizeof error->text, "cannot be read: %s", strerror(errno));
        free(file->bytes);
    }
    if (stream && !is_standard) {
        fclose(stream);
    }
    return was_read;
}

chalk_scene *input_scene(const char *path, chalk_error *error) {
    input_file file;
    /* One byte past the limit is enough to be refused. */
    if (!input_file_read(&file, path, CHALK_SCENE_MAX_BYTES + 1, error)) {
        return NULL;
    }
    chalk_scene *scene = chalk_scene_read(file.bytes, file.size, error);
    free(file.bytes);
    return scene;
}

chalk_record *input_record(const char *path, chalk_error *error) {
    input_file file;
    if (!input_file_read(&file, path, CHALK_RECORD_MAX_BYTES + 1, error)) {
        return NULL;
    }
    chalk_record *record = chalk_record_read(file.bytes, file.size, error);
    free(file.bytes);
    return record;
}
