/* The lines of a match record. Each function returns one line, with its newline, for the caller
 * to free; or NULL if memory runs out. */
#ifndef FORMAT_RECORD_H
#define FORMAT_RECORD_H

#include "rules/match.h"

enum {
    CHALK_RECORD_VERSION = 1
};

char *chalk_record_header(const chalk_match *match, const char *table_name,
                          const char *const players[CHALK_SEATS]);

/* The match as it stands after a rack was set up or a choice was made. */
char *chalk_record_position(const chalk_match *match);

/* A shot, the legs that were streamed for it, and the match after its ruling. */
char *chalk_record_shot(const chalk_match *match, const chalk_shot *shot, const chalk_leg *legs,
                        size_t leg_count, double duration);

#endif
