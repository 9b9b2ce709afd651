#include "ui/practice/parts.h"

#include "lab/numbers.h"
#include "solo/position_scene.h"
#include "ui/menu/settings_dialog.h"

#include <stdlib.h>

practice_screen *practice_screen_create(const scene_shelf *shelf, uint64_t seed) {
    practice_screen *s = calloc(1, sizeof *s);
    if (s) {
        s->shelf = shelf;
        s->table.is_private = true;
        s->coach.fan_level = BOT_LEVELS - 1;
        practice_open(&s->practice, seed);
    }
    return s;
}

void practice_screen_destroy(practice_screen *s) {
    if (s) {
        thinker_destroy(s->coach.thinker);
        shelf_listing_free(&s->listing);
        game_screen_free(&s->table);
        practice_close(&s->practice);
        free(s);
    }
}

void practice_screen_set_up(practice_screen *s, const chalk_match *match, const chalk_shot *aim) {
    s->arranging.is_active = false;
    practice_set_up(&s->practice, match, aim);
}

void practice_screen_name_sides(practice_screen *s, const char *const names[CHALK_SEATS]) {
    stand_in_name(&s->practice.client, names);
}

bool practice_screen_open(practice_screen *s, const char *path, chalk_error *error) {
    chalk_scene *scene = s->shelf->open(path, error);
    chalk_match match;
    chalk_shot shot;
    const bool is_playable = scene && position_from_scene(scene, &match, &shot, error);
    if (is_playable) {
        practice_screen_set_up(s, &match, scene->has_shot ? &shot : NULL);
    }
    chalk_scene_destroy(scene);
    return is_playable;
}

void practice_screen_start_here(practice_screen *s) {
    practice_forget_past(&s->practice);
}

void practice_notify(practice_screen *s, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(s->notice, sizeof s->notice, format, values);
    va_end(values);
    s->notice_move = s->practice.client.state.match.move;
}

static bool tool(gui *g, rect *row, button b, bool is_possible) {
    return gui_button_if(g, cut_left(row, gui_button_width(g, b), SPACING - 2), b, is_possible);
}

static void run_history(practice_screen *s, gui *g, rect *row) {
    practice *p = &s->practice;
    const int was = p->present;
    const bool with_control = g->input.control;
    if (tool(g, row, (button){.label = "Undo", .shortcut = SDLK_u}, practice_can_undo(p)) ||
        (with_control && gui_take_held_key(g, SDLK_z))) {
        practice_undo(p);
    }
    if (tool(g, row, (button){.label = "Redo", .shortcut = SDLK_y}, practice_can_redo(p)) ||
        (with_control && gui_take_held_key(g, SDLK_y))) {
        practice_redo(p);
    }
    if (tool(g, row,
             (button){"Retry", NULL, SDLK_r,
                      stage_of(&p->client) == STAGE_RACK_OVER && practice_can_retry(p)},
             practice_can_retry(p))) {
        practice_undo(p);
    }
    if (p->present != was) {
        s->arranging = (arranging){.is_active = s->arranging.is_active};
    }
}

static void run_toolbar(practice_screen *s, gui *g, rect row) {
    const client *c = &s->practice.client;
    run_history(s, g, &row);
    if (tool(g, &row, (button){"Move balls", NULL, SDLK_g, s->arranging.is_active},
             !c->playback.is_active)) {
        toggle_arranging(s);
    }
    if (bar_button(g, &row, (button){.label = "Drills", .shortcut = SDLK_k})) {
        open_practice_page(s, g, PAGE_DRILLS);
    }
    s->coach.shows_fan ^= bar_button(g, &row, (button){"Fan", NULL, SDLK_f, s->coach.shows_fan});
    const button hint = {"Hint", NULL, SDLK_n, s->coach.thinker != NULL};
    if (gui_button_if(g, cut_right(&row, gui_button_width(g, hint), 0), hint,
                      client_may_act(c) && !s->arranging.is_active)) {
        ask_for_hint(s);
    }
}

static void draw_drill_card(gui *g, rect area, const drill *d) {
    draw_box(&g->canvas, area, CORNER_RADIUS, g->theme->panel);
    area = rect_inset(area, 1.5 * SPACING, SPACING);
    rect title = cut_top(&area, area.height * 0.54, 0);
    const int best = g->preferences->drill_scores[d - drills];
    gui_text(g, cut_right(&title, 120, 0), best > 0 ? LABEL("your best: %d", best) : "",
             (text_style){TEXT_BODY, g->theme->accent, FONT_REGULAR, ALIGN_RIGHT});
    gui_text(g, title, LABEL("Drill %d  ·  %s", (int)(d - drills) + 1, d->title),
             (text_style){TEXT_BODY + 1, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, area, d->goal, (text_style){.size = TEXT_SMALL + 1, .ink = g->theme->text});
}

static void draw_drill_marks(gui *g, const table_view *view, const drill *d) {
    const chalk_circle pocket = view->table->world.pockets[d->pocket];
    if (d->potted != CHALK_CUE_BALL) {
        draw_ring(&g->canvas, to_screen(view, pocket.centre),
                  pocket.radius * view->points_per_metre + 1, 2.5, INK_ACCENT);
    }
    if (d->zone.radius > 0) {
        const chalk_vec centre = to_screen(view, d->zone.centre);
        draw_disc(&g->canvas, centre, d->zone.radius * view->points_per_metre,
                  faded(INK_WHITE, 0.1));
        draw_ring(&g->canvas, centre, d->zone.radius * view->points_per_metre, 1.5, INK_ACCENT);
        draw_disc(&g->canvas, centre, 2, INK_ACCENT);
    }
}

static void fill_prompt(prompt *p, const practice_screen *s) {
    const client *c = &s->practice.client;
    const practice_step *step = practice_now(&s->practice);
    prompt_for_match(p, &s->table, c);
    if (s->table.review.is_active) {
        return;
    }
    if (s->arranging.is_active) {
        *p = (prompt){.headline = "Drag any ball; click one below to add or remove it",
                      .hint =
                          "Tab picks a ball  ·  the arrows move it  ·  Space adds or removes it"};
        prompt_warn(p, s->arranging.fault);
    } else if (stage_of(c) == STAGE_MOTION && step->drill) {
        p->headline[0] = '\0';
    } else if (stage_of(c) == STAGE_RACK_OVER && step->drill) {
        prompt_say(p, "%d out of %d", step->score, DRILL_FULL_SCORE);
        prompt_hint(p, "R tries again with the same stroke  ·  K lists the drills");
    } else if (stage_of(c) == STAGE_RACK_OVER) {
        prompt_say(
            p, step->match.position.winner == CHALK_NOBODY ? "No ball is left to play" : "%s wins",
            c->state.players[c->state.match.position.winner].name);
        prompt_hint(p, "Retry the shot, move the balls, or rack again from the menu");
    } else {
        prompt_coach(p, s);
    }
    if (s->notice[0] && s->notice_move == c->state.match.move) {
        prompt_hint(p, "%s", s->notice);
        p->hint_tone = TONE_NOTICE;
    }
}

static void catch_up(practice_screen *s, gui *g) {
    practice *p = &s->practice;
    chalk_error error;
    if (g->input.kind == INPUT_DROP && !practice_screen_open(s, g->input.text, &error)) {
        practice_notify(s, "That file was not opened: %s", error.text);
    }
    practice_advance(p, g->now);
    sound_shot(&s->table.sounds, g->speaker, &p->client, 1);
    const practice_step *step = practice_now(p);
    if (step->drill && !p->client.playback.is_active) {
        int *best = &g->preferences->drill_scores[step->drill - drills];
        *best = SDL_max(*best, step->score);
    }
    begin_turn(&s->table, g, &p->client);
    if (p->has_aim && stage_of(&p->client) == STAGE_MY_SHOT) {
        aiming_adopt(&s->table.aiming, &p->aim, g->pointer);
        p->has_aim = false;
    }
    run_coach(s, g);
}

static void draw_table(practice_screen *s, gui *g, rect area) {
    const drill *d = practice_now(&s->practice)->drill;
    begin_table(&s->table, g, &s->practice.client, area);
    if (d) {
        draw_drill_marks(g, &s->table.view, d);
    }
    if (s->arranging.is_active) {
        draw_arranging(s, g);
    } else {
        draw_fan(s, g);
        draw_table_scene(g, &s->table, &s->practice.client);
    }
    end_table(g, area);
}

static void run_next_drill(practice_screen *s, gui *g, rect *bar) {
    const drill *d = practice_now(&s->practice)->drill;
    if (d && d + 1 < drills + DRILL_COUNT && stage_of(&s->practice.client) == STAGE_RACK_OVER &&
        bar_button(g, bar, (button){.label = "Next drill", .shortcut = SDLK_j})) {
        practice_drill(&s->practice, d + 1);
    }
}

static bool run_dialog(practice_screen *s, gui *g) {
    const game_dialog dialog = s->table.dialog;
    if ((dialog == DIALOG_HELP && !run_help_dialog(g)) ||
        (dialog == DIALOG_SETTINGS && !settings_dialog_run(g, NULL))) {
        s->table.dialog = DIALOG_NONE;
    }
    return dialog != DIALOG_MENU || run_practice_menu(s, g);
}

bool practice_screen_run(practice_screen *s, gui *g) {
    client *c = &s->practice.client;
    if (run_math(&s->table, g, "The math of the shot")) {
        return true;
    }
    g->is_inert = g->is_inert || s->table.dialog != DIALOG_NONE;

    catch_up(s, g);
    play_layout l = lay_out_play(g, c, true);
    draw_table(s, g, l.table);

    prompt p;
    fill_prompt(&p, s);
    if (practice_now(&s->practice)->drill) {
        draw_drill_card(g, l.scoreboard, practice_now(&s->practice)->drill);
    } else {
        draw_scoreboard(g, l.scoreboard, c, false);
    }
    draw_ruling(g, l.ruling, &s->table, c);
    draw_prompt(g, run_view_buttons(&s->table, g, l.prompt, c, !s->arranging.is_active), &p);
    run_toolbar(s, g, l.toolbar);
    if (s->table.dialog == DIALOG_NONE) {
        s->page = PAGE_MENU;
        s->next_game = c->state.match.game;
    }
    run_menu_buttons(&s->table, g, &l.bar);
    if (s->arranging.is_active) {
        run_arranging(s, g, l.bar);
    } else {
        run_math_button(&s->table, g, &l.bar, c);
        run_next_drill(s, g, &l.bar);
        run_shot_bar(&s->table, g, l.bar, c);
        if (s->table.aimed_at == chalk_match_situation(&c->state.match)) {
            run_turn(&s->table, g, c);
        }
    }
    s->coach.is_fan_fresh = s->coach.is_fan_fresh && !s->table.has_new_aim;
    return run_dialog(s, g);
}
