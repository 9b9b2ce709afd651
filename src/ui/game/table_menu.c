/* The menu at a table: aids, help, conceding and leaving. */
#include "ui/game/parts.h"

#include "ui/menu/form.h"

enum {
    WIDTH = 440,
    CONCEDING_WIDTH = 520,
    QUESTION_HEIGHT = 130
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
    if (may_concede && entry(g, &column, "Concede…")) {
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

static bool plays_on(gui *g, rect *row) {
    return gui_dialog_button(g, row, (button){.label = "Play on"}) || gui_take_key(g, SDLK_ESCAPE);
}

bool run_conceding(gui *g, client *c) {
    const chalk_match *match = &c->state.match;
    rect area = gui_dialog(g, CONCEDING_WIDTH, QUESTION_HEIGHT);
    gui_dialog_heading(g, &area, "Concede?");
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    if (plays_on(g, &row)) {
        return false;
    }
    char label[CHALK_LABEL_SIZE];
    chalk_text_format(label, sizeof label, "Concede this %s", match->game->rack_name);
    if (!table_is_between_racks(&c->state) &&
        gui_dialog_button(g, &row, (button){.label = label})) {
        client_ask(c, MESSAGE_CONCEDE_RACK);
        return false;
    }
    if (match->race_to > 0 && gui_dialog_button(g, &row, (button){.label = "Concede the match"})) {
        client_ask(c, MESSAGE_CONCEDE);
        return false;
    }
    return true;
}

game_outcome run_leaving(game_screen *screen, gui *g) {
    rect area = gui_dialog(g, WIDTH, QUESTION_HEIGHT);
    gui_dialog_heading(g, &area, "Leave, and concede?");
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    const bool stays = plays_on(g, &row);
    const bool leaves = gui_dialog_button(g, &row, (button){.label = "Leave"});
    screen->dialog = stays || leaves ? DIALOG_NONE : screen->dialog;
    return leaves ? GAME_LEAVES : GAME_STAYS;
}
