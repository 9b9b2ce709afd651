#include "store/recent_matches.h"

#include "store/match_folder.h"

#include "play/replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TRIED = 3 * MOST_RECENT_MATCHES
};

/* A record's name starts with its time, so the newest sort last. */
typedef struct {
    char names[MOST_TRIED + 1][RECORD_FILE_NAME_SIZE];
    int count;
} newest;

static void note_name(void *context, const char *name) {
    newest *n = context;
    const char *dot = strrchr(name, '.');
    if (!dot || strcmp(dot, RECORD_ENDING) != 0 || strlen(name) >= RECORD_FILE_NAME_SIZE) {
        return;
    }
    int place = n->count;
    for (; place > 0 && strcmp(n->names[place - 1], name) < 0; place--) {
        memcpy(n->names[place], n->names[place - 1], RECORD_FILE_NAME_SIZE);
    }
    memcpy(n->names[place], name, strlen(name) + 1);
    n->count += n->count < MOST_TRIED;
}

file_path recent_match_path(const recent_match *match, const storage *s) {
    return path_from("%s/%s", storage_folder(s, MATCH_FOLDER_NAME).text, match->file_name);
}

static void describe(recent_match *match, const storage *s, const chalk_record *record,
                     size_t shots) {
    const chalk_match *last = &record->entries[record->entry_count - 1].match;
    char when[32];
    s->local_time(s->age(recent_match_path(match, s).text), when, sizeof when);
    chalk_text_format(match->title, sizeof match->title, "%d – %d   %s v %s", last->racks[0],
                      last->racks[1], record->players[0], record->players[1]);
    char game[CHALK_LABEL_SIZE];
    chalk_describe_game(last->game, game);
    const char *state = chalk_match_is_at_stake(last) ? "  ·  unfinished" : "";
    chalk_text_format(match->detail, sizeof match->detail, "%s  ·  %s  ·  %zu shot%s%s", when, game,
                      shots, shots == 1 ? "" : "s",
                      record->damage.text[0] ? "  ·  cut off" : state);
}

void recent_matches_find(recent_matches *list, const storage *s) {
    newest n = {0};
    s->list(storage_folder(s, MATCH_FOLDER_NAME).text, note_name, &n);
    list->count = 0;
    for (int i = 0; i < n.count && list->count < MOST_RECENT_MATCHES; i++) {
        recent_match *match = &list->items[list->count];
        memcpy(match->file_name, n.names[i], RECORD_FILE_NAME_SIZE);
        chalk_error error;
        chalk_record *record = storage_read_record(s, recent_match_path(match, s).text, &error);
        const size_t shots = record ? replay_shots_until(record, record->entry_count - 1) : 0;
        if (shots > 0) {
            describe(match, s, record, shots);
            list->count++;
        }
        chalk_record_destroy(record);
    }
}
