#define _POSIX_C_SOURCE 200809L /* NOLINT: the name that the C library asks for */

#include "app/os.h"

#include <SDL.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <windows.h>
#define mkdir(path, mode) mkdir(path)
#define fsync _commit
#define rename(from, to) (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : -1)
#else
#define O_BINARY 0
#endif

enum {
    PRIVATE_MODE = 0600,
    USUAL_MODE = 0666,
    FOLDER_MODE = 0777
};

file_path path_from(const char *format, ...) {
    file_path path;
    va_list values;
    va_start(values, format);
    vsnprintf(path.text, sizeof path.text, format, values);
    va_end(values);
    return path;
}

/* `variable` and `usual` are where the XDG convention has it. */
static file_path user_folder(const char *variable, const char *usual) {
#if defined(_WIN32) || defined(__APPLE__)
    (void)variable;
    (void)usual;
    char *own = SDL_GetPrefPath("", "chalkline");
    const file_path path = path_from("%s", own ? own : "");
    SDL_free(own);
    return path;
#else
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && *chosen) {
        return path_from("%s/chalkline/", chosen);
    }
    return home && *home ? path_from("%s/%s/chalkline/", home, usual) : (file_path){""};
#endif
}

file_path os_data_folder(const char *name) {
    const file_path data = user_folder("XDG_DATA_HOME", ".local/share");
    return data.text[0] ? path_from("%s%s", data.text, name) : data;
}

file_path os_settings_folder(void) {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

bool os_make_folder(const char *path) {
    file_path part = path_from("%s", path);
    for (char *end = part.text; *end; end++) {
        if (end > part.text && *end == '/') {
            *end = '\0';
            mkdir(part.text,
                  FOLDER_MODE); /* if this matters, the last one fails too and says why */
            *end = '/';
        }
    }
    return mkdir(path, FOLDER_MODE) == 0 || errno == EEXIST;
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

static bool write_all(int file, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(file, text, left);
        if (written <= 0) {
            return false;
        }
        text += written;
        left -= (size_t)written;
    }
    return true;
}

bool os_replace_file(const char *path, const char *text, file_care care) {
    const file_path beside = path_from("%s.%08x", path, (unsigned)os_seed());
    const int file = open(beside.text, O_WRONLY | O_CREAT | O_EXCL | O_BINARY,
                          care == FILE_PRIVATE ? PRIVATE_MODE : USUAL_MODE);
    if (file < 0) {
        return false;
    }
    const bool is_written = write_all(file, text) && (care != FILE_DURABLE || fsync(file) == 0);
    if (close(file) == 0 && is_written && rename(beside.text, path) == 0) {
        return true;
    }
    const int cause = errno;
    remove(beside.text);
    errno = cause;
    return false;
}

/* The length of the file up to its last newline, or −1. */
static off_t whole_length(int file) {
    char block[512];
    for (off_t end = lseek(file, 0, SEEK_END); end != 0;) {
        const off_t start = end > (off_t)sizeof block ? end - (off_t)sizeof block : 0;
        if (end < 0 || lseek(file, start, SEEK_SET) < 0 ||
            read(file, block, (size_t)(end - start)) != end - start) {
            return -1;
        }
        for (; end > start; end--) {
            if (block[end - start - 1] == '\n') {
                return end;
            }
        }
    }
    return 0;
}

bool os_append_line(const char *path, const char *line) {
    const int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_BINARY, USUAL_MODE);
    if (file < 0) {
        return false;
    }
    const off_t length = whole_length(file);
    const bool is_written = length >= 0 &&
                            (length == lseek(file, 0, SEEK_END) || ftruncate(file, length) == 0) &&
                            write_all(file, line);
    return close(file) == 0 && is_written;
}

FILE *os_hold_file(const char *path) {
    const int file = open(path, O_RDWR | O_CREAT | O_BINARY, PRIVATE_MODE);
#ifdef _WIN32
    const bool is_held = file >= 0 && _locking(file, _LK_NBLCK, 1) == 0;
#else
    const bool is_held = file >= 0 && fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
#endif
    FILE *stream = is_held ? fdopen(file, "r+b") : NULL;
    if (!stream && file >= 0) {
        close(file);
    }
    return stream;
}

double os_file_age(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? difftime(time(NULL), status.st_mtime) : INFINITY;
}

void os_set_binary(FILE *file) {
#ifdef _WIN32
    _setmode(_fileno(file), _O_BINARY);
#else
    (void)file;
#endif
}
