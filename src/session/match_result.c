#include "session/match_result.h"

#include <stdlib.h>
#include <string.h>

/* A player's own record of a match is in one more piece for each time that they came back to it. */
enum {
    MOST_RECORDS_TRIED = 12
};

void match_result_free(match_result *result) {
    match_log_free(&result->log);
    head_to_head_free(&result->head_to_head);
}

static bool is_of_table(const match_result *result, const record_file *file, const play_table *t) {
    size_t size = 0;
    chalk_record *ends = record_file_read_ends(result->storage, file, &size);
    const bool is_same = ends && strcmp(ends->heading.table_name, t->name) == 0 &&
                         (strcmp(ends->heading.players[0], t->state.players[0].name) == 0 ||
                          strcmp(ends->heading.players[1], t->state.players[1].name) ==
                              0); /* one may have changed */
    chalk_record_destroy(ends);
    return is_same;
}

static void extend_from(match_result *result, const record_file *file) {
    chalk_error error;
    chalk_record *record =
        storage_read_record(result->storage, record_file_path(result->storage, file).text, &error);
    if (record) {
        match_log_extend_back(&result->log, record);
    }
    chalk_record_destroy(record);
}

/* For a player who has come back to a match. */
static void find_earlier_moves(match_result *result, const play_table *t) {
    if (result->resumed.name[0]) {
        extend_from(result, &result->resumed);
        return;
    }
    const record_files files = record_files_list(result->storage);
    for (size_t i = 0;
         i < files.count && i < MOST_RECORDS_TRIED && match_log_starts_late(&result->log); i++) {
        if (is_of_table(result, &files.items[i], t)) {
            extend_from(result, &files.items[i]);
        }
    }
    free(files.items);
}

void match_result_note(match_result *result, const play_table *t, const chalk_played_shot *played) {
    match_log *log = &result->log;
    const bool is_player = t->seat != CHALK_NOBODY;
    match_log_add(log, &t->state.match, played);
    if (is_player && log->count == 1 && match_log_starts_late(log)) {
        find_earlier_moves(result, t);
    }
    head_to_head_free(&result->head_to_head);
    if (!chalk_match_is_decided(&t->state.match)) {
        return;
    }
    result->stats = match_stats_of(log->entries, log->count);
    if (is_player) {
        rivalry between = {.game = t->state.match.game};
        for (int seat = 0; seat < CHALK_SEATS; seat++) {
            memcpy(between.players[seat], t->state.players[seat].name, NAME_SIZE);
        }
        head_to_head_begin(&result->head_to_head, result->storage, &between);
    }
}

bool match_result_is_shown(const match_result *result, const play_table *t) {
    const match_log *log = &result->log;
    return chalk_match_is_decided(&t->state.match) && log->count > 0 &&
           log->entries[log->count - 1].match.move == t->state.match.move;
}
