#include "app/own_record.h"

#include <stdlib.h>

/* Takes over the line. */
static bool append(const own_record *record, char *line) {
    const bool is_kept = line && record->store.append(record->store.self, record->name, line);
    free(line);
    return is_kept;
}

static void begin(own_record *record, const client *c) {
    const char *const names[] = {c->state.players[0].name, c->state.players[1].name};
    record->store.choose_name(record->store.self, record->name);
    if (!append(record, chalk_record_header(&record->last, c->request.table, names)) ||
        !append(record, chalk_record_move(&record->last, NULL))) {
        record->name[0] = '\0'; /* the next shot tries again */
    }
}

static void note_move(void *context, const client *c, const chalk_played_shot *played) {
    own_record *record = context;
    const chalk_match *match = &c->state.match;
    const bool is_news = match->move != record->last.move;
    const bool is_another_match = c->status != CLIENT_AT_TABLE || !c->state.has_begun ||
                                  (is_news && record->last.winner != CHALK_NOBODY) ||
                                  match->game != record->last.game;
    if (is_another_match || c->seat == CHALK_NOBODY) {
        record->name[0] = '\0';
    } else if (!record->name[0] && played) {
        begin(record, c);
    }
    if (record->name[0] && is_news) {
        append(record, chalk_record_move(match, played));
    }
    record->last = *match;
}

void own_record_follow(own_record *record, client *c) {
    if (record->store.append) {
        c->witness = note_move;
        c->witness_context = record;
    }
}
