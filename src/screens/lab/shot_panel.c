/* The card beside a timeline: its coming events, or the working of one. */
#include "screens/lab/shot_viewer.h"

enum {
    ROW_HEIGHT = 27,
    TIME_WIDTH_EMS = 5,
    ROOMY_WIDTH = 360,
    TAB_HEIGHT = 32,
    SMALL_GAP = 4
};

static bool run_event_row(gui *g, rect row, const timeline *t, size_t event, bool is_past) {
    if (!g->is_inert && rect_contains(row, g->pointer)) {
        draw_box(&g->canvas, row, 6, g->theme->panel);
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

/* The wheel moves through time, since the list always starts from now. */
static void run_list(shot_viewer *v, gui *g, const timeline *t, rect area) {
    rect row = cut_bottom(&area, TAB_HEIGHT, SMALL_GAP);
    const double width = (row.width - 2 * SMALL_GAP) / 3;
    v->hides_vectors ^=
        gui_button(g, cut_left(&row, width, SMALL_GAP),
                   (button){v->hides_vectors ? "Arrows off" : "Arrows on", NULL, 'v', false});
    v->hides_trails ^=
        gui_button(g, cut_left(&row, width, SMALL_GAP),
                   (button){v->hides_trails ? "Trails off" : "Trails on", NULL, 't', false});
    v->hides_future ^= gui_button(
        g, row, (button){v->hides_future ? "Reveal" : "Predict", NULL, 'h', v->hides_future});
    if (v->hides_future) {
        gui_text(g, area, "What happens next, and when?",
                 (text_style){TEXT_LARGE, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
        return;
    }
    if (area.height < ROW_HEIGHT) {
        return;
    }
    const size_t passed = v->bar.passed;
    const size_t count = t->trace.event_count - 1;
    if (!g->is_inert && g->input.kind == INPUT_WHEEL && rect_contains(area, g->pointer)) {
        const size_t event = (size_t)chalk_clamp((double)passed - g->input.wheel, 0, (double)count);
        v->bar = (playback_bar){
            .time = t->trace.events[event].time, .passed = event, .slowness = v->bar.slowness};
    }
    const rect heading = cut_top(&area, ROW_HEIGHT, 0);
    gui_text(g, heading, "Coming events",
             (text_style){TEXT_BODY, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, heading, LABEL("%zu of %zu left", count - passed, count),
             (text_style){TEXT_SMALL, g->theme->muted, FONT_REGULAR, ALIGN_RIGHT});
    size_t event = passed > 0 ? passed : 1;
    for (; event <= count && area.height >= ROW_HEIGHT; event++) {
        if (run_event_row(g, cut_top(&area, ROW_HEIGHT, 0), t, event, event <= passed)) {
            shot_viewer_select(v, t, event);
        }
    }
    if (area.height >= ROW_HEIGHT) {
        gui_text(g, cut_top(&area, ROW_HEIGHT, 0),
                 count > 0 ? ending(t) : "Nothing meets anything.",
                 (text_style){TEXT_BODY, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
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

static void run_working(shot_viewer *v, gui *g, const timeline *t, rect area) {
    static const char *const names[EXPLAIN_PART_COUNT] = {"When", "How", "Energy"};
    size_t event = v->selected;
    bool has_changed = false;
    rect row = cut_top(&area, TAB_HEIGHT, SPACING - 2);
    if (gui_button(g, cut_right(&row, TAB_HEIGHT + 4, SMALL_GAP), (button){.label = "✕"}) ||
        gui_take_key(g, KEY_ESCAPE)) {
        event = 0;
    }
    const button zoom = {"Zoom", NULL, 'z', v->is_close_up};
    if (gui_button(g, cut_right(&row, gui_button_width(g, zoom), SMALL_GAP), zoom)) {
        v->is_close_up = !v->is_close_up;
        v->figure.wanted = v->wide_view;
        has_changed = true;
    }
    draw_title(g, row, explain_title(t, v->selected).text);
    row = cut_top(&area, TAB_HEIGHT, 1.5 * SPACING);
    const double width = (row.width - 2 * SMALL_GAP) / EXPLAIN_PART_COUNT;
    for (explain_part part = EXPLAIN_WHEN; part < EXPLAIN_PART_COUNT; part++) {
        if (gui_button(g, cut_left(&row, width, SMALL_GAP),
                       (button){names[part], NULL, '1' + (int)part, part == v->part})) {
            v->part = part;
            has_changed = true;
        }
    }
    working_panel_run(&v->panel, g, area, &v->working, ALL_STEPS);
    if (has_changed || event == 0) {
        shot_viewer_select(v, t, event);
    }
}

void shot_viewer_run_panel(shot_viewer *v, gui *g, const timeline *t, rect area) {
    if (v->selected != 0) {
        run_working(v, g, t, area);
    } else {
        run_list(v, g, t, area);
    }
}
