/* What a match, practice and a replay all have: the layout, the table, and the means to shoot. */
#include "ui/game/parts.h"

/* In points. */
enum {
    MARGIN = 12,
    SCOREBOARD_HEIGHT = 60,
    TOOLBAR_HEIGHT = 32,
    RULING_HEIGHT = 24,
    PROMPT_HEIGHT = 42,
    BAR_HEIGHT = 48,
    BUTTON_HEIGHT = 36,
    BUTTON_GAP = SPACING - 2
};
enum {
    LEAST_BAR_WIDTH = 960,
    ROOMY_BAR_WIDTH = 680,
    CHAT_WIDTH = 80
};

play_layout lay_out_play(gui *g, const client *c, bool has_toolbar) {
    const double aspect = table_aspect(chalk_game_table(c->state.match.game));
    const double toolbar = has_toolbar ? TOOLBAR_HEIGHT + SPACING - 2 : 0;
    const double bars =
        toolbar + SCOREBOARD_HEIGHT + RULING_HEIGHT + BAR_HEIGHT + 3 * SPACING + PROMPT_HEIGHT;
    rect free = rect_inset(canvas_area(&g->canvas), MARGIN, MARGIN - 2);
    /* In a tall window the bars stay with the table. */
    free = centred_in(free, free.width, fmin(free.height, bars + free.width / aspect));
    const double whole_width = free.width;
    free = centred_in(free, fmin(free.width, fmax((free.height - bars) * aspect, LEAST_BAR_WIDTH)),
                      free.height);

    play_layout l = {0};
    if (has_toolbar) {
        l.toolbar = cut_top(&free, TOOLBAR_HEIGHT, SPACING - 2);
    }
    l.scoreboard = cut_top(&free, SCOREBOARD_HEIGHT, SPACING + 2);
    l.bar = cut_bottom(&free, BAR_HEIGHT, SPACING - 2);
    l.prompt = cut_bottom(&free, PROMPT_HEIGHT, 3);
    l.ruling = centred_in(cut_bottom(&free, RULING_HEIGHT, SPACING), whole_width, RULING_HEIGHT);
    l.table = centred_in(free, whole_width, free.height);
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

void begin_turn(game_screen *screen, const gui *g, const client *c) {
    const chalk_match *match = &c->state.match;
    screen->has_new_aim = g->input.kind != INPUT_NONE;
    if (stage_of(c) == STAGE_MY_SHOT && screen->aimed_at != chalk_match_situation(match)) {
        screen->aimed_at = chalk_match_situation(match);
        aiming_begin(&screen->aiming, match->game, &match->position, g->pointer);
        screen->has_new_aim = true;
    }
    screen->aiming.aid = c->seat == CHALK_NOBODY ? AID_NONE : c->state.players[c->seat].aid;
}

void begin_table(game_screen *screen, gui *g, const client *c, rect area) {
    run_views(screen, g, c);
    const table_colours colours = {cloth_choices[g->preferences->cloth].colour,
                                   g->theme->background};
    table_view_draw(&screen->view, &g->canvas, c->state.match.game, colours, area);
    canvas_clip(&g->canvas, screen->view.is_zoomed ? screen->view.frame : canvas_area(&g->canvas));
}

/* The cue may reach behind the bars, but only faintly, so that they stay legible. */
void end_table(gui *g, rect area) {
    const colour veil = faded(g->theme->background, 0.9);
    rect rest = canvas_area(&g->canvas);
    canvas_clip(&g->canvas, rest);
    draw_box(&g->canvas, cut_top(&rest, area.y - SPACING, area.height + 2 * SPACING), 0, veil);
    draw_box(&g->canvas, rest, 0, veil);
}

bool bar_button(gui *g, rect *bar, button b) {
    const rect place = cut_right(bar, gui_button_width(g, b), BUTTON_GAP);
    return gui_button(g, centred_in(place, place.width, fmin(BUTTON_HEIGHT, place.height)), b);
}

void run_menu_buttons(game_screen *screen, gui *g, rect *bar) {
    if (bar_button(g, bar, (button){.label = "Menu", .shortcut = SDLK_F10})) {
        open_game_dialog(screen, g, DIALOG_MENU);
    }
    if (bar->width > ROOMY_BAR_WIDTH + (screen->is_private ? 0 : CHAT_WIDTH)
            ? bar_button(g, bar, (button){.label = "Help", .shortcut = SDLK_F1})
            : gui_take_key(g, SDLK_F1)) {
        open_game_dialog(screen, g, DIALOG_HELP);
    }
}

static button choice_button(const chalk_position *position, int index) {
    return (button){chalk_choice_label(position->choices[index]), NULL, SDLK_1 + index, true};
}

static double choices_width(gui *g, const client *c) {
    const chalk_position *position = &c->state.match.position;
    double width = 0;
    for (int i = 0; stage_of(c) == STAGE_MY_CHOICE && i < position->choice_count; i++) {
        width += gui_button_width(g, choice_button(position, i)) + BUTTON_GAP;
    }
    return width;
}

/* Several choices need all the room of a narrow bar. */
void run_math_button(game_screen *screen, gui *g, rect *bar, const client *c) {
    const button math = {.label = "Math", .shortcut = SDLK_m};
    const bool has_room = bar->width > choices_width(g, c) + gui_button_width(g, math);
    if (c->has_last_shot && (has_room ? bar_button(g, bar, math) : gui_take_key(g, SDLK_m))) {
        screen->math =
            shot_screen_create(c->state.match.game, &c->before_last_shot, &c->playback.shot);
    }
}

bool run_math(game_screen *screen, gui *g, const char *title) {
    if (!screen->math) {
        return false;
    }
    aiming_cancel(&screen->aiming);
    if (!shot_screen_run(screen->math, g, title)) {
        shot_screen_destroy(screen->math);
        screen->math = NULL;
    }
    return true;
}

static void run_choices(game_screen *screen, gui *g, rect bar, client *c) {
    const chalk_position *position = &c->state.match.position;
    const double wanted = choices_width(g, c);
    const double squeeze = fmin((bar.width + BUTTON_GAP) / wanted, 1);
    rect row = centred_in(cut_right(&bar, squeeze * wanted - BUTTON_GAP, 0),
                          squeeze * wanted - BUTTON_GAP, BUTTON_HEIGHT);
    for (int i = 0; i < position->choice_count; i++) {
        const button b = choice_button(position, i);
        const rect place = cut_left(&row, squeeze * gui_button_width(g, b), squeeze * BUTTON_GAP);
        if (!g->is_inert && rect_contains(place, g->pointer)) {
            screen->is_pointing_at_choice = true;
            screen->pointed_choice = position->choices[i];
        }
        if (gui_button(g, place, b)) {
            client_choose(c, position->choices[i]);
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

void run_shot_bar(game_screen *screen, gui *g, rect bar, client *c) {
    const game_stage stage = stage_of(c);
    screen->is_pointing_at_choice = false;
    if (stage == STAGE_MY_CHOICE) {
        run_choices(screen, g, bar, c);
    } else if (stage == STAGE_MY_SHOT || stage == STAGE_THEIR_SHOT || stage == STAGE_MOTION) {
        const bool is_mine = stage == STAGE_MY_SHOT;
        aiming *a = &screen->aiming;
        const chalk_call_kind instead =
            is_mine ? a->game->calling(&a->position).instead : CHALK_CALL_NOTHING;
        if (instead != CHALK_CALL_NOTHING &&
            bar_button(g, &bar,
                       (button){instead == CHALK_CALL_SAFETY ? "Safety" : "Push out", NULL, SDLK_x,
                                a->calls_instead})) {
            a->calls_instead = !a->calls_instead;
        }
        run_stroke_controls(g, cut_left(&bar, fmin(STROKE_CONTROLS_WIDTH, bar.width), 0),
                            shown_stroke(screen, c), is_mine ? a : NULL);
    }
}

void run_turn(game_screen *screen, gui *g, client *c) {
    aiming *a = &screen->aiming;
    if (stage_of(c) != STAGE_MY_SHOT || screen->review.is_active || screen->dialog != DIALOG_NONE ||
        g->is_inert) {
        aiming_cancel(a);
        return;
    }
    const bool had_key = g->input.kind == INPUT_KEY;
    const bool shoots =
        screen->is_shoot_pressed || aiming_mouse(a, g, &screen->view) || aiming_keys(a, g);
    if (screen->has_new_aim) {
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

void open_game_dialog(game_screen *screen, gui *g, game_dialog dialog) {
    screen->dialog = dialog;
    gui_focus_first(g);
    g->skips_text = dialog == DIALOG_CHAT;
}
