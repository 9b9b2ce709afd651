#include "screens/lab/homework_screen.h"

#include "screens/lab/cut_short.h"
#include "share/problem_link.h"

#include <stdlib.h>

enum {
    BUTTONS_WIDTH = 360
};

void homework_screen_free(homework_screen *h) {
    problem_free(&h->problem);
    free(h->scene_text);
    h->scene_text = NULL;
}

/* The pupil's own place or vector is drawn with the rest. */
static void work(homework_screen *h) {
    sheet *s = &h->problem.state.sheet;
    problem_work_start(&h->problem);
    const sheet_result *asked = &s->results[h->check.chosen];
    s->is_answering = false;
    if (h->check.has_answer && asked->kind == RESULT_VECTOR) {
        sheet_line(s, SHAPE_ARROW, TINT_AMBER, asked->tail, result_point(asked, h->check.answer),
                   _("your answer"));
    } else if (h->check.has_answer && asked->kind == RESULT_PLACE) {
        sheet_point(s, SHAPE_DOT, TINT_AMBER, h->check.answer, _("your answer"));
    }
}

bool homework_screen_open(homework_screen *h, const destination *d) {
    homework_screen_free(h);
    h->scene_text = d->kind == TO_SCENE ? chalk_text_copy(d->scene_text) : NULL;
    if ((d->kind == TO_SCENE && !h->scene_text) || !problem_open(&h->problem, d)) {
        return false;
    }
    h->panel = (working_panel){0};
    h->check = (check_box){0};
    h->is_revealed = false;
    h->is_opening = true;
    return true;
}

static void finish_opening(homework_screen *h) {
    const sheet *s = &h->problem.state.sheet;
    work(h);
    h->view = problem_view(&h->problem);
    h->figure =
        (figure){.is_in_perspective = s->is_in_perspective, .is_schematic = s->is_schematic};
    figure_fit(&h->figure, h->view, 0);
    h->is_opening = false;
}

destination homework_screen_destination(const homework_screen *h) {
    const lesson_state *s = &h->problem.state;
    return (destination){h->scene_text ? TO_SCENE : TO_LESSON, .lesson = s->lesson,
                         .givens = s->givens, .scene_text = h->scene_text, .predicts = true};
}

static void run_figure(homework_screen *h, gui *g, rect area) {
    figure_begin(&h->figure, g, area);
    figure_draw_sheet(&h->figure, g, &h->problem.state.sheet, h->panel.lit, !h->is_revealed);
    /* A minus sign is for the answer, and must not zoom. */
    const bool was_inert = g->is_inert;
    g->is_inert |= g->input.kind == INPUT_KEY || g->input.kind == INPUT_TEXT;
    if (h->figure.is_in_perspective) {
        camera_controls_run(&h->camera_controls, g, area, &h->problem.state.camera, false);
    }
    if (figure_end(&h->figure, g)) {
        figure_fit(&h->figure, h->view, 0);
    }
    g->is_inert = was_inert;
}

static void run_check(homework_screen *h, gui *g, rect *column) {
    const sheet_result *asked = &h->problem.state.sheet.results[h->check.chosen];
    if (check_box_run(&h->check, g, column, &h->problem)) {
        g->editor.is_active = false; /* a phone's keyboard would hide the verdict */
        if (asked->kind != RESULT_NUMBER) {
            figure_keep_in_view(&h->figure, result_point(asked, h->check.answer));
        }
    }
    if (h->is_revealed) {
        gui_dialog_text(g, column, FORMATTED(_("It is %s."), result_text(asked, asked->value).text),
                        (text_style){TEXT_LARGE, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    }
}

/* The box comes before the givens, which may be too many for a phone. A scene's are its sheet's
 * rows. */
static void run_card(homework_screen *h, gui *g, rect area) {
    const problem *p = &h->problem;
    rect column = working_panel_begin(&h->panel, g, area);
    if (problem_question(p)[0]) {
        gui_dialog_body(g, &column, problem_question(p), g->theme->text);
    }
    if (p->state.sheet.result_count > 0) {
        run_check(h, g, &column);
    }
    if (!p->scene) {
        draw_fixed_givens(g, &column, &p->state.givens, &p->state.sheet);
    }
    working_panel_end(&h->panel, g, column, &p->state.sheet, h->is_revealed ? ALL_STEPS : 0);
}

bool homework_screen_run(homework_screen *h, gui *g, lab_requests *wants) {
    static const key_help keys[] = {
        {NC_("key", "Enter"), N_("check your answer")},
        {NC_("key", "Tab"), N_("go to what to find, or a button")},
        {N_("Explore"), N_("play it and change it, with the other keys")},
        {0}};
    static const key_help gestures[] = {{N_("Reveal"), N_("show the answers")},
                                        {N_("Explore"), N_("play it, and change the values")},
                                        {0}};
    lab_frame frame = lab_page_begin(g, (lab_heading){.back_label = _("Lessons"),
                                                      .title = problem_title(&h->problem),
                                                      .has_link = true});
    if (h->is_opening && !h->problem.scene && continue_opening(g, frame.body, &h->problem.state)) {
        lab_page_end(g, &frame, keys, gestures);
        return true;
    }
    if (h->is_opening) {
        finish_opening(h);
    } else if (g->is_frame) {
        work(h);
    }
    lab_page page = lab_page_divide(g, frame.body, true);
    cut_short_of_problem(g, &page.figure, &h->problem);
    run_figure(h, g, page.figure);
    continue_run(g, page.figure, lesson_state_growing_run(&h->problem.state));
    g->focus.is_navigable = true;
    run_card(h, g, page.panel);
    rect row = centred_in(page.bar, chalk_min(page.bar.width, BUTTONS_WIDTH),
                          gui_target_height(g, LAB_BUTTON_HEIGHT));
    h->is_revealed ^= gui_button(g, cut_share(&row, 2, SPACING),
                                 (button){.label = h->is_revealed ? _("Hide") : _("Reveal")});
    frame.wants.explore = gui_button(g, row, (button){.label = _("Explore")});
    const bool leaves = frame.goes_back || gui_take_key(g, KEY_ESCAPE);
    lab_page_end(g, &frame, keys, gestures);
    *wants = frame.wants;
    return !leaves;
}
