#include "session/own_record.h"

#include "format/record.h"

#include <stdlib.h>
#include <string.h>

/* Takes over the line. */
static bool append(const own_record *record, char *line) {
    const bool is_kept = line && record->store.append(record->store.self, record->name, line);
    free(line);
    return is_kept;
}

static void add_move(own_record *record, const play_table *t, const chalk_played_shot *played) {
    const char *const names[] = {t->state.players[0].name, t->state.players[1].name};
    record->was_renamed |=
        strcmp(names[0], record->players[0]) != 0 || strcmp(names[1], record->players[1]) != 0;
    append(record, chalk_record_move(&t->state.match, played, record->was_renamed ? names : NULL));
}

static void begin(own_record *record, const play_table *t) {
    const char *const names[] = {t->state.players[0].name, t->state.players[1].name};
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        memcpy(record->players[seat], names[seat], NAME_SIZE);
    }
    record->was_renamed = false;
    record->store.choose_name(record->store.self, record->name);
    if (!append(record, chalk_record_header(&record->last, t->name, names)) ||
        !append(record, chalk_record_move(&record->last, NULL, NULL))) {
        record->name[0] = '\0'; /* the next shot tries again */
    }
}

void own_record_note(own_record *record, const client *c, const chalk_played_shot *played) {
    const play_table *t = &c->table;
    const chalk_match *match = &t->state.match;
    const bool is_news = match->move != record->last.move;
    const bool is_another_match = c->status != CLIENT_AT_TABLE || !t->state.has_begun ||
                                  (is_news && record->last.winner != CHALK_NOBODY) ||
                                  match->game != record->last.game;
    if (is_another_match || t->seat == CHALK_NOBODY) {
        record->name[0] = '\0';
    } else if (!record->name[0] &&
               (played || (is_news && chalk_match_is_at_stake(&record->last)))) {
        begin(record, t);
    }
    if (record->name[0] && is_news) {
        add_move(record, t, played);
    }
    record->last = *match;
}
