/* Lays the game screen out, and passes the player's input on to the client. */
#include "ui/game/parts.h"

#include "text/text.h"

/* In points. */
enum {
    MARGIN = 12,
    SCOREBOARD_HEIGHT = 60,
    RULING_HEIGHT = 24,
    PROMPT_HEIGHT = 42,
    BAR_HEIGHT = 48,
    BUTTON_HEIGHT = 36
};
enum {
    LEAST_BAR_WIDTH = 960,
    ROOMY_BAR_WIDTH = 800
};

typedef struct {
    rect scoreboard, table, ruling, prompt, bar;
} layout;

static layout lay_out(rect screen, const chalk_table *table) {
    layout l = {0};

    rect free = rect_inset(screen, MARGIN, MARGIN - 2);
    /* In a tall window the bars stay with the table. */
    const double bars =
        SCOREBOARD_HEIGHT + RULING_HEIGHT + BAR_HEIGHT + 3 * SPACING + PROMPT_HEIGHT;
    free = centred_in(free, free.width, fmin(free.height, bars + free.width / table_aspect(table)));

    l.scoreboard = cut_top(&free, SCOREBOARD_HEIGHT, SPACING + 2);
    l.bar = cut_bottom(&free, BAR_HEIGHT, SPACING - 2);
    l.prompt = cut_bottom(&free, PROMPT_HEIGHT, 3);
    l.ruling = cut_bottom(&free, RULING_HEIGHT, SPACING);
    l.table = free;

    const double width = fmin(free.width, fmax(free.height * table_aspect(table), LEAST_BAR_WIDTH));
    l.scoreboard = centred_in(l.scoreboard, width, SCOREBOARD_HEIGHT);
    l.bar = centred_in(l.bar, width, BAR_HEIGHT);
    l.prompt = centred_in(l.prompt, width, PROMPT_HEIGHT);
    return l;
}

game_stage stage_of(const client *c) {
    const chalk_position *position = &c->state.match.position;
    const player_info *players = c->state.players;
    const bool is_mine = position->turn == c->seat;
    if (!c->is_online) {
        return STAGE_OFFLINE;
    }
    if (c->playback.is_active || c->awaits_answer || c->state.is_moving) {
        return STAGE_MOTION;
    }
    if (chalk_match_is_decided(&c->state.match)) {
        return STAGE_RACK_OVER;
    }
    if (!players[0].has_seat || !players[1].has_seat) {
        return STAGE_NO_OPPONENT;
    }
    if (!players[0].is_present || !players[1].is_present) {
        return STAGE_ABSENCE;
    }
    if (table_is_between_racks(&c->state)) {
        return c->state.has_begun ? STAGE_RACK_OVER : STAGE_NOT_READY;
    }
    if (position->choice_count > 0) {
        return is_mine ? STAGE_MY_CHOICE : STAGE_THEIR_CHOICE;
    }
    return is_mine ? STAGE_MY_SHOT : STAGE_THEIR_SHOT;
}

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
    const bool has_won =
        stage_of(c) == STAGE_RACK_OVER && c->state.match.position.winner == c->seat;
    return has_won ? "you won" : summaries[stage_of(c)];
}

void open_game_dialog(game_screen *screen, gui *g, game_dialog dialog) {
    screen->dialog = dialog;
    gui_focus_first(g);
    g->skips_text = dialog == DIALOG_CHAT;
}

/* The cue may reach behind the bars, but only faintly, so that they stay legible. */
static void veil_bars(canvas *c, rect table) {
    const colour veil = faded(INK_BACKGROUND, 0.75);
    rect rest = canvas_area(c);
    draw_box(c, cut_top(&rest, table.y - SPACING, table.height + 2 * SPACING), 0, veil);
    draw_box(c, rest, 0, veil);
}

/* Takes a button's room from the right of the bar. */
static bool bar_button(gui *g, rect *bar, button b) {
    const rect place = cut_right(bar, gui_button_width(g, b), SPACING - 2);
    return gui_button(g, centred_in(place, place.width, BUTTON_HEIGHT), b);
}

static void run_choices(gui *g, rect *bar, client *c) {
    const chalk_position *position = &c->state.match.position;
    for (int i = position->choice_count - 1; i >= 0; i--) {
        const chalk_choice choice = position->choices[i];
        if (bar_button(g, bar, (button){chalk_choice_label(choice), NULL, SDLK_1 + i, true})) {
            client_choose(c, choice);
        }
    }
}

static const chalk_stroke *shown_stroke(const game_screen *screen, const client *c) {
    if (c->playback.is_active) {
        return &c->playback.shot.stroke;
    }
    if (c->state.match.position.turn == c->seat) {
        return screen->aimed_at == chalk_match_situation(&c->state.match)
                   ? &screen->aiming.shot.stroke
                   : NULL;
    }
    return screen->has_opponent_cue ? &screen->opponent_cue.shot.stroke : NULL;
}

static void run_side_buttons(game_screen *screen, gui *g, rect *bar, const client *c) {
    if (bar_button(g, bar, (button){.label = "Menu", .shortcut = SDLK_F10})) {
        open_game_dialog(screen, g, DIALOG_MENU);
    }
    if (bar->width > ROOMY_BAR_WIDTH
            ? bar_button(g, bar, (button){.label = "Help", .shortcut = SDLK_F1})
            : gui_take_key(g, SDLK_F1)) {
        open_game_dialog(screen, g, DIALOG_HELP);
    }
    if (!screen->is_private &&
        bar_button(g, bar,
                   (button){"Chat", NULL, SDLK_t, screen->read_chat_count != c->chat_count})) {
        open_game_dialog(screen, g, DIALOG_CHAT);
    }
    if (c->has_last_shot && bar_button(g, bar, (button){.label = "Math", .shortcut = SDLK_m})) {
        screen->math =
            shot_screen_create(c->state.match.game, &c->before_last_shot, &c->playback.shot);
    }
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
    run_side_buttons(screen, g, &bar, c);
    if (stage == STAGE_MY_CHOICE) {
        run_choices(g, &bar, c);
    } else if (stage == STAGE_RACK_OVER || stage == STAGE_NOT_READY) {
        run_ready(g, &bar, c);
    } else if (client_may_claim(c) &&
               bar_button(g, &bar, (button){"Claim the match", NULL, SDLK_c, true})) {
        client_ask(c, MESSAGE_CLAIM);
    } else if (stage == STAGE_MY_SHOT || stage == STAGE_THEIR_SHOT || stage == STAGE_MOTION) {
        aiming *a = stage == STAGE_MY_SHOT ? &screen->aiming : NULL;
        const chalk_call_kind instead =
            a ? a->game->calling(&a->position).instead : CHALK_CALL_NOTHING;
        if (a && instead != CHALK_CALL_NOTHING &&
            bar_button(g, &bar,
                       (button){instead == CHALK_CALL_SAFETY ? "Safety" : "Push out", NULL, SDLK_x,
                                a->calls_instead})) {
            a->calls_instead = !a->calls_instead;
        }
        run_stroke_controls(g, cut_left(&bar, fmin(STROKE_CONTROLS_WIDTH, bar.width), 0),
                            shown_stroke(screen, c), a);
    }
}

static void run_turn(game_screen *screen, gui *g, client *c, bool had_input) {
    aiming *a = &screen->aiming;
    const bool had_key = g->input.kind == INPUT_KEY;
    bool shoots = false;
    if (screen->dialog == DIALOG_NONE) {
        shoots = aiming_mouse(a, g, &screen->view) || aiming_keys(a, g);
    } else {
        aiming_cancel(a);
    }
    if (had_input) {
        aiming_update(a);
        client_aim(c, &(cue_aim){a->shot, a->is_drawn_back});
    }
    if (had_key) {
        follow_aim(screen);
    }
    if (shoots) {
        client_shoot(c, &a->shot);
    }
}

static game_outcome run_dialog(game_screen *screen, gui *g, client *c) {
    const game_dialog dialog = screen->dialog;
    if ((dialog == DIALOG_HELP && !run_help_dialog(g)) ||
        (dialog == DIALOG_CHAT && !run_chat_dialog(screen, g, c)) ||
        (dialog == DIALOG_CONCEDE && !run_concede_dialog(g, c))) {
        screen->dialog = DIALOG_NONE;
    }
    return dialog == DIALOG_MENU ? run_table_menu(screen, g, c) : GAME_STAYS;
}

static void run_math(game_screen *screen, gui *g, const client *c) {
    char title[NOTICE_SIZE];
    chalk_text_format(title, sizeof title, "The math of the shot  ·  at the table: %s",
                      game_screen_summary(c));
    aiming_cancel(&screen->aiming);
    if (!shot_screen_run(screen->math, g, title)) {
        shot_screen_destroy(screen->math);
        screen->math = NULL;
    }
}

game_outcome game_screen_run(game_screen *screen, gui *g, client *c) {
    if (screen->math) {
        run_math(screen, g, c);
        return GAME_STAYS;
    }
    const chalk_match *match = &c->state.match;
    const chalk_table *table = chalk_game_table(match->game);
    const layout l = lay_out(canvas_area(&g->canvas), table);
    bool had_input = g->input.kind != INPUT_NONE;
    g->is_inert = g->is_inert || screen->dialog != DIALOG_NONE;

    if (stage_of(c) == STAGE_MY_SHOT && screen->aimed_at != chalk_match_situation(match)) {
        screen->aimed_at = chalk_match_situation(match);
        aiming_begin(&screen->aiming, match->game, &match->position, g->pointer);
        had_input = true;
    }
    screen->aiming.aid = c->seat == CHALK_NOBODY ? AID_NONE : c->state.players[c->seat].aid;
    run_views(screen, g, c);
    table_view_draw(&screen->view, &g->canvas, match->game, l.table);
    canvas_clip(&g->canvas, screen->view.is_zoomed ? screen->view.frame : canvas_area(&g->canvas));
    draw_table_scene(g, screen, c);
    canvas_clip(&g->canvas, canvas_area(&g->canvas));
    veil_bars(&g->canvas, l.table);

    draw_scoreboard(g, l.scoreboard, c, !screen->is_private);
    draw_ruling(g, l.ruling, screen, c);
    draw_prompt(g, run_view_buttons(screen, g, l.prompt, c), screen, c);
    run_bar(screen, g, l.bar, c);

    if (stage_of(c) == STAGE_MY_SHOT && !screen->review.is_active) {
        run_turn(screen, g, c, had_input);
    } else {
        aiming_cancel(&screen->aiming);
    }
    return run_dialog(screen, g, c);
}

void game_screen_free(game_screen *screen) {
    shot_screen_destroy(screen->math);
    table_view_free(&screen->view);
    aiming_free(&screen->aiming);
    *screen = (game_screen){0};
}
