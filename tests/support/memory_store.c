#include "support/memory_store.h"

#include "text/text.h"

#include <stdlib.h>
#include <string.h>

memory_file *memory_file_named(memory_store *store, const char *name) {
    memory_file *file = &store->files[strtoul(name, NULL, 10) % MEMORY_STORE_FILES];
    chalk_text_format(file->name, sizeof file->name, "%s", name);
    return file;
}

static void choose_name(void *self, char name[STORE_NAME_SIZE]) {
    chalk_text_format(name, STORE_NAME_SIZE, "%d", ((memory_store *)self)->named_count++);
}

static bool append(void *self, const char *name, const char *line) {
    memory_store *store = self;
    memory_file *file = memory_file_named(store, name);
    if (store->has_crashed) {
        return false;
    }
    const char *last_newline = file->record ? strrchr(file->record, '\n') : NULL;
    const size_t kept = last_newline ? (size_t)(last_newline - file->record) + 1 : 0;
    const size_t size = store->crash || store->is_full
                            ? (size_t)(store->torn_share * (double)strlen(line))
                            : strlen(line);
    char *longer = realloc(file->record, kept + size + 1);
    if (!longer) {
        abort();
    }
    file->record = longer;
    memcpy(longer + kept, line, size);
    longer[kept + size] = '\0';
    if (store->crash) {
        store->has_crashed = true;
        store->crash(store->context);
        store->crash = NULL;
    }
    return size == strlen(line);
}

static bool read_record(void *self, const char *name, uint64_t from, char *bytes, size_t *size) {
    const char *record = memory_file_named(self, name)->record;
    const size_t length = record ? strlen(record) : 0;
    size_t count = 0;
    for (; count < *size && from + count < length; count++) {
        bytes[count] = record[from + count];
        if (bytes[count] == MEMORY_ZERO_BYTE) {
            bytes[count] = '\0';
        }
    }
    *size = count;
    return true;
}

static void set_aside(void *self, const char *name) {
    memory_file_named(self, name)->is_aside = true;
}

static double idle_s(void *self, const char *seats_name, const char *record_name) {
    (void)seats_name;
    return memory_file_named(self, record_name)->idle_s;
}

static bool keep_seats(void *self, const char *name, const char *text) {
    memory_store *store = self;
    memory_file *file = memory_file_named(store, name);
    if (store->has_crashed || store->is_full) {
        return false;
    }
    free(file->seats);
    file->seats = text ? chalk_text_copy(text) : NULL;
    return true;
}

match_store memory_store_calls(memory_store *store) {
    return (match_store){.choose_name = choose_name,
                         .append = append,
                         .read = read_record,
                         .set_aside = set_aside,
                         .keep_seats = keep_seats,
                         .idle_s = idle_s,
                         .self = store};
}

void memory_store_free(memory_store *store) {
    for (int i = 0; i < MEMORY_STORE_FILES; i++) {
        free(store->files[i].record);
        free(store->files[i].seats);
    }
}
