/* The menu at a table: aids, help, conceding and leaving. */
#include "ui/game/parts.h"

#include "ui/menu/form.h"

enum {
    WIDTH = 440,
    ENTRY_HEIGHT = 52
};

static bool entry(gui *g, rect *column, const char *label, const char *detail) {
    return gui_button(g, cut_top(column, detail ? ENTRY_HEIGHT : FORM_BUTTON_HEIGHT, SPACING - 2),
                      (button){.label = label, .detail = detail});
}

static void run_aid(gui *g, rect *column, client *c) {
    const int own = (int)c->state.players[c->seat].aid;
    const int wanted = form_cycle(g, cut_top(column, FORM_FIELD_HEIGHT, SPACING),
                                  "Your aiming aid, which your opponent can see",
                                  aid_label((aim_aid)own), own, (int)c->state.most_aid + 1);
    if (wanted != own) {
        client_set_aid(c, (aim_aid)wanted);
    }
}

game_outcome run_table_menu(game_screen *screen, gui *g, client *c) {
    const chalk_match *match = &c->state.match;
    const bool is_player = c->seat != CHALK_NOBODY;
    const bool may_concede = is_player && c->state.has_begun && !chalk_match_is_decided(match);
    const bool may_return = is_player && !screen->is_private &&
                            (chalk_match_is_at_stake(match) || c->playback.is_active);
    rect column = gui_dialog(
        g, WIDTH, 272 + (is_player ? 70 : 0) + (may_concede ? 46 : 0) + (may_return ? 58 : 0));
    char heading[NOTICE_SIZE];
    describe_options(table_options_of(&c->state), heading, sizeof heading);
    gui_dialog_heading(g, &column, heading);
    if (entry(g, &column, "Back to the table", NULL) || gui_take_key(g, SDLK_ESCAPE) ||
        gui_take_key(g, SDLK_F10)) {
        open_game_dialog(screen, g, DIALOG_NONE);
    }
    if (is_player) {
        run_aid(g, &column, c);
    }
    if (entry(g, &column, "Controls", NULL)) {
        open_game_dialog(screen, g, DIALOG_HELP);
    }
    if (entry(g, &column, "Settings", NULL)) {
        open_game_dialog(screen, g, DIALOG_SETTINGS);
    }
    if (may_concede &&
        entry(g, &column, match->race_to > 0 ? "Concede the match" : "Concede this one", NULL)) {
        open_game_dialog(screen, g, DIALOG_CONCEDE);
    }
    if (may_return && entry(g, &column, "Step away",
                            screen->is_hosted_here ? "Play stops for both, until you host again"
                                                   : "Your opponent may claim after a minute")) {
        return GAME_STEPS_AWAY;
    }
    const char *cost =
        screen->is_hosted_here ? "The game ends for both players" : "The table goes on without you";
    if (entry(g, &column, "Leave the table", may_return ? "This concedes" : cost)) {
        return GAME_LEAVES;
    }
    return GAME_STAYS;
}

bool run_concede_dialog(gui *g, client *c) {
    rect area = gui_dialog(g, WIDTH, 130);
    gui_dialog_heading(g, &area,
                       c->state.match.race_to > 0 ? "Concede the match?" : "Concede this one?");
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    const bool plays_on =
        gui_dialog_button(g, &row, (button){.label = "Play on"}) || gui_take_key(g, SDLK_ESCAPE);
    const bool concedes = gui_dialog_button(g, &row, (button){.label = "Concede"});
    if (concedes) {
        client_ask(c, MESSAGE_CONCEDE);
    }
    return !plays_on && !concedes;
}
