/* The menu at a table: aids, help, conceding and leaving. */
#include "screens/game/parts.h"

#include "screens/menu/options_form.h"

enum {
    WIDTH = 440,
    CONCEDING_WIDTH = 520,
    QUESTION_HEIGHT = 130
};

static bool entry(gui *g, rect *column, const char *label) {
    return gui_button(g, cut_top(column, FORM_BUTTON_HEIGHT, SPACING - 2),
                      (button){.label = label});
}

static void run_aid(gui *g, rect *column, const play_table *table, table_command *command) {
    const int own = (int)table->state.players[table->seat].aid;
    const int wanted = form_cycle(g, cut_top(column, FORM_FIELD_HEIGHT, SPACING),
                                  "Your aiming aid, which your opponent can see",
                                  aid_label((aim_aid)own), own, (int)table->state.most_aid + 1);
    if (wanted != own) {
        *command = (table_command){COMMAND_SET_AID, .aid = (aim_aid)wanted};
    }
}

void run_table_menu(play_area *play, gui *g, const play_table *table, const match_venue *venue) {
    const chalk_match *match = &table->state.match;
    const bool is_player = table->seat != CHALK_NOBODY;
    const bool may_concede = is_player && table->state.has_begun && !chalk_match_is_decided(match);
    const bool is_at_stake =
        is_player && (chalk_match_is_at_stake(match) || table->playback.is_active);
    const bool may_return = is_at_stake && !venue->is_private;
    rect column = gui_dialog(
        g, WIDTH, 260 + (is_player ? 70 : 0) + (may_concede ? 46 : 0) + (may_return ? 46 : 0));
    char heading[NOTICE_SIZE];
    describe_options(table_options_of(&table->state), heading, sizeof heading);
    gui_dialog_heading(g, &column, heading);
    if (entry(g, &column, "Back to the table") || gui_take_key(g, KEY_ESCAPE) ||
        gui_take_key(g, KEY_F10)) {
        open_game_dialog(play, g, DIALOG_NONE);
    }
    if (is_player) {
        run_aid(g, &column, table, &play->command);
    }
    if (entry(g, &column, "Controls")) {
        open_game_dialog(play, g, DIALOG_HELP);
    }
    if (entry(g, &column, "Settings")) {
        open_game_dialog(play, g, DIALOG_SETTINGS);
    }
    if (may_concede && entry(g, &column, "Concede…")) {
        open_game_dialog(play, g, DIALOG_CONCEDE);
    }
    if (may_return && entry(g, &column,
                            venue->is_hosted_here ? "Step away, until you host again"
                                                  : "Step away, and keep the seat")) {
        play->command.kind = COMMAND_STEP_AWAY;
    }
    if (entry(g, &column, "Leave the table")) {
        open_game_dialog(play, g, is_at_stake ? DIALOG_LEAVE : DIALOG_NONE);
        if (!is_at_stake) {
            play->command.kind = COMMAND_LEAVE;
        }
    }
}

static bool plays_on(gui *g, rect *row) {
    return gui_dialog_button(g, row, (button){.label = "Play on"}) || gui_take_key(g, KEY_ESCAPE);
}

bool run_conceding(gui *g, const play_table *table, table_command *command) {
    const chalk_match *match = &table->state.match;
    rect area = gui_dialog(g, CONCEDING_WIDTH, QUESTION_HEIGHT);
    gui_dialog_heading(g, &area, "Concede?");
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    if (plays_on(g, &row)) {
        return false;
    }
    char label[CHALK_LABEL_SIZE];
    chalk_text_format(label, sizeof label, "Concede this %s", match->game->rack_name);
    if (!table_is_between_racks(&table->state) &&
        gui_dialog_button(g, &row, (button){.label = label})) {
        command->kind = COMMAND_CONCEDE_RACK;
        return false;
    }
    if (match->race_to > 0 && gui_dialog_button(g, &row, (button){.label = "Concede the match"})) {
        command->kind = COMMAND_CONCEDE;
        return false;
    }
    return true;
}

void run_leaving(play_area *play, gui *g) {
    rect area = gui_dialog(g, WIDTH, QUESTION_HEIGHT);
    gui_dialog_heading(g, &area, "Leave, and concede?");
    rect row = cut_bottom(&area, FORM_BUTTON_HEIGHT, 0);
    const bool stays = plays_on(g, &row);
    const bool leaves = gui_dialog_button(g, &row, (button){.label = "Leave"});
    if (stays || leaves) {
        play->dialog = DIALOG_NONE;
    }
    if (leaves) {
        play->command.kind = COMMAND_LEAVE;
    }
}
