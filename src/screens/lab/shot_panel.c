/* The card beside a timeline: its coming events, or the working of one. */
#include "screens/lab/shot_viewer.h"

enum {
    ROW_HEIGHT = 27,
    TIME_WIDTH_EMS = 5,
    ROOMY_WIDTH = 360,
    TAB_HEIGHT = 32,
    SMALL_GAP = 4,
    MOST_SCROLLED_EVENTS = 100
};
#define NO_CHANGE SIZE_MAX

static bool run_event_row(gui *g, rect row, const timeline *t, size_t event, bool is_past) {
    if (rect_common(row, g->view).height == 0) {
        return gui_click(g, row); /* its text would cost time, and not be seen */
    }
    if (gui_is_pointed_at(g, row)) {
        draw_box(&g->canvas, row, 6, g->theme->panel);
    }
    if (gui_is_for_fingers(g)) {
        draw_box(&g->canvas, (rect){row.x, row.y, row.width, 1}, 0, g->theme->panel);
    }
    rect inner = rect_inset(row, SMALL_GAP, 0);
    const colour ink = is_past ? g->theme->muted : g->theme->text;
    const double size = row.width < ROOMY_WIDTH ? TEXT_SMALL : TEXT_BODY;
    gui_text(g, cut_left(&inner, TIME_WIDTH_EMS * size, size),
             LABEL("%.4f s", t->trace.events[event].time),
             (text_style){size, ink, FONT_REGULAR, ALIGN_RIGHT});
    gui_text(g, cut_right(&inner, 16, 0), is_past ? "✓" : "›",
             (text_style){size, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
    gui_text(g, inner, explain_title(t, event).text, (text_style){.size = size, .ink = ink});
    return gui_click(g, row);
}

static const char *ending(const timeline *t) {
    if (t->trace.status == CHALK_AT_REST) {
        return "Then all is at rest.";
    }
    return t->trace.status == CHALK_DURATION_REACHED ? "Then the time is up."
                                                     : "The limit on events stops it here.";
}

static void run_switches(shot_viewer *v, gui *g, rect row) {
    v->hides_vectors ^=
        gui_button(g, cut_share(&row, 3, SMALL_GAP),
                   (button){v->hides_vectors ? "Arrows off" : "Arrows on", NULL, 'v', false});
    v->hides_trails ^=
        gui_button(g, cut_share(&row, 2, SMALL_GAP),
                   (button){v->hides_trails ? "Trails off" : "Trails on", NULL, 't', false});
    v->hides_future ^= gui_button(
        g, row, (button){v->hides_future ? "Reveal" : "Predict", NULL, 'h', v->hides_future});
}

static void ask_for_prediction(gui *g, rect area) {
    gui_text(g, area, "What happens next, and when?",
             (text_style){TEXT_LARGE, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
}

/* A heading, and up to so many rows from now on. Returns the event that was chosen, or 0. */
static size_t run_events(const shot_viewer *v, gui *g, const timeline *t, rect *column,
                         size_t rows) {
    const size_t passed = v->bar.passed;
    const size_t count = t->trace.event_count - 1;
    const double height = gui_target_height(g, ROW_HEIGHT);
    const rect heading = cut_top(column, ROW_HEIGHT, 0);
    gui_text(g, heading, "Coming events",
             (text_style){TEXT_BODY, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, heading, LABEL("%zu of %zu left", count - passed, count),
             (text_style){TEXT_SMALL, g->theme->muted, FONT_REGULAR, ALIGN_RIGHT});
    size_t chosen = 0;
    for (size_t event = passed > 0 ? passed : 1; event <= count && rows > 0; event++, rows--) {
        if (run_event_row(g, cut_top(column, height, 0), t, event, event <= passed)) {
            chosen = event;
        }
    }
    if (rows > 0) {
        gui_text(g, cut_top(column, height, 0), count > 0 ? ending(t) : "Nothing meets anything.",
                 (text_style){TEXT_BODY, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
    }
    return chosen;
}

/* The wheel moves through time, since the list always starts from now. */
static size_t run_fixed_list(shot_viewer *v, gui *g, const timeline *t, rect area) {
    run_switches(v, g, cut_bottom(&area, TAB_HEIGHT, SMALL_GAP));
    if (v->hides_future) {
        ask_for_prediction(g, area);
        return 0;
    }
    if (area.height < ROW_HEIGHT) {
        return 0;
    }
    if (!g->is_inert && g->input.kind == INPUT_WHEEL && rect_contains(area, g->pointer)) {
        const size_t event = (size_t)chalk_clamp((double)v->bar.passed - g->input.wheel, 0,
                                                 (double)t->trace.event_count - 1);
        v->bar = (playback_bar){
            .time = t->trace.events[event].time, .passed = event, .slowness = v->bar.slowness};
    }
    return run_events(v, g, t, &area, (size_t)(area.height / ROW_HEIGHT) - 1);
}

static size_t run_scrolled_list(shot_viewer *v, gui *g, const timeline *t, const lab_page *page,
                                rect *column) {
    run_switches(v, g, cut_top(column, FINGER_TARGET, SMALL_GAP));
    explain_totals(&v->scene, t, shot_viewer_moment(v));
    lab_page_summary_in_card(g, page, column, &v->scene);
    if (v->hides_future) {
        ask_for_prediction(g, cut_top(column, FINGER_TARGET, 0));
        return 0;
    }
    return run_events(v, g, t, column, MOST_SCROLLED_EVENTS);
}

static bool has_scrolled_list(const gui *g, const lab_page *page) {
    return gui_is_for_fingers(g) || page->is_tight;
}

rect shot_viewer_begin_list(shot_viewer *v, gui *g, const lab_page *page) {
    return has_scrolled_list(g, page) ? scroller_begin(&v->list, g, page->panel) : page->panel;
}

void shot_viewer_end_list(shot_viewer *v, gui *g, const timeline *t, const lab_page *page,
                          rect column) {
    size_t chosen = 0;
    if (has_scrolled_list(g, page)) {
        chosen = t ? run_scrolled_list(v, g, t, page, &column) : 0;
        scroller_end(&v->list, g, page->panel, column);
    } else if (t) {
        chosen = run_fixed_list(v, g, t, column);
    }
    if (chosen != 0) {
        shot_viewer_select(v, t, chosen);
    }
}

static void draw_title(gui *g, rect row, const char *title) {
    text_style style = {TEXT_BODY, g->theme->text, FONT_BOLD, ALIGN_LEFT};
    const bool fits = gui_text_width(g, title, style) <= row.width;
    style.size = fits ? TEXT_LARGE : TEXT_SMALL;
    if (gui_text_width(g, title, style) <= row.width || fits) {
        gui_text(g, row, title, style);
    } else {
        gui_paragraph(g, rect_inset(row, 0, -2), title, style);
    }
}

/* Returns the event to select afresh, 0 to close, or NO_CHANGE. */
static size_t run_working_buttons(shot_viewer *v, gui *g, const timeline *t, rect *column) {
    static const char *const names[EXPLAIN_PART_COUNT] = {"When", "How", "Energy"};
    const double height = gui_target_height(g, TAB_HEIGHT);
    size_t event = NO_CHANGE;
    rect row = cut_top(column, height, SPACING - 2);
    if (gui_button(g, cut_right(&row, height + 4, SMALL_GAP), (button){.label = "✕"}) ||
        gui_take_key(g, KEY_ESCAPE)) {
        event = 0;
    }
    const button zoom = {"Zoom", NULL, 'z', v->is_close_up};
    if (gui_button(g, cut_right(&row, gui_button_width(g, zoom), SMALL_GAP), zoom)) {
        v->is_close_up = !v->is_close_up;
        v->figure.wanted = v->wide_view;
        event = v->selected;
    }
    draw_title(g, row, explain_title(t, v->selected).text);
    row = cut_top(column, height, 1.5 * SPACING);
    for (explain_part part = EXPLAIN_WHEN; part < EXPLAIN_PART_COUNT; part++) {
        if (gui_button(g, cut_share(&row, EXPLAIN_PART_COUNT - (int)part, SMALL_GAP),
                       (button){names[part], NULL, '1' + (int)part, part == v->part})) {
            v->part = part;
            event = v->selected;
        }
    }
    return event;
}

/* On a phone the buttons scroll away, to leave the working some room. */
void shot_viewer_run_working(shot_viewer *v, gui *g, const timeline *t, rect area) {
    size_t event = gui_is_small(g) ? NO_CHANGE : run_working_buttons(v, g, t, &area);
    rect column = working_panel_begin(&v->panel, g, area);
    if (gui_is_small(g)) {
        event = run_working_buttons(v, g, t, &column);
    }
    working_panel_end(&v->panel, g, column, &v->working, ALL_STEPS);
    if (event != NO_CHANGE) {
        shot_viewer_select(v, t, event);
    }
}
