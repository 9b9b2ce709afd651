#include "store/head_to_head.h"

#include <stdlib.h>
#include <string.h>

/* A step ends at whichever comes first. */
enum {
    RECORDS_PER_STEP = 16,
    BYTES_PER_STEP = 2 * 1024 * 1024
};

static bool has_players(const chalk_record *record, const char *first, const char *second) {
    return strcmp(record->heading.players[0], first) == 0 &&
           strcmp(record->heading.players[1], second) == 0;
}

win_count wins_in_record(const chalk_record *record, const rivalry *between) {
    const chalk_match *first = &record->entries[0].match;
    const chalk_match *last = &record->entries[record->entry_count - 1].match;
    const bool is_in_order = has_players(record, between->players[0], between->players[1]);
    const bool is_swapped = has_players(record, between->players[1], between->players[0]);
    win_count wins = {0};
    if (!(is_in_order || is_swapped) ||
        chalk_usual_game(last->game) != chalk_usual_game(between->game)) {
        return wins;
    }
    for (chalk_seat seat = CHALK_FIRST_SEAT; seat < CHALK_NOBODY; seat++) {
        const chalk_seat player = is_in_order ? seat : chalk_other_seat(seat);
        /* A record that takes over from another starts with that one's racks. */
        if (last->racks[seat] > first->racks[seat]) {
            wins.racks[player] = last->racks[seat] - first->racks[seat];
        }
        wins.matches[player] = last->winner == seat;
    }
    return wins;
}

void head_to_head_begin(head_to_head *h, const storage *s, const rivalry *between) {
    head_to_head_free(h);
    *h = (head_to_head){.storage = s, .between = *between};
    h->files = record_files_list(s);
    h->endings = calloc(h->files.count + 1, sizeof *h->endings);
    if (!h->endings) {
        head_to_head_free(h);
    }
}

void head_to_head_free(head_to_head *h) {
    free(h->files.items);
    free(h->endings);
    *h = (head_to_head){0};
}

/* Returns false if it was there already. */
static bool add_ending(head_to_head *h, uint64_t ending) {
    for (size_t i = 0; i < h->ending_count; i++) {
        if (h->endings[i] == ending) {
            return false;
        }
    }
    h->endings[h->ending_count++] = ending;
    return true;
}

static void count_record(head_to_head *h, const chalk_record *record) {
    const win_count wins = wins_in_record(record, &h->between);
    const bool has_wins = wins.racks[0] || wins.racks[1] || wins.matches[0] || wins.matches[1];
    const chalk_match *last = &record->entries[record->entry_count - 1].match;
    if (!has_wins || !add_ending(h, chalk_match_situation(last))) {
        return;
    }
    for (int player = 0; player < CHALK_SEATS; player++) {
        h->wins.racks[player] += wins.racks[player];
        h->wins.matches[player] += wins.matches[player];
    }
}

void head_to_head_step(head_to_head *h) {
    size_t bytes = 0;
    for (int i = 0; i < RECORDS_PER_STEP && bytes < BYTES_PER_STEP && !head_to_head_is_counted(h);
         i++) {
        chalk_record *record =
            record_file_read_ends(h->storage, &h->files.items[h->files_read++], &bytes);
        if (record) {
            count_record(h, record);
        }
        chalk_record_destroy(record);
    }
}
