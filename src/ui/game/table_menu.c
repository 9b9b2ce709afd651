/* The menu at a table: aids, help, conceding and leaving. */
#include "ui/game/parts.h"

#include "ui/menu/form.h"

enum {
    WIDTH = 440
};

static bool entry(gui *g, rect *column, const char *label) {
    return gui_button(g, cut_top(column, FORM_BUTTON_HEIGHT, SPACING - 2),
                      (button){.label = label});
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
    const bool is_at_stake = is_player && (chalk_match_is_at_stake(match) || c->playback.is_active);
    const bool may_return = is_at_stake && !screen->is_private;
    rect column = gui_dialog(
        g, WIDTH, 260 + (is_player ? 70 : 0) + (may_concede ? 46 : 0) + (may_return ? 46 : 0));
    char heading[NOTICE_SIZE];
    describe_options(table_options_of(&c->state), heading, sizeof heading);
    gui_dialog_heading(g, &column, heading);
    if (entry(g, &column, "Back to the table") || gui_take_key(g, SDLK_ESCAPE) ||
        gui_take_key(g, SDLK_F10)) {
        open_game_dialog(screen, g, DIALOG_NONE);
    }
    if (is_player) {
        run_aid(g, &column, c);
    }
    if (entry(g, &column, "Controls")) {
        open_game_dialog(screen, g, DIALOG_HELP);
    }
    if (entry(g, &column, "Settings")) {
        open_game_dialog(screen, g, DIALOG_SETTINGS);
    }
    if (may_concede &&
        entry(g, &column, match->race_to > 0 ? "Concede the match" : "Concede this one")) {
        open_game_dialog(screen, g, DIALOG_CONCEDE);
    }
    if (may_return && entry(g, &column,
                            screen->is_hosted_here ? "Step away, until you host again"
                                                   : "Step away, and keep the seat")) {
        return GAME_STEPS_AWAY;
    }
    if (entry(g, &column, "Leave the table")) {
        open_game_dialog(screen, g, is_at_stake ? DIALOG_LEAVE : DIALOG_NONE);
        return is_at_stake ? GAME_STAYS : GAME_LEAVES;
    }
    return GAME_STAYS;
}

game_outcome run_giving_up(game_screen *screen, gui *g, client *c) {
    const bool leaves = screen->dialog == DIALOG_LEAVE;
    rect area = gui_dialog(g, WIDTH, 130);
    const char *question = c->state.match.race_to > 0 ? "Concede the match?" : "Concede this one?";
    gui_dialog_heading(g, &area, leaves ? "Leave, and concede?" : question);
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    const bool plays_on =
        gui_dialog_button(g, &row, (button){.label = "Play on"}) || gui_take_key(g, SDLK_ESCAPE);
    const bool gives_up =
        gui_dialog_button(g, &row, (button){.label = leaves ? "Leave" : "Concede"});
    if (gives_up && !leaves) {
        client_ask(c, MESSAGE_CONCEDE);
    }
    screen->dialog = plays_on || gives_up ? DIALOG_NONE : screen->dialog;
    return gives_up && leaves ? GAME_LEAVES : GAME_STAYS;
}
