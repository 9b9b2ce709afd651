/* A match by turns, between its players' visits: what is stored of it, and how it stands. */
#include "server/table.h"

#include "format/to_json.h"

static json_t *progress_json(const player_info *player) {
    return json_pack("{sI sb}", "seen", (json_int_t)player->seen_move, "ready", player->is_ready);
}

/* A record is passed round, so it has only an invited table's label. */
json_t *table_note_turns(const game_table *table, json_t *note) {
    const player_info *players = table->state.players;
    if (is_invited_table(table->key)) {
        note = chalk_json_set(note, "table", json_string(table->key));
    }
    if (table->state.is_by_turns) {
        note = chalk_json_set(
            note, "by_turns",
            json_pack("[oo]", progress_json(&players[0]), progress_json(&players[1])));
    }
    return note;
}

static void restore_progress(player_info *player, const json_t *progress, uint32_t last_move) {
    const json_int_t seen = json_integer_value(json_object_get(progress, "seen"));
    player->seen_move = seen >= 0 && seen < last_move ? (uint32_t)seen : last_move;
    player->is_ready = json_is_true(json_object_get(progress, "ready"));
}

void table_restore_turns(game_table *table, const json_t *note, const chalk_record *record) {
    table_state *state = &table->state;
    const char *key = json_string_value(json_object_get(note, "table"));
    const json_t *turns = json_object_get(note, "by_turns");
    if (key && is_invited_table(key)) {
        chalk_text_format(table->key, sizeof table->key, "%s", key);
    }
    if (!json_is_array(turns)) {
        return;
    }
    state->is_by_turns = true;
    table->needs |= FEATURE_TURNS;
    for (size_t seat = 0; seat < CHALK_SEATS; seat++) {
        player_info *player = &state->players[seat];
        restore_progress(player, json_array_get(turns, seat), state->match.move);
        player->is_ready &= table_is_between_racks(state); /* the note may be a move behind */
    }
    for (size_t i = 0; i < record->entry_count; i++) {
        const chalk_record_entry *entry = &record->entries[i];
        table_remember(table, &entry->match, entry->has_shot ? &entry->played.shot : NULL);
    }
}

/* A player who shoots and leaves at once is told where the shot will leave them. */
seat_standing table_standing(const game_table *table, const uint8_t token[TOKEN_BYTES]) {
    const chalk_seat seat = table ? table_seat_of(table, token) : CHALK_NOBODY;
    if (seat == CHALK_NOBODY) {
        return (seat_standing){.kind = STANDING_NO_SEAT};
    }
    table_state settled = table->state;
    if (settled.is_moving) {
        settled.match = table->running.outcome;
    }
    return standing_of(&settled, seat);
}
