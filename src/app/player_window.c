#include "app/player_window.h"

#include "app/commands.h"

#include <string.h>

void player_window_free(player_window *w) {
    game_screen_free(&w->game);
    memset(w, 0, sizeof *w);
}

static bool run_table(player_window *w, gui *g, session *s, connection *link,
                      char title[NOTICE_SIZE]) {
    client *c = &link->client;
    w->game.is_hosted_here = s->place.is_hosted_here;
    w->game.is_private = session_is_private(s);
    w->game.is_one_of_two = s->mode == MENU_LOCAL;
    memcpy(w->game.invitation, s->invitation, NOTICE_SIZE);
    const game_outcome outcome = game_screen_run(&w->game, g, c);
    chalk_text_format(title, NOTICE_SIZE, "chalkline - %s - %s",
                      c->seat == CHALK_NOBODY ? c->name : c->state.players[c->seat].name,
                      game_screen_summary(c));
    if (outcome == GAME_LEAVES) {
        connection_leave(link);
    }
    return outcome == GAME_STAYS || (outcome == GAME_LEAVES && c->browses);
}

static bool run_lobby(player_window *w, gui *g, connection *link, const char *address) {
    const lobby_outcome outcome = lobby_screen_run(&w->lobby, g, &link->client, address);
    if (outcome == LOBBY_JOINS) {
        connection_join(link, &w->lobby.request);
    }
    return outcome != LOBBY_LEAVES;
}

static void notice_change(player_window *w, gui *g, const client *c, const char *address) {
    if (c->status == CLIENT_ENDED) {
        complain("%s", c->notice);
    } else if (w->shown == CLIENT_CONNECTING && address) {
        preferences_note_address(g->preferences, address);
    } else if (w->shown == CLIENT_AT_TABLE) {
        player_window_free(w);
    }
    if (c->status != CLIENT_JOINING && w->shown != CLIENT_JOINING) {
        gui_focus_first(g);
    }
    w->shown = c->status;
}

bool player_window_run(player_window *w, gui *g, session *s, int player, char title[NOTICE_SIZE]) {
    connection *link = &s->players[player];
    const client *c = &link->client;
    char address[ADDRESS_SIZE];
    net_write_address(&s->place.address, address, sizeof address);
    if (c->status != w->shown) {
        notice_change(w, g, c, s->place.is_hosted_here ? NULL : address);
    }
    if (c->status == CLIENT_AT_TABLE) {
        return run_table(w, g, s, link, title);
    }
    if (c->status == CLIENT_ENDED) {
        return !notice_screen_run(g, c->state.match.game ? "Disconnected" : "Could not join",
                                  c->notice, (button){.label = "Back"});
    }
    if (c->status != CLIENT_CONNECTING && c->browses) {
        chalk_text_format(title, NOTICE_SIZE, "chalkline - lobby");
        return run_lobby(w, g, link, address);
    }
    char text[NOTICE_SIZE];
    chalk_text_format(text, sizeof text, "Calling %s.", address);
    return !notice_screen_run(g, "Connecting…", text, (button){.label = "Cancel"});
}
