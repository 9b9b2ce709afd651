/* Who sits at a table, and what they may ask of it. */
#include "server/table.h"

#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static void begin_match(game_table *table) {
    /* Moves count on, so that a command meant for the last match cannot count in this one. */
    const uint32_t last_move = table->state.match.move;
    table->state.match = chalk_match_begin(table->options->game, chalk_random_next(&table->random));
    table->state.match.move += last_move;
    table->state.players[CHALK_FIRST_SEAT].wants_rematch = false;
    table->state.players[CHALK_SECOND_SEAT].wants_rematch = false;
    table->record_name[0] = '\0';
    table->is_playing_shot = false;
}

game_table *table_create(const char *name, const server_options *options, uint64_t seed) {
    game_table *table = calloc(1, sizeof *table);
    if (!table || !stream_open(&table->stream, options->game)) {
        table_destroy(table);
        return NULL;
    }
    chalk_text_format(table->name, sizeof table->name, "%s", name);
    table->options = options;
    table->random = (chalk_random){seed};
    begin_match(table);
    return table;
}

void table_destroy(game_table *table) {
    if (table) {
        stream_close(&table->stream);
        free(table);
    }
}

void table_announce_state(game_table *table) {
    const message m = {.type = MESSAGE_STATE, .state = table->state};
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        if (table->seats[seat]) {
            channel_post(table->seats[seat], &m);
        }
    }
}

/* Two players may ask for one name, but the screen and the result must tell them apart. */
static void distinct_name(const char *wanted, const char *taken, char name[NAME_SIZE]) {
    static const char suffix[] = " (2)";
    char stem[NAME_SIZE - (sizeof suffix - 1)];
    chalk_text_format(name, NAME_SIZE, "%s", wanted);
    if (strcmp(name, taken) == 0) {
        chalk_text_format(stem, sizeof stem, "%s", wanted);
        chalk_text_format(name, NAME_SIZE, "%s%s", stem, suffix);
    }
}

chalk_seat table_seat(game_table *table, channel *player, const char *name, double now) {
    const chalk_seat seat = table->seats[CHALK_FIRST_SEAT] ? CHALK_SECOND_SEAT : CHALK_FIRST_SEAT;
    if (table->seats[seat]) {
        return CHALK_NOBODY;
    }
    player_info *info = &table->state.players[seat];
    player_info newcomer = {.is_present = true};
    distinct_name(name, table->state.players[chalk_other_seat(seat)].name, newcomer.name);
    /* Whoever left may come back to their match; anybody else starts a new one. */
    if (info->name[0] != '\0' && strcmp(info->name, newcomer.name) != 0) {
        begin_match(table);
        chalk_text_format(table->state.match.ruling.reason, CHALK_REASON_SIZE,
                          "%s took the empty seat, so a new match begins.", newcomer.name);
    }
    *info = newcomer;
    table->seats[seat] = player;

    channel_post(player,
                 &(message){.type = MESSAGE_WELCOME, .welcome = {seat, table->options->speed}});
    table_announce_state(table);
    table_catch_up(table, player, now);
    return seat;
}

void table_leave(game_table *table, chalk_seat seat) {
    table->seats[seat] = NULL;
    table->state.players[seat].is_present = false;
    table->state.players[seat].wants_rematch = false;
    table_announce_state(table);
}

bool table_is_deserted(const game_table *table) {
    return !table->seats[CHALK_FIRST_SEAT] && !table->seats[CHALK_SECOND_SEAT];
}

/* Why this seat may not act on the position that its command names, or NULL. */
static const char *turn_fault(const game_table *table, chalk_seat seat, uint32_t move) {
    const chalk_match *match = &table->state.match;
    if (table->is_playing_shot) {
        return "The balls are still moving.";
    }
    if (move != match->move) {
        return "The table has changed since that command was sent.";
    }
    if (match->position.turn != seat) {
        return match->position.turn == CHALK_NOBODY ? "The rack is over." : "It is not your turn.";
    }
    return table->seats[chalk_other_seat(seat)] ? NULL : "Your opponent is not at the table.";
}

static const char *shoot(game_table *table, chalk_seat seat, const message *m, double now) {
    const chalk_match *match = &table->state.match;
    const char *fault = turn_fault(table, seat, m->move);
    if (!fault) {
        fault = chalk_shot_fault(match->game, &match->position, &m->shoot);
    }
    if (!fault) {
        table_begin_shot(table, &m->shoot, now);
    }
    return fault;
}

static const char *choose(game_table *table, chalk_seat seat, const message *m) {
    const char *fault = turn_fault(table, seat, m->move);
    if (fault) {
        return fault;
    }
    if (!chalk_match_choose(&table->state.match, m->choose, chalk_random_next(&table->random))) {
        return "That choice is not on offer.";
    }
    table_record_position(table);
    table_announce_state(table);
    return NULL;
}

static const char *ask_for_rematch(game_table *table, chalk_seat seat, const message *m) {
    chalk_match *match = &table->state.match;
    if (match->position.winner == CHALK_NOBODY || m->move != match->move) {
        return "The rack is not over.";
    }
    player_info *opponent = &table->state.players[chalk_other_seat(seat)];
    if (opponent->wants_rematch) {
        opponent->wants_rematch = false;
        chalk_match_next_rack(match, chalk_random_next(&table->random));
        table_record_position(table);
    } else {
        table->state.players[seat].wants_rematch = true;
    }
    table_announce_state(table);
    return NULL;
}

/* An aim changes nothing and the next replaces it, so a doubtful or queued one is just dropped. */
static void pass_on_aim(const game_table *table, chalk_seat seat, const message *m) {
    const chalk_match *match = &table->state.match;
    channel *opponent = table->seats[chalk_other_seat(seat)];
    if (opponent && opponent->outbox_size < MESSAGE_MAX_BYTES &&
        !turn_fault(table, seat, m->move) &&
        !chalk_shot_fault(match->game, &match->position, &m->aim.shot)) {
        channel_post(opponent, m);
    }
}

void table_command(game_table *table, chalk_seat seat, const message *m, double now) {
    const char *fault = NULL;
    switch (m->type) {
    case MESSAGE_AIM:
        pass_on_aim(table, seat, m);
        break;
    case MESSAGE_SHOOT:
        fault = shoot(table, seat, m, now);
        break;
    case MESSAGE_CHOOSE:
        fault = choose(table, seat, m);
        break;
    case MESSAGE_REMATCH:
        fault = ask_for_rematch(table, seat, m);
        break;
    default:
        fault = "The server does not know that command.";
        break;
    }
    if (fault) {
        message rejection = {.type = MESSAGE_REJECTED};
        chalk_text_format(rejection.notice, sizeof rejection.notice, "%s", fault);
        channel_post(table->seats[seat], &rejection);
    }
}
