#include "screens/session_screen.h"

#include "gui/form.h"
#include "screens/game/prompt.h"
#include "screens/invitation_card.h"

#include <string.h>

void session_screen_free(session_screen *screen) {
    game_screen_free(&screen->game);
    result_card_free(&screen->card);
    memset(screen, 0, sizeof *screen);
}

static table_command run_game(session_screen *screen, gui *g, session *s, const client *c) {
    const match_venue venue = {.invitation = session_invitation(s, c->request.table),
                               .takes_new_names = has_features(c->server_features, FEATURE_RENAME),
                               .is_hosted_here = s->place.is_hosted_here,
                               .is_kept = session_is_kept(s),
                               .is_private = session_is_private(s),
                               .is_one_of_two = s->plan.kind == SESSION_TWO_WINDOWS,
                               .is_shared_window = s->plan.kind == SESSION_ONE_WINDOW};
    return game_screen_run(&screen->game, g, &c->table, &venue);
}

static bool is_table_covered(const play_area *play, const gui *g) {
    return g->dialog.is_open || play->math || play->review.is_active;
}

static bool run_table(session_screen *screen, gui *g, session *s, connection *link,
                      char title[NOTICE_SIZE]) {
    const play_table *t = &link->client.table;
    const card_subject subject = {t, &s->result,
                                  .is_shared_window = s->plan.kind == SESSION_ONE_WINDOW};
    chalk_text_format(title, NOTICE_SIZE, "chalkline - %s - %s",
                      t->seat == CHALK_NOBODY ? t->viewer : t->state.players[t->seat].name,
                      table_summary(t));
    if (!result_card_begin(&screen->card, g, &subject)) {
        return true;
    }
    table_command command = run_game(screen, g, s, &link->client);
    const play_area *play = &screen->game.play;
    const card_outcome outcome =
        is_table_covered(play, g) ? CARD_STAYS
                                  : result_card_run(&screen->card, g, &subject, play->view.frame);
    if (outcome == CARD_LEAVES || command.kind == COMMAND_LEAVE) {
        connection_leave(link);
        return outcome != CARD_LEAVES && link->client.lobby.is_home;
    }
    if (outcome == CARD_ASKS_REMATCH) {
        command = (table_command){.kind = COMMAND_READY};
    }
    session_command(s, link, &command);
    return command.kind != COMMAND_STEP_AWAY;
}

static bool run_lobby(lobby_screen *lobby, gui *g, connection *link, const char *address) {
    const lobby_outcome outcome = lobby_screen_run(lobby, g, &link->client, address);
    if (outcome == LOBBY_JOINS) {
        connection_join(link, &lobby->request);
    } else if (outcome == LOBBY_TURNS_PAGE) {
        client_turn_page(&link->client, lobby->first_table);
    }
    return outcome != LOBBY_LEAVES;
}

static void notice_change(session_screen *screen, gui *g, const client *c, const char *address) {
    if (c->status == CLIENT_ENDED) {
        g->context->services->complain("%s", c->notice);
    } else if (screen->shown == CLIENT_CONNECTING && address) {
        settings_note_address(&g->context->settings, address);
    } else if (screen->shown == CLIENT_AT_TABLE) {
        session_screen_free(screen);
    }
    if (c->status == CLIENT_AT_TABLE && is_in_browser(g->context->services) && address &&
        !g->context->settings.name[0]) {
        toast_say(&g->context->toast, "You are %s. You can change that in the menu.",
                  c->table.viewer);
    }
    if (c->status != CLIENT_JOINING && screen->shown != CLIENT_JOINING) {
        gui_focus_first(g);
    }
    screen->shown = c->status;
}

/* Two players in this program sit down within a few frames, and nobody need watch that. */
static bool is_setting_up(const session *s) {
    const client *first = &s->players[0].client;
    const client *second = &s->players[1].client;
    return session_is_private(s) && first->status != CLIENT_ENDED &&
           second->status == CLIENT_CONNECTING;
}

bool session_screen_run(session_screen *screen, gui *g, session *s, int window,
                        char title[NOTICE_SIZE]) {
    if (s->plan.kind == SESSION_SERVE) {
        const invitation to_lobby = session_invitation(s, NULL);
        return serving_dialog_run(g, &to_lobby);
    }
    connection *link = session_player_in(s, window);
    const client *c = &link->client;
    char address[ADDRESS_SIZE];
    net_write_address(&s->place.address, address, sizeof address);
    if (is_setting_up(s)) {
        return true;
    }
    if (c->status != screen->shown) {
        notice_change(screen, g, c, s->place.is_hosted_here ? NULL : address);
    }
    if (c->status == CLIENT_AT_TABLE) {
        return run_table(screen, g, s, link, title);
    }
    if (c->status == CLIENT_ENDED) {
        return !form_notice(g, c->table.state.match.game ? "Disconnected" : "Could not join",
                            c->notice, "Back");
    }
    if (c->status != CLIENT_CONNECTING && c->lobby.is_home) {
        chalk_text_format(title, NOTICE_SIZE, "chalkline - lobby");
        return run_lobby(&screen->lobby, g, link, address);
    }
    char text[NOTICE_SIZE];
    chalk_text_format(text, sizeof text, "Trying to reach %s.", address);
    return !form_notice(g, "Connecting…", text, "Cancel");
}
