/* A file named on the command line, where "-" is standard input. */
#ifndef APP_INPUT_FILE_H
#define APP_INPUT_FILE_H

#include "format/record.h"

typedef struct input_file {
    const char *name; /* for messages */
    char *bytes;      /* with a terminator, for the caller to free */
    size_t size;
} input_file;

/* What messages call it. */
const char *input_name(const char *path);

/* Reads up to `most` bytes. On failure it says why, and leaves nothing to free. */
bool input_file_read(input_file *file, const char *path, size_t most, chalk_error *error);

/* NULL, and why, if it cannot be read or is refused. */
chalk_scene *input_scene(const char *path, chalk_error *error);
chalk_record *input_record(const char *path, chalk_error *error);

#endif
