
#include "screens/game/parts.h"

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

void play_area_free(play_area *play) {
    shot_screen_destroy(play->math);
    table_view_free(&play->view);
    aiming_free(&play->aiming);
    *play = (play_area){0};
}

table_command play_area_take_command(play_area *play) {
    const table_command command = play->command;
    play->command.kind = COMMAND_NONE;
    return command;
}

play_layout lay_out_play(gui *g, const play_table *table, bool has_toolbar) {
    pass_shrink_to_compact(g);
    const double aspect = table_aspect(chalk_game_table(table->state.match.game));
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

void begin_turn(play_area *play, const gui *g, const play_table *table) {
    const chalk_match *match = &table->state.match;
    play->has_new_aim = g->input.kind != INPUT_NONE;
    if (stage_of(table) == STAGE_MY_SHOT && play->aimed_at != chalk_match_situation(match)) {
        play->aimed_at = chalk_match_situation(match);
        aiming_begin(&play->aiming, match->game, &match->position, g->pointer);
        play->has_new_aim = true;
    }
    play->aiming.aid =
        table->seat == CHALK_NOBODY ? AID_NONE : table->state.players[table->seat].aid;
}

void begin_table(play_area *play, gui *g, const play_table *table, rect area) {
    run_views(play, g, table);
    const table_colours colours = {cloth_choices[g->context->settings.cloth].colour,
                                   g->theme->background};
    table_view_draw(&play->view, &g->canvas, table->state.match.game, colours, area);
    g->is_busy |= play->view.is_settling;
    canvas_clip(&g->canvas,
                table_view_is_zoomed(&play->view) ? play->view.frame : canvas_area(&g->canvas));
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
    const double height = fmin(gui_target_height(g, BUTTON_HEIGHT), place.height);
    return gui_button(g, centred_in(place, place.width, height), b);
}

void run_menu_buttons(play_area *play, gui *g, rect *bar, bool has_chat) {
    if (bar_button(g, bar, (button){.label = "Menu", .shortcut = KEY_F10})) {
        open_game_dialog(play, g, DIALOG_MENU);
    }
    if (bar->width > ROOMY_BAR_WIDTH + (has_chat ? CHAT_WIDTH : 0)
            ? bar_button(g, bar, (button){.label = "Help", .shortcut = KEY_F1})
            : gui_take_key(g, KEY_F1)) {
        open_game_dialog(play, g, DIALOG_HELP);
    }
}

static button choice_button(const chalk_position *position, int index) {
    return (button){chalk_choice_label(position->choices[index]), NULL, '1' + index, true};
}

static double choices_width(gui *g, const play_table *table) {
    const chalk_position *position = &table->state.match.position;
    double width = 0;
    for (int i = 0; stage_of(table) == STAGE_MY_CHOICE && i < position->choice_count; i++) {
        width += gui_button_width(g, choice_button(position, i)) + BUTTON_GAP;
    }
    return width;
}

/* Several choices need all the room of a narrow bar. */
void run_math_button(play_area *play, gui *g, rect *bar, const play_table *table) {
    const button math = {.label = "Math", .shortcut = 'm'};
    const bool has_room = bar->width > choices_width(g, table) + gui_button_width(g, math);
    if (table->has_last_shot && (has_room ? bar_button(g, bar, math) : gui_take_key(g, 'm'))) {
        play->math = shot_screen_create(table->state.match.game, &table->before_last_shot,
                                        &table->playback.shot);
    }
}

bool run_math(play_area *play, gui *g, const char *title) {
    if (!play->math) {
        return false;
    }
    aiming_cancel(&play->aiming);
    if (!shot_screen_run(play->math, g, title)) {
        shot_screen_destroy(play->math);
        play->math = NULL;
    }
    return true;
}

static void run_choices(play_area *play, gui *g, rect bar, const play_table *table) {
    const chalk_position *position = &table->state.match.position;
    const double wanted = choices_width(g, table);
    const double squeeze = fmin((bar.width + BUTTON_GAP) / wanted, 1);
    rect row = centred_in(cut_right(&bar, squeeze * wanted - BUTTON_GAP, 0),
                          squeeze * wanted - BUTTON_GAP, BUTTON_HEIGHT);
    for (int i = 0; i < position->choice_count; i++) {
        const button b = choice_button(position, i);
        const rect place = cut_left(&row, squeeze * gui_button_width(g, b), squeeze * BUTTON_GAP);
        if (!g->is_inert && rect_contains(place, g->pointer)) {
            play->is_pointing_at_choice = true;
            play->pointed_choice = position->choices[i];
        }
        if (gui_button(g, place, b)) {
            play->command = (table_command){COMMAND_CHOOSE, .choice = position->choices[i]};
        }
    }
}

static const chalk_stroke *shown_stroke(const play_area *play, const play_table *table) {
    if (table->playback.is_active) {
        return &table->playback.shot.stroke;
    }
    if (table->state.match.position.turn == table->seat) {
        return play->aimed_at == chalk_match_situation(&table->state.match)
                   ? &play->aiming.shot.stroke
                   : NULL;
    }
    return play->has_opponent_cue ? &play->opponent_cue.shot.stroke : NULL;
}

void run_shot_bar(play_area *play, gui *g, rect bar, const play_table *table) {
    const table_stage stage = stage_of(table);
    play->is_pointing_at_choice = false;
    if (stage == STAGE_MY_CHOICE) {
        run_choices(play, g, bar, table);
    } else if (stage == STAGE_MY_SHOT || stage == STAGE_THEIR_SHOT || stage == STAGE_MOTION) {
        const bool is_mine = stage == STAGE_MY_SHOT;
        aiming *a = &play->aiming;
        const chalk_call_kind instead =
            is_mine ? a->game->calling(&a->position).instead : CHALK_CALL_NOTHING;
        if (instead != CHALK_CALL_NOTHING &&
            bar_button(g, &bar,
                       (button){instead == CHALK_CALL_SAFETY ? "Safety" : "Push out", NULL, 'x',
                                a->calls_instead})) {
            a->calls_instead = !a->calls_instead;
        }
        run_stroke_controls(g, cut_left(&bar, fmin(STROKE_CONTROLS_WIDTH, bar.width), 0),
                            shown_stroke(play, table), is_mine ? a : NULL);
    }
}

void run_turn(play_area *play, gui *g, const play_table *table) {
    aiming *a = &play->aiming;
    if (stage_of(table) != STAGE_MY_SHOT || play->review.is_active || play->dialog != DIALOG_NONE ||
        g->is_inert) {
        aiming_cancel(a);
        return;
    }
    const bool had_key = g->input.kind == INPUT_KEY;
    const bool shoots =
        play->is_shoot_pressed || aiming_mouse(a, g, &play->view) || aiming_keys(a, g, &play->view);
    if (play->has_new_aim) {
        aiming_update(a);
        play->command = (table_command){COMMAND_AIM, .aim = {a->shot, a->is_drawn_back}};
    }
    if (had_key) {
        follow_aim(play);
    }
    if (shoots) {
        play->command = (table_command){COMMAND_SHOOT, .shot = a->shot};
    }
}

bool take_back(play_area *play, gui *g) {
    const bool is_covered = play->math || play->dialog != DIALOG_NONE || play->review.is_active;
    return !is_covered && gui_take_back(g);
}

void open_game_dialog(play_area *play, gui *g, game_dialog dialog) {
    play->dialog = dialog;
    gui_focus_first(g);
    g->skips_text = dialog == DIALOG_CHAT;
}
