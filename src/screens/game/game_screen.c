/* A match: the play area, and what only a match has. */
#include "screens/game/parts.h"

#include "screens/invitation_card.h"
#include "screens/menu/settings_dialog.h"
#include "text/text.h"

static void run_ready(play_area *play, gui *g, rect *bar, const play_table *table) {
    if (table->seat == CHALK_NOBODY || !play_opponent(table)->has_seat ||
        table->state.players[table->seat].is_ready) {
        return;
    }
    const char *label = chalk_match_is_decided(&table->state.match) ? "Rematch" : "Play on";
    if (bar_button(g, bar, (button){table->state.has_begun ? label : "Ready", NULL, 'r', true})) {
        play->command.kind = COMMAND_READY;
    }
}

static void run_bar(game_screen *screen, gui *g, rect bar, const play_table *table, bool has_chat) {
    play_area *play = &screen->play;
    const table_stage stage = stage_of(table);
    run_menu_buttons(play, g, &bar, has_chat);
    if (has_chat &&
        bar_button(g, &bar,
                   (button){"Chat", NULL, 't', screen->chat.read_count != table->chat.count})) {
        open_game_dialog(play, g, DIALOG_CHAT);
    }
    run_math_button(play, g, &bar, table);
    if (stage == STAGE_RACK_OVER || stage == STAGE_NOT_READY) {
        run_ready(play, g, &bar, table);
    } else if (play_may_claim(table) &&
               bar_button(g, &bar, (button){"Claim the match", NULL, 'c', true})) {
        play->command.kind = COMMAND_CLAIM;
    } else {
        run_shot_bar(play, g, bar, table);
    }
}

static void run_dialog(game_screen *screen, gui *g, const play_table *table,
                       const match_venue *venue) {
    play_area *play = &screen->play;
    const game_dialog dialog = play->dialog;
    if (dialog == DIALOG_LEAVE) {
        run_leaving(play, g);
    } else if (dialog == DIALOG_MENU) {
        run_table_menu(screen, g, table, venue);
    } else if ((dialog == DIALOG_HELP && !run_help_dialog(g)) ||
               (dialog == DIALOG_CHAT &&
                !run_chat_dialog(&screen->chat, g, table, &play->command)) ||
               (dialog == DIALOG_CONCEDE && !run_conceding(g, table, &play->command)) ||
               (dialog == DIALOG_NAME && !run_renaming(screen, g)) ||
               (dialog == DIALOG_INVITATION && !invitation_dialog_run(g, &venue->invitation)) ||
               (dialog == DIALOG_SETTINGS && !settings_dialog_run(g, NULL))) {
        play->dialog = DIALOG_NONE;
    }
}

/* Back keeps a seat if it can, and never loses a match without asking. */
static void go_back(play_area *play, gui *g, const play_table *table, const match_venue *venue) {
    if (!play_is_at_stake(table)) {
        play->command.kind = COMMAND_LEAVE;
    } else if (venue->is_private) {
        open_game_dialog(play, g, DIALOG_LEAVE);
    } else {
        play->command.kind = COMMAND_STEP_AWAY;
    }
}

static void run_invitation(gui *g, rect table_area, const play_table *table,
                           const match_venue *venue) {
    if (venue->invitation.link[0] && stage_of(table) == STAGE_NO_OPPONENT &&
        table->seat != CHALK_NOBODY) {
        invitation_card_run(g, table_area, &venue->invitation);
    }
}

table_command game_screen_run(game_screen *screen, gui *g, const play_table *table,
                              const match_venue *venue) {
    play_area *play = &screen->play;
    char title[NOTICE_SIZE];
    chalk_text_format(title, sizeof title, "Math  ·  now: %s", table_summary(table));
    sound_shot(&play->sounds, g, table, table->speed);
    if (!venue->is_one_of_two) {
        sound_turn(&play->sounds, g, table);
    }
    if (take_back(play, g)) {
        go_back(play, g, table, venue);
    }
    if (run_math(play, g, title)) {
        return play_area_take_command(play);
    }
    const play_layout l = lay_out_play(g, table, false);
    g->is_inert = g->is_inert || play->dialog != DIALOG_NONE;
    begin_turn(play, g, table);
    begin_table(play, g, table, l.table);
    draw_table_scene(g, play, table);
    end_table(g, l.table);

    prompt p;
    char chat[2 * NOTICE_SIZE];
    prompt_for_match(&p, play, table);
    chat_news(&screen->chat, table, chat, sizeof chat);
    draw_scoreboard(g, l.scoreboard, table, !venue->is_private);
    draw_ruling(g, l.ruling, table, chat);
    draw_prompt(g, run_view_buttons(play, g, l.prompt, table, true), &p);
    run_bar(screen, g, l.bar, table, !venue->is_private);
    run_turn(play, g, table);
    run_invitation(g, l.table, table, venue);
    run_dialog(screen, g, table, venue);
    return play_area_take_command(play);
}

void game_screen_free(game_screen *screen) {
    play_area_free(&screen->play);
    screen->chat = (chat_box){0};
}
