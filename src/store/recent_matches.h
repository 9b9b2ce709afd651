/* The records in the user's data folder, newest first. */
#ifndef STORE_RECENT_MATCHES_H
#define STORE_RECENT_MATCHES_H

#include "protocol/message.h"
#include "store/storage.h"

enum {
    MOST_RECENT_MATCHES = 30,
    RECORD_FILE_NAME_SIZE = 64
};

typedef struct recent_match {
    char file_name[RECORD_FILE_NAME_SIZE];
    char title[NOTICE_SIZE], detail[NOTICE_SIZE];
} recent_match;

typedef struct recent_matches {
    recent_match items[MOST_RECENT_MATCHES];
    int count;
} recent_matches;

/* Leaves out those in which no shot was played. */
void recent_matches_find(recent_matches *list, const storage *s);
file_path recent_match_path(const recent_match *match, const storage *s);

#endif
