#include "screens/lab/lesson_screen.h"

#include "screens/lab/page.h"
#include "screens/lab/plot.h"
#include "screens/share.h"

enum {
    MOST_PLOT_HEIGHT = 210
};

void lesson_screen_open(lesson_screen *screen, const lesson *l) {
    screen->has_plots = screen->has_motion = false;
    study_open(&screen->study, l);
    figure_fit(&screen->figure, l->view, 0);
    screen->editor = (given_editor){0};
    screen->panel = (working_panel){0};
    screen->bar = (playback_bar){0};
    screen->shown_steps = screen->predicts ? 0 : ALL_STEPS;
}

void lesson_screen_free(lesson_screen *screen) {
    study_free(&screen->study);
}

static double stop_time(const void *s, size_t stop) {
    return study_stop_time(s, stop);
}

static written stop_name(const void *s, size_t stop) {
    return study_stop_name(s, stop);
}

/* Shows the next step that has an answer in it, or all of them after the last. */
static void reveal_step(lesson_screen *screen) {
    const sheet *s = &screen->study.sheet;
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

/* Returns the lesson to open afresh, if any. */
static const lesson *run_buttons(lesson_screen *screen, gui *g, rect row) {
    const lesson *current = screen->study.lesson;
    const bool is_predicting = screen->shown_steps != ALL_STEPS;
    const double width = (row.width - 2 * SPACING) / 3;
    if (gui_button(g, cut_left(&row, width, SPACING),
                   (button){is_predicting ? "Reveal" : "Predict", NULL, 'p', false})) {
        screen->predicts = !is_predicting;
        screen->shown_steps = is_predicting ? ALL_STEPS : 0;
    }
    const bool resets =
        gui_button(g, cut_left(&row, width, SPACING), (button){"Reset", NULL, 'r', false});
    if (is_predicting) {
        if (gui_button(g, row, (button){"Step", NULL, 'n', true})) {
            reveal_step(screen);
        }
    } else if (lesson_after(current) && gui_button(g, row, (button){"Next", NULL, 'n', true})) {
        return lesson_after(current);
    }
    return resets ? current : NULL;
}

static void run_bar(lesson_screen *screen, gui *g, const lab_page *page, bool hides_answers) {
    const study *s = &screen->study;
    const playback_bar_stops stops = {
        s->sheet.duration, study_stop_count(s), stop_time, stop_name, s, hides_answers};
    playback_bar_run(&screen->bar, g, page->bar, &stops);
    if (s->sheet.duration <= 0 && page->bar.height > 0) {
        gui_text(g, rect_inset(page->bar, SPACING, 0),
                 LABEL("Drag a ring, or %s a value to type it.",
                       gui_is_for_fingers(g) ? "tap" : "click"),
                 (text_style){.size = TEXT_BODY, .ink = g->theme->muted});
    }
    if (!hides_answers && !page->is_tight) {
        lab_page_summary(g, page->summary, &s->sheet);
    }
}

/* Under the diagram, where they can be watched while it is dragged. */
static void run_plots(lesson_screen *screen, gui *g, rect *area, bool hides_answers) {
    const sheet *s = &screen->study.sheet;
    screen->has_plots |= s->plot_count > 0;
    if (!screen->has_plots) {
        return;
    }
    const rect card = rect_inset(
        cut_bottom(area, chalk_min(0.31 * area->height, MOST_PLOT_HEIGHT), 0), SPACING, SPACING);
    draw_box(&g->canvas, card, 1.5 * CORNER_RADIUS, g->theme->card);
    rect row = rect_inset(card, SPACING, 2);
    for (int i = 0; i < s->plot_count && !hides_answers; i++) {
        plot_draw(g, cut_left(&row, row.width / (s->plot_count - i), 0), &s->plots[i],
                  screen->panel.lit);
    }
    if (hides_answers || s->plot_count == 0) {
        gui_text(g, card,
                 hides_answers ? "What will the graph look like?" : "There is nothing to plot.",
                 (text_style){TEXT_BODY, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
    }
}

/* For a mouse the givens stay put. For fingers they are too tall, and scroll with the working. */
static void run_card(lesson_screen *screen, gui *g, const lab_page *page, rect area,
                     given_change *change) {
    const study *s = &screen->study;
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
    screen->panel.leaves_out_plots = !page->is_tight;
    working_panel_end(&screen->panel, g, column, &s->sheet, screen->shown_steps);
}

static void apply_change(lesson_screen *screen, const gui *g, given_change change) {
    study *s = &screen->study;
    study_set(s, change.index, change.value);
    if (s->staged_events == 0 && s->lesson->run_count > 0 &&
        s->givens.items[change.index].kind != GIVEN_SWITCH) {
        screen->bar.time = 0;
        screen->bar.passed = 0;
    }
    if (!g->is_pressed && given_has_handle(&s->givens.items[change.index])) {
        figure_reveal(&screen->figure, given_handle(&s->givens, change.index));
    }
}

static const key_help keys[] = {
    {"Drag a ring", "move it; finer with Shift"},
    {"Click a value", "type it exactly"},
    {"Point at a term", "light its shape"},
    {"Tab", "select a value"},
    {"Arrows", "change it; finer with Shift"},
    {"Enter", "type it"},
    {"P", "hide the answers, or reveal them"},
    {"N", "the next step, or the next lesson"},
    {"Esc", "back to the lessons"},
    {0},
};

static const key_help gestures[] = {
    {"Drag a ring", "move it"},
    {"Tap a value", "type it exactly"},
    {"Slide a value", "change one that has a track"},
    {"Predict", "hide the answers; Step reveals them"},
    {0},
};

bool lesson_screen_run(lesson_screen *screen, gui *g) {
    study *s = &screen->study;
    g->is_inert = screen->editor.is_typing;
    lab_frame frame = lab_page_begin(
        g, (lab_heading){.back_label = "Lessons", .title = s->lesson->question, .has_link = true});
    const bool goes_back = frame.goes_back || gui_take_key(g, KEY_ESCAPE);
    const bool hides_answers = screen->shown_steps != ALL_STEPS;

    /* Many moves may come in one frame, and only the frame needs the runs. */
    if (g->input.kind != INPUT_MOVE) {
        study_stage(s, g->is_pressed);
        study_work(s, (moment){screen->bar.time, screen->bar.passed});
    }
    screen->has_motion |= s->sheet.duration > 0;
    lab_page page = lab_page_divide(g, frame.body, screen->has_motion);
    if (!page.is_tight) {
        run_plots(screen, g, &page.figure, hides_answers);
    }
    given_change change = {0};
    figure_begin(&screen->figure, g, page.figure);
    figure_draw_sheet(&screen->figure, g, &s->sheet, screen->panel.lit, hides_answers);
    given_editor_handles(&screen->editor, g, &screen->figure, &s->givens, &change);
    if (figure_end(&screen->figure, g)) {
        figure_fit(&screen->figure, s->lesson->view, 0);
    }

    rect card = page.panel;
    const lesson *next =
        run_buttons(screen, g, cut_bottom(&card, gui_target_height(g, LAB_BUTTON_HEIGHT), SPACING));
    run_card(screen, g, &page, card, &change);
    run_bar(screen, g, &page, hides_answers);
    given_editor_dialog(&screen->editor, g, &s->givens, &change);
    lab_page_end(g, &frame, keys, gestures);

    if (frame.wants_link) {
        share_lesson(g, s);
    }
    if (change.has_happened) {
        apply_change(screen, g, change);
    }
    if (next) {
        lesson_screen_open(screen, next);
    }
    return !goes_back;
}
