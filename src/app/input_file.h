/* A file named on the command line, where "-" is standard input. */
#ifndef APP_INPUT_FILE_H
#define APP_INPUT_FILE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct input_file {
    const char *name; /* for messages */
    char *bytes;      /* for the caller to free */
    size_t size;
} input_file;

/* Reads up to `most` bytes. On failure it complains, and leaves nothing to free. */
bool input_file_read(input_file *file, const char *path, size_t most);

#endif
