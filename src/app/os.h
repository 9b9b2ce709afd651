/* The clock, chance, folders and signals: what the rest of the program is handed. */
#ifndef APP_OS_H
#define APP_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Seconds since some fixed moment. */
double os_now(void);

/* Differs from call to call and from run to run. Not for secrets. */
uint64_t os_seed(void);

/* The present time in UTC, as 20261225-061500. */
void os_timestamp(char *text, size_t size);

/* The account's name, or "Player". */
const char *os_user_name(void);

/* Makes a folder and those above it. On failure errno says why. */
bool os_make_folder(const char *path);

/* Writes beside the file and then renames, so that a failure, which errno explains, leaves the old
 * one whole. */
bool os_replace_file(const char *path, const void *bytes, size_t size);

/* Calls `visit` with the name of everything in the folder. */
void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context);

/* Stops the system from changing the bytes that are read. */
void os_set_binary(FILE *file);

/* After this, Ctrl+C and SIGTERM only make os_was_interrupted true. */
void os_catch_interrupts(void);
bool os_was_interrupted(void);

#endif
