#define _POSIX_C_SOURCE 200809L /* NOLINT: the name that the C library asks for */

#include "app/os.h"

#include "protocol/message.h"
#include "rules/random.h"

#include <SDL.h>

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#ifdef _WIN32
#include <direct.h>
#include <fcntl.h>
#include <io.h>
#define mkdir(path, mode) _mkdir(path)
#define gmtime_r(time, parts) gmtime_s(parts, time)
#include <windows.h>
#define fsync _commit
#define rename(from, to) (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1)
#else
#include <unistd.h>
#endif

/* A signal handler has nowhere else to write. */
static volatile sig_atomic_t interrupted;

double os_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

uint64_t os_seed(void) {
    chalk_random random = {(uint64_t)time(NULL)};
    random.state = chalk_random_next(&random) ^ SDL_GetPerformanceCounter();
    random.state = chalk_random_next(&random) ^ (uintptr_t)&random;
    return chalk_random_next(&random);
}

void os_timestamp(char *text, size_t size) {
    const time_t now = time(NULL);
    struct tm parts = {0};
    gmtime_r(&now, &parts);
    strftime(text, size, "%Y%m%d-%H%M%S", &parts);
}

const char *os_user_name(void) {
    const char *name = getenv("USER") ? getenv("USER") : getenv("USERNAME");
    return name && !name_fault(name) ? name : "Player";
}

bool os_make_folder(const char *path) {
    char *part = SDL_strdup(path);
    for (char *end = part; end && *end; end++) {
        if (end > part && *end == '/') {
            *end = '\0';
            mkdir(part, 0777); /* if this matters, the last one fails too and says why */
            *end = '/';
        }
    }
    SDL_free(part);
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool os_replace_file(const char *path, const void *bytes, size_t size) {
    char *beside = NULL;
    FILE *file = SDL_asprintf(&beside, "%s.%08x", path, (unsigned)os_seed()) > 0
                     ? fopen(beside, "wb")
                     : NULL;
    const bool is_written = file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                            fsync(fileno(file)) == 0;
    const bool is_replaced = file && fclose(file) == 0 && is_written && rename(beside, path) == 0;
    const int cause = errno;
    if (file && !is_replaced) {
        remove(beside);
    }
    SDL_free(beside);
    errno = cause;
    return is_replaced;
}

void os_list_folder(const char *path, void (*visit)(void *context, const char *name),
                    void *context) {
    DIR *folder = opendir(path);
    if (folder) {
        for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            visit(context, entry->d_name);
        }
        closedir(folder);
    }
}

void os_set_binary(FILE *file) {
#ifdef _WIN32
    _setmode(_fileno(file), _O_BINARY);
#else
    (void)file;
#endif
}

static void note_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

void os_catch_interrupts(void) {
    signal(SIGINT, note_interrupt);
    signal(SIGTERM, note_interrupt);
}

bool os_was_interrupted(void) {
    return interrupted != 0;
}
