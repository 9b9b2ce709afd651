/* A match: the play area, and what only a match has. */
#include "ui/game/parts.h"

#include "text/text.h"
#include "ui/menu/settings_dialog.h"

const char *game_screen_summary(const client *c) {
    static const char *const summaries[] = {
        [STAGE_OFFLINE] = "reconnecting",      [STAGE_NO_OPPONENT] = "waiting for an opponent",
        [STAGE_ABSENCE] = "opponent away",     [STAGE_NOT_READY] = "getting ready",
        [STAGE_MOTION] = "balls moving",       [STAGE_MY_SHOT] = "your shot",
        [STAGE_MY_CHOICE] = "your choice",     [STAGE_THEIR_SHOT] = "their shot",
        [STAGE_THEIR_CHOICE] = "their choice", [STAGE_RACK_OVER] = "you lost",
    };
    if (c->seat == CHALK_NOBODY && c->is_online) {
        return "watching";
    }
    if (stage_of(c) == STAGE_RACK_OVER && !chalk_match_is_decided(&c->state.match)) {
        return "between racks";
    }
    const bool has_won =
        stage_of(c) == STAGE_RACK_OVER && c->state.match.position.winner == c->seat;
    return has_won ? "you won" : summaries[stage_of(c)];
}

static void run_ready(gui *g, rect *bar, client *c) {
    if (c->seat == CHALK_NOBODY || !client_opponent(c)->has_seat ||
        c->state.players[c->seat].is_ready) {
        return;
    }
    const char *label = chalk_match_is_decided(&c->state.match) ? "Rematch" : "Play on";
    if (bar_button(g, bar, (button){c->state.has_begun ? label : "Ready", NULL, SDLK_r, true})) {
        client_ask(c, MESSAGE_READY);
    }
}

static void run_bar(game_screen *screen, gui *g, rect bar, client *c) {
    const game_stage stage = stage_of(c);
    run_menu_buttons(screen, g, &bar);
    if (!screen->is_private &&
        bar_button(g, &bar,
                   (button){"Chat", NULL, SDLK_t, screen->read_chat_count != c->chat_count})) {
        open_game_dialog(screen, g, DIALOG_CHAT);
    }
    run_math_button(screen, g, &bar, c);
    if (stage == STAGE_RACK_OVER || stage == STAGE_NOT_READY) {
        run_ready(g, &bar, c);
    } else if (client_may_claim(c) &&
               bar_button(g, &bar, (button){"Claim the match", NULL, SDLK_c, true})) {
        client_ask(c, MESSAGE_CLAIM);
    } else {
        run_shot_bar(screen, g, bar, c);
    }
}

static game_outcome run_dialog(game_screen *screen, gui *g, client *c) {
    const game_dialog dialog = screen->dialog;
    if ((dialog == DIALOG_HELP && !run_help_dialog(g)) ||
        (dialog == DIALOG_CHAT && !run_chat_dialog(screen, g, c)) ||
        (dialog == DIALOG_CONCEDE && !run_conceding(g, c)) ||
        (dialog == DIALOG_SETTINGS && !settings_dialog_run(g, NULL))) {
        screen->dialog = DIALOG_NONE;
    }
    if (dialog == DIALOG_LEAVE) {
        return run_leaving(screen, g);
    }
    return dialog == DIALOG_MENU ? run_table_menu(screen, g, c) : GAME_STAYS;
}

game_outcome game_screen_run(game_screen *screen, gui *g, client *c) {
    char title[NOTICE_SIZE];
    chalk_text_format(title, sizeof title, "Math  ·  now: %s", game_screen_summary(c));
    sound_shot(&screen->sounds, g->speaker, c, c->speed);
    if (!screen->is_one_of_two) {
        sound_turn(&screen->sounds, g->speaker, c);
    }
    if (run_math(screen, g, title)) {
        return GAME_STAYS;
    }
    const play_layout l = lay_out_play(g, c, false);
    g->is_inert = g->is_inert || screen->dialog != DIALOG_NONE;
    begin_turn(screen, g, c);
    begin_table(screen, g, c, l.table);
    draw_table_scene(g, screen, c);
    end_table(g, l.table);

    prompt p;
    prompt_for_match(&p, screen, c);
    draw_scoreboard(g, l.scoreboard, c, !screen->is_private);
    draw_ruling(g, l.ruling, screen, c);
    draw_prompt(g, run_view_buttons(screen, g, l.prompt, c, true), &p);
    run_bar(screen, g, l.bar, c);
    run_turn(screen, g, c);
    return run_dialog(screen, g, c);
}

void game_screen_free(game_screen *screen) {
    shot_screen_destroy(screen->math);
    table_view_free(&screen->view);
    aiming_free(&screen->aiming);
    *screen = (game_screen){0};
}
