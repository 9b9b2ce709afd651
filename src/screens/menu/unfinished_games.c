#include "screens/menu/unfinished_games.h"

#include "screens/menu/options_form.h"
#include "store/ticket.h"

#include <string.h>

static unfinished_game describe_seat(const seat_place *place) {
    unfinished_game game = {.saved_game = ""};
    char address[ADDRESS_SIZE];
    net_write_address(&place->address, address, sizeof address);
    chalk_text_format(game.title, sizeof game.title, "Your seat at \"%s\"", place->table);
    chalk_text_format(game.detail, sizeof game.detail, "As %s, on %s", place->name,
                      place->is_hosted_here ? "this machine" : address);
    return game;
}

static unfinished_game describe_saved(const saved_listing *saved, const storage *s) {
    unfinished_game game;
    char options[NOTICE_SIZE];
    char when[STAMP_SIZE];
    describe_listing((table_options){saved->game, saved->race_to, .most_aid = AID_PATH}, options,
                     sizeof options);
    s->local_time(saved->age_s, when, sizeof when);
    memcpy(game.saved_game, saved->name, STAMP_SIZE);
    chalk_text_format(game.title, sizeof game.title, "%s  %d – %d  %s", saved->players[0],
                      saved->racks[0], saved->racks[1], saved->players[1]);
    chalk_text_format(game.detail, sizeof game.detail, "%s  ·  %s", options, when);
    return game;
}

void unfinished_games_find(unfinished_games *games, const storage *s) {
    games->count = 0;
    seat_place place;
    if (ticket_find(s, &place)) {
        games->items[games->count++] = describe_seat(&place);
    }
    saved_listing saved[MOST_LISTED_GAMES];
    const int count = saved_games_list(s, saved);
    for (int i = 0; i < count; i++) {
        games->items[games->count++] = describe_saved(&saved[i], s);
    }
}

static void discard_seat(const storage *s) {
    seat_place place;
    if (ticket_find(s, &place)) {
        ticket seat;
        ticket_take(&seat, s, &place);
        ticket_delete(&seat);
    }
}

void unfinished_game_discard(const unfinished_game *game, const storage *s) {
    if (!game->saved_game[0]) {
        discard_seat(s);
        return;
    }
    saved_game saved;
    char why[NOTICE_SIZE];
    if (saved_game_take(&saved, s, game->saved_game, why)) {
        saved_game_delete(&saved);
    }
    saved_game_release(&saved);
}
