/* Takes up a stored record again, whatever has happened to it. A whole one is carried on. Of any
 * other, the good lines are copied to a new record, so that nothing is ever appended behind damage.
 * It is read a line at a time, so its size costs no memory. */
#ifndef SERVER_RECORD_RESUME_H
#define SERVER_RECORD_RESUME_H

#include "server/record_writer.h"

typedef enum record_condition {
    RECORD_WHOLE,
    RECORD_TOO_LARGE, /* and copied, in parts */
    RECORD_DAMAGED,   /* and copied, as far as it could be read */
} record_condition;

/* What is known of a record from elsewhere. */
typedef struct record_clues {
    const char *name;
    const char *checkpoint; /* as its writer once gave it; or NULL */
    bool was_written;       /* so it is damaged if it has no moves */
} record_clues;

enum {
    RESUMED_MOVES = 128
};

/* Opens the writer at the last good move. Returns the latest moves, up to RESUMED_MOVES and without
 * their motion, for the caller to destroy; or NULL, and says why. */
chalk_record *record_resume(record_writer *w, const match_store *store, const record_clues *clues,
                            record_condition *condition, chalk_error *error);

#endif
