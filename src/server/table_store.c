/* What outlasts the server: each match's record, and a note of its table's seats. The note is apart
 * so that the record, which people pass round, holds nothing secret. */
#include "server/table.h"

#include "format/to_json.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

enum {
    SEATS_VERSION = 1
};

static const match_store *store_of(const game_table *table) {
    return &table->services->options.store;
}

/* Takes over the line. */
static bool append(const game_table *table, char *line) {
    const match_store *store = store_of(table);
    const bool is_kept = line && store->append(store->self, table->record_name, line);
    free(line);
    return is_kept;
}

/* Every line has the whole match, so after a failure the next that is kept makes up for it. */
void table_record(game_table *table, const chalk_match *match, const chalk_played_shot *played) {
    const match_store *store = store_of(table);
    if (!store->append) {
        return;
    }
    if (!table->record_name[0]) {
        store->choose_name(store->self, table->record_name);
        table->has_header = table->are_seats_kept = false;
    }
    const char *const names[] = {table->state.players[0].name, table->state.players[1].name};
    if (!table->has_header) {
        table->was_renamed = false;
        table->has_header = append(table, chalk_record_header(match, table->name, names));
    }
    const bool is_kept =
        table->has_header &&
        append(table, chalk_record_move(match, played, table->was_renamed ? names : NULL));
    if (is_kept && !table->are_seats_kept) {
        table_keep_seats(table);
    }
    table->state.is_unrecorded = !is_kept || !table->are_seats_kept;
}

static json_t *digest_json(digest d) {
    char hex[2 * DIGEST_BYTES + 1];
    return json_string(sodium_bin2hex(hex, sizeof hex, d.bytes, DIGEST_BYTES));
}

static bool read_digest(const json_t *value, digest *d) {
    const char *hex = json_string_value(value);
    size_t size = 0;
    return hex &&
           sodium_hex2bin(d->bytes, DIGEST_BYTES, hex, strlen(hex), NULL, &size, NULL) == 0 &&
           size == DIGEST_BYTES;
}

static json_t *seats_json(const game_table *table) {
    json_t *seats = json_array();
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        const player_info *player = &table->state.players[seat];
        seats = chalk_json_append(
            seats, json_pack("{ss* si so}", "name", table->was_renamed ? player->name : NULL, "aid",
                             player->aid, "token_hash",
                             player->has_seat ? digest_json(table->tokens[seat]) : json_null()));
    }
    return json_pack(
        "{ss si ss si si so so so}", "format", "chalkline-seats", "version", SEATS_VERSION,
        "record", table->record_name, "most_aid", table->state.most_aid, "clock",
        table->state.clock_s, "salt", digest_json(table->salt), "password_hash",
        table->has_password ? digest_json(table->password) : json_null(), "seats", seats);
}

void table_keep_seats(game_table *table) {
    const match_store *store = store_of(table);
    if (!table->record_name[0] || !table->has_header) {
        return;
    }
    if (!table->seats_name[0]) {
        memcpy(table->seats_name, table->record_name, STORE_NAME_SIZE);
    }
    json_t *note = seats_json(table);
    char *text = json_dumps(note, 0);
    table->are_seats_kept = text && store->keep_seats(store->self, table->seats_name, text);
    free(text);
    json_decref(note);
}

void table_forget_seats(game_table *table) {
    const match_store *store = store_of(table);
    if (table->seats_name[0]) {
        store->keep_seats(store->self, table->seats_name, NULL);
    }
    table->seats_name[0] = table->record_name[0] = '\0';
}

/* A line counts only with its newline, since the next append cuts off one without. */
static chalk_record *load_record(const match_store *store, const char *name, chalk_error *error) {
    const bool is_a_name =
        strlen(name) < STORE_NAME_SIZE && name[strspn(name, "0123456789abcdef-")] == '\0';
    char *text = is_a_name ? store->load(store->self, name) : NULL;
    const char *last_newline = text ? strrchr(text, '\n') : NULL;
    chalk_text_format(error->text, sizeof error->text, "its record is missing or empty");
    chalk_record *record =
        last_newline ? chalk_record_read(text, (size_t)(last_newline - text), error) : NULL;
    free(text);
    return record;
}

static bool restore_seats(game_table *table, const json_t *note, const chalk_record *record,
                          double now) {
    table->has_password = read_digest(json_object_get(note, "password_hash"), &table->password);
    for (size_t seat = 0; seat < CHALK_SEATS; seat++) {
        const json_t *entry = json_array_get(json_object_get(note, "seats"), seat);
        const json_int_t aid = json_integer_value(json_object_get(entry, "aid"));
        player_info *player = &table->state.players[seat];
        const char *new_name = json_string_value(json_object_get(entry, "name"));
        table->was_renamed |= new_name != NULL;
        chalk_text_format(player->name, NAME_SIZE, "%s",
                          new_name ? new_name : record->players[seat]);
        player->has_seat = read_digest(json_object_get(entry, "token_hash"), &table->tokens[seat]);
        player->aid = aid >= 0 && aid <= table->state.most_aid ? (aim_aid)aid : AID_NONE;
        table->left_at[seat] = now;
    }
    return read_digest(json_object_get(note, "salt"), &table->salt) &&
           (table->has_password || json_is_null(json_object_get(note, "password_hash")));
}

static game_table *damaged(chalk_error *error) {
    chalk_text_format(error->text, sizeof error->text, "it is damaged, or from a newer chalkline");
    return NULL;
}

/* Gives the aid and the clock. The record's name lasts as long as the note. */
static bool read_note(json_t *note, const char **record_name, table_options *options) {
    int version = 0;
    int aid = 0;
    int clock_s = 0;
    if (json_unpack(note, "{si ss si si}", "version", &version, "record", record_name, "most_aid",
                    &aid, "clock", &clock_s) != 0) {
        return false;
    }
    *options = (table_options){.most_aid = (aim_aid)aid, .clock_s = clock_s};
    return version == SEATS_VERSION && aid >= AID_NONE && aid <= AID_PATH &&
           (clock_s == 0 || (clock_s >= LEAST_CLOCK_S && clock_s <= MOST_CLOCK_S));
}

static game_table *table_from_record(table_services *services, const chalk_record *record,
                                     table_options options) {
    const chalk_match *match = &record->entries[record->entry_count - 1].match;
    if (match->race_to > MOST_RACE) {
        return NULL;
    }
    options.game = match->game;
    options.race_to = match->race_to;
    game_table *table = table_create(services, record->table_name, options);
    if (table) {
        table->state.match = *match;
        table->state.has_begun = table->has_header = table->are_seats_kept = true;
        table->state.clock_left_s = options.clock_s;
    }
    return table;
}

static game_table *table_from_note(table_services *services, json_t *note, double now,
                                   chalk_error *error) {
    const char *record_name = NULL;
    table_options options;
    if (!read_note(note, &record_name, &options)) {
        return damaged(error);
    }
    chalk_record *record = load_record(&services->options.store, record_name, error);
    if (!record) {
        return NULL;
    }
    game_table *table = table_from_record(services, record, options);
    if (!table || !restore_seats(table, note, record, now)) {
        table_destroy(table);
        table = damaged(error);
    } else if (!record->damage.text[0]) {
        /* Nothing after a damaged line could be read, so play would go on in a new record. */
        chalk_text_format(table->record_name, STORE_NAME_SIZE, "%s", record_name);
    }
    chalk_record_destroy(record);
    return table;
}

game_table *table_restore(table_services *services, const char *name, const char *seats, double now,
                          chalk_error *error) {
    json_t *note = json_loads(seats, 0, NULL);
    game_table *table = table_from_note(services, note, now, error);
    json_decref(note);
    if (table) {
        chalk_text_format(table->seats_name, STORE_NAME_SIZE, "%s", name);
    }
    return table;
}
