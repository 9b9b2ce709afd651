/* Folders and files, where the C library alone will not do. On failure errno says why. */
#ifndef APP_OS_FILES_H
#define APP_OS_FILES_H

#include "text/text.h"

#include <stdio.h>

enum {
    PATH_SIZE = 4096
};

/* Returned by value. Unlike text for people, it is kept byte for byte. */
typedef struct file_path {
    char text[PATH_SIZE];
} file_path;

file_path path_from(const char *format, ...) CHALK_PRINTF(1, 2);

/* A folder among the user's data, and the one for their settings; empty if they have no home.
 * Neither is made until os_make_folder. */
file_path os_data_folder(const char *name);
file_path os_settings_folder(void);

/* Makes a folder and those above it. */
bool os_make_folder(const char *path);

/* Calls `visit` with the name of everything in the folder. */
void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context);

typedef enum file_care {
    FILE_PRIVATE, /* only the user may read it */
    FILE_DURABLE, /* it is on the disk before this returns */
} file_care;

/* Writes beside the file and then renames, so that a failure leaves the old one whole. */
bool os_replace_file(const char *path, const char *text, file_care care);

/* First cuts off a last line that has no newline, as a crash or a full disk leaves. */
bool os_append_line(const char *path, const char *line);

/* Opens or creates a private file, and holds it until it is closed or the program ends. NULL if
 * another program holds it. */
FILE *os_hold_file(const char *path);

/* Seconds since it was last written, or INFINITY. */
double os_file_age(const char *path);

/* Stops the system from changing the bytes that are read. */
void os_set_binary(FILE *file);

#endif
