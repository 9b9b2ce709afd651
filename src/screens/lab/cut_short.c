#include "screens/lab/cut_short.h"

enum {
    PADDING = 10,
    PROGRESS_WIDTH = 190,
    PROGRESS_HEIGHT = 30
};

static void draw_progress(gui *g, rect area, const char *text) {
    const rect card =
        centred_in(cut_top(&area, 3 * PROGRESS_HEIGHT, 0), PROGRESS_WIDTH, PROGRESS_HEIGHT);
    draw_box(&g->canvas, card, CORNER_RADIUS, g->theme->card);
    draw_outline(&g->canvas, card, CORNER_RADIUS, 1, g->theme->accent);
    gui_text(g, card, text, (text_style){TEXT_BODY, g->theme->text, FONT_REGULAR, ALIGN_CENTRE});
}

void continue_run(gui *g, rect area, timeline *t) {
    if (t && timeline_is_growing(t) && g->is_frame) {
        (gui_is_late(g) ? timeline_step : timeline_continue)(t);
        g->is_busy = true;
    }
    if (t && timeline_is_growing(t)) {
        draw_progress(g, area, timeline_progress(t).text);
    }
}

bool continue_opening(gui *g, rect area, lesson_state *s) {
    /* Text follows its key, so it can only be from the key that opened the lesson. */
    if (g->input.kind == INPUT_MOVE || g->input.kind == INPUT_TEXT) {
        return true;
    }
    while (lesson_state_step(s)) {
        if (g->is_frame && gui_is_late(g)) {
            draw_progress(g, area, progress_text(s->run_count / (s->lesson->run_count + 1.0)).text);
            g->is_busy = true;
            return true;
        }
    }
    return false;
}

void cut_short_of_run(gui *g, rect *area, const timeline *t) {
    if (!t->is_cut_short) {
        return;
    }
    char text[ROW_SIZE];
    if (t->trace.time > 0) {
        chalk_text_format(text, sizeof text,
                          _("Only the first %s s are shown, because the rest is too much to work "
                            "out here."),
                          PRECISE(t->trace.time));
    } else {
        chalk_text_format(
            text, sizeof text,
            _("Only the start is shown, because the rest is too much to work out here."));
    }
    const text_style style = {.size = gui_is_small(g) ? TEXT_SMALL : TEXT_BODY,
                              .ink = g->theme->warning};
    const double height = gui_paragraph_height(g, area->width - 2 * PADDING, text, style);
    const rect strip = cut_top(area, height + PADDING, 0);
    draw_box(&g->canvas, strip, 0, g->theme->card);
    gui_paragraph(g, rect_inset(strip, PADDING, PADDING / 2.0), text, style);
    if (!g->window.announcements[ANNOUNCE_NEWS][0]) {
        gui_announce(g, ANNOUNCE_NEWS, text);
    }
}

void cut_short_of_lesson(gui *g, rect *area, const lesson_state *s) {
    for (int i = 0; i < LESSON_MAX_RUNS; i++) {
        if (s->runs[i].is_cut_short) {
            cut_short_of_run(g, area, &s->runs[i]);
            return;
        }
    }
}

void cut_short_of_problem(gui *g, rect *area, const problem *p) {
    cut_short_of_run(g, area, &p->timeline);
    cut_short_of_lesson(g, area, &p->state);
}
