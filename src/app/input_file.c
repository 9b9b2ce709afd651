#include "app/input_file.h"

#include "app/commands.h"
#include "app/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64 * 1024
};

static bool read_stream(input_file *file, FILE *stream, size_t most) {
    for (size_t capacity = 0; file->size == capacity && capacity < most;) {
        capacity = 2 * capacity + FIRST_CAPACITY < most ? 2 * capacity + FIRST_CAPACITY : most;
        char *bytes = realloc(file->bytes, capacity);
        if (!bytes) {
            return false;
        }
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
    }
    return !ferror(stream);
}

bool input_file_read(input_file *file, const char *path, size_t most) {
    const bool is_standard = strcmp(path, "-") == 0;
    *file = (input_file){.name = is_standard ? "standard input" : path};
    FILE *stream = is_standard ? stdin : fopen(path, "rb");
    if (is_standard) {
        os_set_binary(stdin);
    }
    const bool was_read = stream && read_stream(file, stream, most);
    if (!was_read) {
        complain("%s: cannot be read: %s", file->name, strerror(errno));
        free(file->bytes);
    }
    if (stream && !is_standard) {
        fclose(stream);
    }
    return was_read;
}
