/* The clock, chance, names and signals: what the rest of the program is handed. */
#ifndef APP_OS_H
#define APP_OS_H

#include "app/os_files.h"

/* Seconds since some fixed moment. */
double os_now(void);

/* Differs from call to call and from run to run. Not for secrets. */
uint64_t os_seed(void);

/* The present time in UTC, as 20261225-061500. */
void os_timestamp(char *text, size_t size);

/* The local time so many seconds ago, as 2026-12-25 06:15. */
void os_local_time(double seconds_ago, char *text, size_t size);

/* The account's name, or "Player". */
const char *os_user_name(void);

void os_machine_name(char *text, size_t size);

/* After this, a file that outgrows its limit fails to be written, instead of ending the program. */
void os_survive_file_limits(void);

/* After this, Ctrl+C and SIGTERM only make os_was_interrupted true. */
void os_catch_interrupts(void);
bool os_was_interrupted(void);

#endif
