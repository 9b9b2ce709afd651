#include "screens/class/pupil_screen.h"

#include "gui/form.h"
#include "lab/sheet/picture.h"
#include "screens/lab/cut_short.h"
#include "screens/lab/page.h"
#include "share/problem_link.h"

#include <string.h>

enum {
    STATUS_HEIGHT = 28,
    DIALOG_WIDTH = 460
};

void pupil_screen_free(pupil_screen *s) {
    pupil_close(&s->pupil, 0);
    problem_free(&s->problem);
}

/* Returns false if the pupil leaves. */
static bool run_name_form(pupil_screen *s, gui *g) {
    pupil *p = &s->pupil;
    g->is_inert = true;
    lab_page_begin(g, (lab_heading){.back_label = _("Menu"), .title = _("A class")});
    rect area = gui_snug_dialog(g, DIALOG_WIDTH, 0);
    gui_dialog_heading(g, &area, _("Join the class"));
    bool is_sent = gui_field(g, cut_top(&area, FORM_FIELD_HEIGHT, FORM_GAP), _("Your name"),
                             s->name, sizeof s->name);
    const char *usual = p->server.is_wanted
                            ? _("Calling the teacher…")
                            : _("Only your teacher keeps your name and your answers.");
    gui_dialog_body(g, &area, p->server.error[0] ? p->server.error : usual,
                    p->server.error[0] ? g->theme->warning : g->theme->muted);
    gui_announce(g, ANNOUNCE_NEWS, p->server.error);
    rect row = gui_dialog_row(g, &area);
    is_sent |= gui_dialog_button(g, &row, (button){.label = _("Join"), .is_accented = true});
    if (is_sent) {
        chalk_text_trim(s->name);
        if (!name_is_valid(s->name)) {
            chalk_text_format(p->server.error, sizeof p->server.error, "%s",
                              name_error(s->name, _("Your name")).text);
        } else {
            pupil_join(p, s->name);
            g->editor.is_active = false;
        }
    }
    return !gui_dialog_cancel(g, &row, _("Leave"));
}

/* A format for the pupil's name. */
static const char *status_of(const pupil_screen *s) {
    const pupil *p = &s->pupil;
    if (p->server.error[0]) {
        /* TRANSLATORS: in these lines of status, %s is the reader's own name. */
        return p->server.is_teacher_away ? _("%s: the teacher is away, or the class is over")
                                         : _("%s: reconnecting…");
    }
    if (pupil_has_lost_answer(p)) {
        return _("%s: your last answer came too late");
    }
    return s->is_exploring ? _("%s: explore until you are called back")
                           : _("%s: following the teacher");
}

static void draw_status(const pupil_screen *s, gui *g) {
    const pupil *p = &s->pupil;
    rect screen = canvas_area(&g->canvas);
    const rect strip = cut_bottom(&screen, STATUS_HEIGHT, 0);
    const bool has_error = p->server.error[0] || pupil_has_lost_answer(p);
    char text[NOTICE_SIZE];
    chalk_text_format(text, sizeof text, status_of(s),
                      p->view.listed_name[0] ? p->view.listed_name : p->join.name);
    draw_box(&g->canvas, strip, 0,
             mixed(g->theme->card, has_error ? g->theme->warning : g->theme->accent, 0.12));
    gui_text(g, rect_inset(strip, SPACING, 0), text,
             (text_style){TEXT_SMALL, g->theme->text, FONT_REGULAR, ALIGN_CENTRE});
    if (!g->window.announcements[ANNOUNCE_NEWS][0]) {
        gui_announce(g, ANNOUNCE_NEWS, text);
    }
}

static const sheet *work(pupil_screen *s, gui *g) {
    const class_moment *m = &s->pupil.view.moment;
    problem *p = &s->problem;
    const double time = chalk_clamp(pupil_page_time(&s->pupil, g->now), 0, p->state.sheet.duration);
    const bool is_own = s->pupil.view.question.has_own_numbers;
    const working_choice working = {m->event, (explain_part)chalk_min(m->part, EXPLAIN_EXACTLY)};
    moment now = {time, m->passed};
    if (p->scene && m->event > 0 && m->event < p->timeline.trace.event_count) {
        now = timeline_after(&p->timeline,
                             m->event); /* with other numbers it comes at another time */
    } else if (p->scene && (is_own || m->speed > 0 || now.event >= p->timeline.trace.event_count)) {
        now = timeline_at_time(&p->timeline, time);
    }
    problem_work(p, now, working);
    if (p->scene && m->event == 0 && m->shows_centre) {
        picture_centre(&p->state.sheet, &p->timeline, now);
    }
    if (p->scene && m->event == 0 && m->shows_impulses) {
        picture_impulses(&p->state.sheet, &p->timeline, now, IMPULSE_ARROWS * p->arrow_seconds,
                         p->arrow_seconds);
    }
    g->is_busy |= m->speed > 0;
    return &p->state.sheet;
}

/* The pupil's own zoom lasts until the teacher's changes. */
static void follow_camera(pupil_screen *s, bool is_asked) {
    const class_view *view = &s->pupil.view;
    const chalk_box teachers = {view->moment.camera[0], view->moment.camera[1]};
    const bool is_usable = teachers.low.x < teachers.high.x && teachers.low.y < teachers.high.y;
    const chalk_box wanted = is_usable && !view->question.has_own_numbers ? teachers : s->own_view;
    if (is_asked || !chalk_box_contains(wanted, s->camera) ||
        !chalk_box_contains(s->camera, wanted)) {
        s->camera = wanted;
        figure_fit(&s->figure, wanted, 0);
    }
}

static void run_figure(pupil_screen *s, gui *g, rect area, const sheet *worked,
                       bool hides_answers) {
    follow_camera(s, false);
    s->figure.is_in_perspective = worked->is_in_perspective;
    s->figure.is_schematic = worked->is_schematic;
    figure_begin(&s->figure, g, area);
    figure_draw_sheet(&s->figure, g, worked, s->panel.lit, hides_answers);
    pupil_run_marker(s, g);
    if (worked->duration > 0) {
        const double time = chalk_min(pupil_page_time(&s->pupil, g->now), worked->duration);
        gui_text(g, figure_corner(&s->figure, worked, hides_answers, STATUS_HEIGHT),
                 FORMATTED("t = %s s", listed_time(time, worked->duration, 2).text),
                 (text_style){TEXT_BODY, g->theme->text, FONT_REGULAR, ALIGN_RIGHT});
    }
    /* A minus sign is for the answer, and must not zoom. */
    const bool was_inert = g->is_inert;
    g->is_inert |= s->pupil.view.question.state == QUESTION_OPEN &&
                   (g->input.kind == INPUT_KEY || g->input.kind == INPUT_TEXT);
    if (worked->is_in_perspective) {
        camera_controls_run(&s->camera_controls, g, area, &s->problem.state.camera, true);
    }
    if (figure_end(&s->figure, g)) {
        follow_camera(s, true);
    }
    g->is_inert = was_inert;
}

static void draw_givens(const problem *p, gui *g, rect *column) {
    if (p->scene) {
        const text_style style = {.size = TEXT_BODY, .ink = g->theme->text};
        cut_top(column, gui_paragraph(g, *column, problem_question(p), style), SPACING);
    } else {
        draw_fixed_givens(g, column, &p->state.givens, &p->state.sheet);
    }
}

static void run_problem(pupil_screen *s, gui *g, rect body) {
    s->is_opening = s->is_opening && continue_opening(g, body, &s->problem.state);
    if (s->is_opening) {
        return;
    }
    if (s->is_unworked) {
        problem_work_start(&s->problem);
        s->own_view = problem_view(&s->problem);
        s->is_unworked = false;
    }
    const int shown_steps = (int)chalk_min(s->pupil.view.moment.shown_steps, ALL_STEPS);
    const bool hides_answers = shown_steps != ALL_STEPS;
    const sheet *worked = g->input.kind == INPUT_MOVE ? &s->problem.state.sheet : work(s, g);
    lab_page page = lab_page_divide(g, body, false);
    cut_short_of_problem(g, &page.figure, &s->problem);
    run_figure(s, g, page.figure, worked, hides_answers);
    continue_run(g, page.figure, problem_growing_run(&s->problem));
    rect column = working_panel_begin(&s->panel, g, page.panel);
    pupil_run_question(s, g, &column);
    draw_givens(&s->problem, g, &column);
    working_panel_end(&s->panel, g, column, worked, shown_steps);
    if (!hides_answers && !page.is_tight) {
        lab_page_summary(g, page.summary, worked);
    }
}

static void open_page(pupil_screen *s) {
    const lesson *before = s->problem.state.lesson;
    s->page_count = s->pupil.page_count;
    s->is_unworked = problem_open_fragment(&s->problem, s->pupil.page);
    if (s->problem.state.lesson != before) {
        s->panel = (working_panel){0};
        s->is_opening = s->problem.state.lesson != NULL;
    }
}

static void follow(pupil_screen *s, gui *g) {
    static const key_help keys[] = {{N_("Click the diagram"), N_("put your marker, when asked")},
                                    {0}};
    static const key_help gestures[] = {{N_("Tap the diagram"), N_("put your marker, when asked")},
                                        {0}};
    if (s->page_count != s->pupil.page_count) {
        open_page(s);
    }
    const bool has_problem = problem_is_open(&s->problem);
    lab_frame frame = lab_page_begin(
        g, (lab_heading){.back_label = _("Leave"),
                         .is_back_a_verb = true,
                         .title = has_problem ? problem_title(&s->problem) : _("You are in")});
    s->is_leaving |= frame.goes_back || gui_take_back(g);
    if (has_problem) {
        run_problem(s, g, frame.body);
    } else {
        gui_text(g, rect_inset(frame.body, 2 * SPACING, 0),
                 _("Your teacher's page will appear here."),
                 (text_style){TEXT_LARGE, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
    }
    lab_page_end(g, &frame, keys, gestures);
}

static void begin_exploring(const pupil_screen *s, lab_screen *lab) {
    destination d;
    if (destination_read_fragment(s->pupil.page, &d)) {
        const class_view *view = &s->pupil.view;
        d.predicts = false; /* which would fix the values, as homework */
        lab_screen_follow_link(lab, &d);
        /* One event's working may be all that the teacher has shown of a scene. */
        if (view->moment.shown_steps != ALL_STEPS || view->moment.event > 0 ||
            view->question.state == QUESTION_OPEN) {
            lab_screen_predict(lab);
        }
    }
}

/* Returns whether the pupil leaves. */
static bool run_leaving(pupil_screen *s, gui *g) {
    rect area = gui_titled_dialog(g, DIALOG_WIDTH, 0, _("Leave the class?"));
    rect row = gui_dialog_row(g, &area);
    s->is_leaving =
        !gui_dialog_button(g, &row, (button){.label = _("Stay"), .is_accented = true}) &&
        !gui_take_key(g, KEY_ESCAPE);
    return gui_dialog_button(g, &row, (button){.label = _("Leave")});
}

bool pupil_screen_run(pupil_screen *s, gui *g, lab_screen *lab) {
    const pupil *p = &s->pupil;
    if (!p->server.is_wanted || !p->has_arrived) {
        return run_name_form(s, g);
    }
    if (s->is_exploring != p->view.may_explore) {
        s->is_exploring = p->view.may_explore;
        g->window.is_help_open = false;
        gui_focus_first(g);
        if (s->is_exploring) {
            begin_exploring(s, lab);
        }
    }
    const bool was_leaving = s->is_leaving;
    g->is_inert = was_leaving;
    g->window.footer_height = STATUS_HEIGHT;
    if (s->is_exploring) {
        s->is_leaving |= lab_screen_run(lab, g, false) != LAB_STAYS;
    } else {
        follow(s, g);
    }
    g->window.footer_height = 0;
    if (g->dialog.is_open) {
        return true;
    }
    draw_status(s, g);
    return !was_leaving || !run_leaving(s, g);
}
