/* Where matches are kept: a record of each, and a note of who has the seats at each table. */
#ifndef SERVER_MATCH_STORE_H
#define SERVER_MATCH_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    STORE_NAME_SIZE = 48
};

/* All the calls are NULL to keep nothing. What they have written outlasts the program at once. */
typedef struct match_store {
    void (*choose_name)(void *self, char name[STORE_NAME_SIZE]);
    /* It must first cut off any torn line at the record's end. */
    bool (*append)(void *self, const char *name, const char *line);
    /* `size` goes in as the room, and comes out less only at the record's end. A record that is
     * missing is empty. */
    bool (*read)(void *self, const char *name, uint64_t from, char *bytes, size_t *size);
    /* Keeps a damaged record under another name, for its owner to look at. */
    void (*set_aside)(void *self, const char *name);
    /* Replaces the note all at once, or with NULL removes it. */
    bool (*keep_seats)(void *self, const char *name, const char *text);
    /* Seconds since either of these was written; 0 if that is not known. */
    double (*idle_s)(void *self, const char *seats_name, const char *record_name);
    /* The store's own work, which never blocks. Returns when it next has some. May be NULL. */
    double (*step)(void *self, double now);
    void *self;
} match_store;

#endif
