#include "screens/lab/lesson_screen.h"

#include "screens/lab/cut_short.h"

void lesson_screen_open(lesson_screen *screen, const lesson *l, const given_list *givens,
                        bool predicts) {
    screen->has_plots = screen->has_motion = screen->can_undo_reset = false;
    screen->is_opening |= l != screen->state.lesson;
    lesson_state_open(&screen->state, l);
    lesson_state_set_all(&screen->state, givens);
    screen->fitted = l->view;
    screen->needs_fit = true;
    figure_fit(&screen->figure, l->view, 0);
    screen->figure.is_in_perspective = l->camera != NULL;
    screen->figure.is_schematic = l->is_schematic;
    screen->editor = (given_editor){0};
    screen->panel = (working_panel){0};
    screen->bar = (playback_bar){0};
    screen->shown_steps = predicts ? 0 : ALL_STEPS;
}

static double stop_time(const void *s, size_t stop) {
    return lesson_state_stop_time(s, stop);
}

static short_text stop_name(const void *s, size_t stop) {
    return lesson_state_stop_name(s, stop);
}

/* Shows the next step that has an answer in it, or all of them after the last. */
static void reveal_step(lesson_screen *screen) {
    const sheet *s = &screen->state.sheet;
    int step = 0;
    int next = ALL_STEPS;
    int last = 0;
    for (const sheet_row *row = s->rows; row < s->rows + s->row_count; row++) {
        step += row->kind == ROW_STEP;
        if (row->is_answer && step > screen->shown_steps) {
            if (next == ALL_STEPS) {
                next = step;
            }
            last = step;
        }
    }
    screen->shown_steps = next == last ? ALL_STEPS : next;
    screen->panel.scrolls_to_end = next == last;
}

/* Returns whether the lesson is to be reset. */
static bool run_buttons(lesson_screen *screen, gui *g, rect row, bool *predicts,
                        lab_requests *wants) {
    const bool is_predicting = screen->shown_steps != ALL_STEPS;
    if (gui_button(g, cut_share(&row, 3, SPACING),
                   (button){is_predicting ? _("Reveal") : _("Predict"), .shortcut = 'p'})) {
        *predicts = !is_predicting;
        screen->shown_steps = is_predicting ? ALL_STEPS : 0;
    }
    const rect middle = cut_share(&row, 2, SPACING);
    if (!is_predicting) {
        const bool resets = gui_button(
            g, middle,
            (button){screen->can_undo_reset ? _("Undo reset") : _("Reset"), .shortcut = 'r'});
        wants->next |= screen->has_next &&
                       gui_button(g, row, (button){_("Next"), NULL, 'n', .is_accented = true});
        return resets;
    }
    wants->check |= gui_button(g, middle, (button){_("Check"), .shortcut = 'a'});
    if (gui_button(g, row,
                   (button){C_("show the next step", "Step"), NULL, 'n', .is_accented = true})) {
        reveal_step(screen);
    }
    return gui_take_key(g, 'r');
}

static void run_bar(lesson_screen *screen, gui *g, const lab_page *page, bool hides_answers) {
    const lesson_state *s = &screen->state;
    const playback_bar_stops stops = {
        s->sheet.duration, lesson_state_stop_count(s), stop_time, stop_name, s, hides_answers};
    playback_bar_run(&screen->bar, g, page->bar, &stops);
    if (s->sheet.duration <= 0 && page->bar.height > 0) {
        gui_text(g, rect_inset(page->bar, SPACING, 0),
                 gui_is_for_fingers(g) ? _("Drag a ring, or tap a value to type it.")
                                       : _("Drag a ring, or click a value to type it."),
                 (text_style){.size = TEXT_BODY, .ink = g->theme->muted});
    }
    if (!hides_answers && !page->is_tight) {
        lab_page_summary(g, page->summary, &s->sheet);
    }
    if (!hides_answers && screen->editor.has_keyboard && !g->is_inert && screen->bar.time == 0) {
        gui_announce(g, ANNOUNCE_NEWS, s->sheet.summary[0]);
    }
}

/* Under the diagram, where they can be watched while it is dragged. */
static void run_plots(lesson_screen *screen, gui *g, rect *area, bool hides_answers) {
    const sheet *s = &screen->state.sheet;
    screen->has_plots |= s->plot_count > 0;
    if (screen->has_plots) {
        const char *if_none = s->plot_count == 0 ? _("There is nothing to plot.") : NULL;
        lab_page_plots(g, area, s, screen->panel.lit,
                       hides_answers ? _("What will the graph look like?") : if_none);
    }
}

/* For a mouse the givens stay put. For fingers they are too tall, and scroll with the working. */
static void run_card(lesson_screen *screen, gui *g, const lab_page *page, rect area,
                     given_change *change) {
    const lesson_state *s = &screen->state;
    const bool scrolls_givens = gui_is_for_fingers(g);
    if (!scrolls_givens) {
        given_editor_cells(&screen->editor, g, &area, &s->givens, change);
    }
    rect column = working_panel_begin(&screen->panel, g, area);
    if (screen->shown_steps == ALL_STEPS && s->sheet.summary[0][0]) {
        lab_page_summary_in_card(g, page, &column, &s->sheet);
    }
    if (scrolls_givens) {
        given_editor_cells(&screen->editor, g, &column, &s->givens, change);
    }
    if (screen->shown_steps != ALL_STEPS) {
        draw_constants(g, &column, &s->sheet);
    }
    screen->panel.leaves_out_plots = !page->is_tight;
    working_panel_end(&screen->panel, g, column, &s->sheet, screen->shown_steps);
}

static void apply_change(lesson_screen *screen, given_change change) {
    lesson_state *s = &screen->state;
    lesson_state_set(s, change.index, change.value);
    screen->can_undo_reset = false;
    if (s->simulated_events == 0 && s->lesson->run_count > 0 &&
        s->givens.items[change.index].kind != GIVEN_SWITCH) {
        screen->bar.time = 0;
        screen->bar.passed = 0;
    }
    screen->needs_fit = true;
}

static bool has_own_values(const lesson_state *s) {
    for (int i = 0; i < given_count(&s->givens); i++) {
        if (chalk_distance(s->givens.items[i].value, s->lesson->givens.items[i].value) > 0) {
            return true;
        }
    }
    return false;
}

static void reset_or_undo(lesson_screen *screen, bool predicts) {
    const lesson_state *s = &screen->state;
    const given_list wanted = screen->can_undo_reset ? screen->before_reset : s->lesson->givens;
    const bool loses_values = has_own_values(s);
    screen->before_reset = s->givens;
    lesson_screen_open(screen, s->lesson, &wanted, predicts);
    screen->can_undo_reset = loses_values;
}

/* Not during a drag, which would move the handle from under the pointer. */
static void keep_in_view(lesson_screen *screen, const gui *g) {
    if (screen->needs_fit && g->is_frame &&
        !(g->pointer.is_pressed && screen->editor.is_dragging)) {
        const chalk_box view = lesson_state_view(&screen->state);
        if (!chalk_box_contains(screen->fitted, view) ||
            !chalk_box_contains(view, screen->fitted)) {
            figure_fit(&screen->figure, view, 0);
            screen->fitted = view;
        }
        screen->needs_fit = false;
    }
}

/* A click on a ball stops the clock at its next collision. */
static void run_camera(lesson_screen *screen, gui *g, rect area) {
    lesson_state *s = &screen->state;
    playback_bar *bar = &screen->bar;
    if (!camera_controls_run(&screen->camera_controls, g, area, &s->camera,
                             !screen->editor.has_selection)) {
        return;
    }
    screen->editor.has_selection = false;
    const size_t event = lesson_state_pick(s, (moment){bar->time, bar->passed},
                                           figure_to_plane(&screen->figure, g->pointer.at));
    if (event > 0) {
        bar->time = s->runs[0].trace.events[event].time;
        bar->passed = event;
        bar->is_playing = false;
    }
}

static const key_help keys[] = {
    {N_("Drag a ring"), N_("move it; finer with Shift")},
    {N_("Click a value"), N_("type it exactly")},
    {N_("Point at a term"), N_("light its shape")},
    {NC_("key", "Tab"), N_("select a value")},
    {NC_("key", "Arrows"), N_("change it; finer with Shift")},
    {NC_("key", "Enter"), N_("type it")},
    {"{P}", N_("hide the answers, or reveal them")},
    {"{A}", N_("check an answer of your own")},
    {"{N}", N_("the next step, or the next lesson")},
    {NC_("key", "Esc"), N_("back to the lessons")},
    {0},
};

static const key_help gestures[] = {
    {N_("Drag a ring"), N_("move it")},
    {N_("Tap a value"), N_("type it exactly")},
    {N_("Slide a value"), N_("change one that has a track")},
    {N_("Predict"), N_("hide the answers; Step reveals them")},
    {0},
};

bool lesson_screen_run(lesson_screen *screen, gui *g, bool *predicts, lab_requests *wants) {
    lesson_state *s = &screen->state;
    g->is_inert |= screen->editor.is_typing;
    given_editor_claim_keys(&screen->editor, g);
    lab_frame frame = lab_page_begin(
        g, (lab_heading){.back_label = screen->is_from_homework ? _("Homework") : _("Lessons"),
                         .title = _(s->lesson->question),
                         .has_link = true,
                         .has_export = true});
    screen->is_opening = screen->is_opening && continue_opening(g, frame.body, s);
    if (screen->is_opening) {
        lab_page_end(g, &frame, keys, gestures);
        return true;
    }
    const bool goes_back = frame.goes_back || gui_take_key(g, KEY_ESCAPE);
    const bool hides_answers = screen->shown_steps != ALL_STEPS;

    if (!g->pointer.is_pressed) {
        lesson_state_adapt(s);
    }
    /* Many moves may come in one frame, and only the frame needs the runs. */
    if (g->input.kind != INPUT_MOVE) {
        if (g->pointer.is_pressed) {
            lesson_state_simulate(s, true);
        } else {
            lesson_state_begin(s, screen->bar.time);
        }
        lesson_state_work(s, (moment){screen->bar.time, screen->bar.passed});
    }
    keep_in_view(screen, g);
    screen->has_motion |= s->sheet.duration > 0;
    lab_page page = lab_page_divide(g, frame.body, screen->has_motion);
    cut_short_of_lesson(g, &page.figure, s);
    if (!page.is_tight) {
        run_plots(screen, g, &page.figure, hides_answers);
    }
    given_change change = {0};
    figure_begin(&screen->figure, g, page.figure);
    figure_draw_sheet(&screen->figure, g, &s->sheet, screen->panel.lit, hides_answers);
    given_editor_handles(&screen->editor, g, &screen->figure, &s->givens, &change);
    if (s->lesson->camera) {
        run_camera(screen, g, page.figure);
    }
    if (figure_end(&screen->figure, g)) {
        figure_fit(&screen->figure, lesson_state_view(s), 0);
    }

    rect card = page.panel;
    const bool resets =
        run_buttons(screen, g, cut_bottom(&card, gui_target_height(g, LAB_BUTTON_HEIGHT), SPACING),
                    predicts, &frame.wants);
    run_card(screen, g, &page, card, &change);
    run_bar(screen, g, &page, hides_answers);
    continue_run(g, page.figure, lesson_state_growing_run(s));
    given_editor_dialog(&screen->editor, g, &s->givens, &change);
    lab_page_end(g, &frame, keys, gestures);

    *wants = frame.wants;
    if (change.has_happened) {
        apply_change(screen, change);
    }
    if (resets) {
        reset_or_undo(screen, *predicts);
    }
    return !goes_back;
}
