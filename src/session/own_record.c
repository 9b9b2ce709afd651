#include "session/own_record.h"

void own_record_note(own_record *record, const client *c, const chalk_played_shot *played) {
    record_writer *writer = &record->writer;
    const play_table *t = &c->table;
    const chalk_match *match = &t->state.match;
    const bool is_news = match->move != record->last.move;
    const bool is_another_match = c->status != CLIENT_AT_TABLE || !t->state.has_begun ||
                                  (is_news && record->last.winner != CHALK_NOBODY) ||
                                  match->game != record->last.game;
    if (is_another_match || t->seat == CHALK_NOBODY) {
        record_writer_close(writer);
    } else if (!record_writer_is_open(writer) &&
               (played || (is_news && chalk_match_is_at_stake(&record->last)))) {
        record_writer_open(writer, &record->store, t->name, &record->last);
    }
    if (record_writer_is_open(writer) && is_news) {
        record_writer_set_players(writer, t->state.players[0].name, t->state.players[1].name);
        record_writer_add(writer, &record->store, match, played);
    }
    record->last = *match;
}
