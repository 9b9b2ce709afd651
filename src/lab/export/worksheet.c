#include "lab/export/worksheet.h"

#include "lab/export/svg.h"
#include "lab/homework/scene_givens.h"
#include "lab/homework/scene_results.h"
#include "lab/sheet/description.h"
#include "lab/sheet/markup.h"
#include "lab/sheet/mathml.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FIGURE_HEIGHT_MM 78.0
#define LABEL_MARGIN_SHARE 0.03 /* of the view */

static const char style[] =
    "@page{margin:10mm}"
    "body{font:11pt/1.35 'DejaVu Sans',sans-serif;max-width:190mm;margin:auto}"
    "h1{font-size:16pt}h2{font-size:12pt;margin:.8em 0 .3em}"
    "h3,h4{font-size:10pt;margin:.7em 0 0}h2,h3,h4{break-after:avoid}"
    "h3{font-size:11pt;border-bottom:1px solid}"
    "b,.whole,.values span{white-space:nowrap}sub{line-height:0}"
    "p{margin:.25em 0;break-inside:avoid}svg{max-width:100%;height:auto}"
    ".name{float:right}.working{columns:2;column-gap:8mm;font-size:9.5pt}"
    "ol{columns:2;column-gap:10mm;margin:0}li{break-inside:avoid}.blank li{padding-bottom:11mm}"
    ".over{display:inline-flex;flex-direction:column;vertical-align:middle;text-align:center}"
    ".over>:first-child{border-bottom:1px solid}"
    ".spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);"
    "user-select:none}"
    ".root{display:inline-block;border-top:1px solid}";

static void print_words(chalk_printer *out, const char *tag, const char *text) {
    chalk_print(out, "<%s>", tag);
    print_escaped(out, text, strlen(text));
    chalk_print_line(out, "</%s>", tag);
}

/* Whether a line must not end at this space: within a pair, after =, or before a unit. */
static bool is_joining(const char *start, const char *space, int brackets) {
    static const char *const units[] = {"m", "m/s", "m/s²", "s", "kg", "J", "N", "rad/s", "rad/s²"};
    if (space == start) {
        return false;
    }
    const size_t size = strcspn(space + 1, " ,.}");
    const bool follows_number = isdigit((unsigned char)space[-1]) || space[-1] == ')';
    for (size_t i = 0; i < sizeof units / sizeof units[0] && follows_number; i++) {
        if (size == strlen(units[i]) && strncmp(space + 1, units[i], size) == 0) {
            return true;
        }
    }
    return space[-1] == '=' || (brackets > 0 && (space[-1] == ',' || space[-1] == ';'));
}

static void print_markup(chalk_printer *out, const char *markup) {
    static const char *const tags[][2] = {
        [TOKEN_TINT] = {"", "</span>"},
        [TOKEN_FRACTION] = {"<span class=over><span>", "</span></span>"},
        [TOKEN_ROOT] = {"<span class=whole>√<span class=root>", "</span></span>"},
        [TOKEN_SUBSCRIPT] = {"<sub>", "</sub>"},
        [TOKEN_RESULT] = {"<b>", "</b>"},
    };
    token_kind open[MARKUP_MAX_DEPTH];
    int depth = 0;
    int brackets = 0;
    const char *const start = markup;
    for (markup_token token = markup_next(&markup); token.kind != TOKEN_END;
         token = markup_next(&markup)) {
        if (token.kind == TOKEN_TEXT && *token.text == ' ' &&
            is_joining(start, token.text, brackets)) {
            chalk_print(out, "&nbsp;");
        } else if (token.kind == TOKEN_TEXT) {
            for (int i = 0; i < token.size; i++) {
                brackets += (token.text[i] == '(') - (token.text[i] == ')');
            }
            print_escaped(out, token.text, (size_t)token.size);
        } else if (token.kind == TOKEN_OVER) {
            chalk_print(out, "</span><span>");
        } else if (token.kind == TOKEN_CLOSE) {
            chalk_print(out, "%s", depth > 0 ? tags[open[--depth]][1] : "");
        } else if (depth < MARKUP_MAX_DEPTH) {
            open[depth++] = token.kind;
            chalk_print(out, "%s",
                        token.kind == TOKEN_TINT
                            ? FORMATTED("<span style=color:%s>", tint_on_paper(token.tint))
                            : tags[token.kind][0]);
        }
    }
}

static void print_paragraph(void *printer, const char *markup) {
    chalk_print(printer, "<p>");
    print_markup(printer, markup);
    chalk_print_line(printer, "</p>");
}

/* Browsers do not wrap MathML, and it has no colours. So it is for a screen reader, and the eye
 * gets the same formula in HTML. */
static void print_formula(chalk_printer *out, const char *markup) {
    chalk_print(out, "<p><span aria-hidden=true>");
    print_markup(out, markup);
    chalk_print_line(out, "</span>");
    chalk_print(out, "<span class=spoken>");
    mathml_print(out, markup);
    chalk_print_line(out, "</span></p>");
}

static void print_rows(chalk_printer *out, const sheet *s) {
    int step = 0;
    for (const sheet_row *row = s->rows; row < s->rows + s->row_count; row++) {
        if (row->kind == ROW_STEP) {
            chalk_print(out, "<h4>%d. ", ++step);
            print_markup(out, row->text);
            chalk_print_line(out, "</h4>");
        } else if (row->kind == ROW_FORMULA) {
            print_formula(out, row->text);
        } else if (row->kind != ROW_PLOT) {
            print_paragraph(out, row->text);
        }
    }
}

static void print_givens(chalk_printer *out, const problem *p, const sheet *s) {
    print_words(out, "h2", C_("heading", "Given"));
    if (p->scene) {
        scene_givens_write(&p->timeline, print_paragraph, out);
        return;
    }
    char line[ROW_SIZE];
    given_list_text(&p->state.givens, line, sizeof line);
    chalk_print(out, "<div class=values aria-hidden=true>");
    print_paragraph(out, line);
    chalk_print(out, "</div><div class=spoken>");
    const given_list *list = &p->state.givens;
    for (int i = given_after(list, -1); i < given_count(list); i = given_after(list, i)) {
        if (list->items[i].kind != GIVEN_SWITCH) {
            print_words(out, "p", describe_given_with_value(&list->items[i]).text);
        }
    }
    chalk_print(out, "</div>");
    print_paragraph(out, s->constants);
    print_paragraph(out, _("Lengths are in metres, times in seconds and masses in kilograms."));
}

/* It is kept on one line. */
static void print_form_of_answer(chalk_printer *out, const sheet_result *r) {
    const char *unit = unit_symbol(r->unit);
    /* TRANSLATORS: these follow what is to be found. %s is a unit, such as m/s. */
    short_text form =
        chalk_short_text(r->kind == RESULT_NUMBER ? _("in %s") : _("as (x, y) in %s"), unit);
    if (r->unit == UNIT_DEGREES) {
        form = chalk_short_text("%s", _("in degrees"));
    }
    chalk_put(out, ", ");
    for (const char *at = form.text; *at; at += *at == ' ') {
        const size_t size = strcspn(at, " ");
        print_escaped(out, at, size);
        at += size;
        chalk_put(out, *at ? "&nbsp;" : "");
    }
}

static void print_questions(chalk_printer *out, const sheet *s, result_set asked,
                            bool has_answers) {
    print_words(out, "h2", has_answers ? _("Answers") : C_("heading", "Find"));
    chalk_print_line(out, "%s", has_answers ? "<ol type=a>" : "<ol type=a class=blank>");
    for (int i = 0; i < s->result_count; i++) {
        const sheet_result *r = &s->results[i];
        if (!result_set_has(asked, i)) {
            continue;
        }
        chalk_print(out, "<li>");
        print_markup(out, r->name);
        if (has_answers) {
            chalk_print(out, ": <b>%s</b>", result_text(r, r->value).text);
        } else if (r->kind != RESULT_NUMBER || r->unit != UNIT_NONE) {
            print_form_of_answer(out, r);
        }
        chalk_print_line(out, "</li>");
    }
    chalk_print_line(out, "</ol>");
}

static void print_figure(chalk_printer *out, const sheet *s, chalk_box view, bool has_answers) {
    svg_figure f;
    if (has_answers && !s->is_schematic) {
        const double size = chalk_distance(view.low, view.high);
        const chalk_box drawn = sheet_bounds(s, chalk_box_widened(view, size / 4));
        if (!chalk_box_is_empty(&drawn)) {
            view = chalk_box_union(view, chalk_box_widened(drawn, LABEL_MARGIN_SHARE * size));
        }
    }
    svg_begin(&f, out, view, FIGURE_HEIGHT_MM, 0, describe_diagram(s, has_answers).text);
    if (!s->is_schematic) {
        svg_grid(&f);
    }
    svg_shapes(&f, s, has_answers);
    svg_end(&f);
}

static bool asks_about(const sheet *s, result_set asked, size_t event) {
    for (int i = 0; i < s->result_count; i++) {
        if (result_set_has(asked, i) && s->results[i].event == event) {
            return true;
        }
    }
    return false;
}

static size_t last_event_of(const sheet *s, result_set asked) {
    size_t last = 0;
    for (int i = 0; i < s->result_count; i++) {
        last = result_set_has(asked, i) ? s->results[i].event : last;
    }
    return last;
}

static void print_last_steps(chalk_printer *out, const sheet *s, result_set asked, size_t event) {
    if (asks_about(s, asked, event)) {
        print_words(out, "h4", _("What was asked"));
    }
    for (int i = 0; i < s->result_count; i++) {
        const sheet_result *r = &s->results[i];
        if (result_set_has(asked, i) && r->event == event) {
            char line[ROW_SIZE];
            chalk_text_format(line, sizeof line, "%s: %s%s{= %s}", r->name, r->last_step,
                              r->last_step[0] ? " = " : "", result_text(r, r->value).text);
            print_formula(out, line);
        }
    }
}

/* Every event that what was asked depends on. */
static void print_events(chalk_printer *out, const problem *p, result_set asked) {
    const timeline *t = &p->timeline;
    const sheet *s = &p->state.sheet;
    const size_t last = last_event_of(s, asked);
    sheet *working = calloc(1, sizeof *working);
    bool *is_needed = calloc(last + 1 + t->scene->ball_count, sizeof *is_needed);
    out->has_failed |= !working || !is_needed;
    for (size_t event = last; !out->has_failed && event > 0; event--) {
        is_needed[event] =
            is_needed_event(t, event, asks_about(s, asked, event), is_needed + last + 1);
    }
    for (size_t event = 0; event <= last && !out->has_failed; event++) {
        if (is_needed[event]) {
            const event_ref what = {t, event, p->arrow_seconds};
            char heading[ROW_SIZE];
            /* TRANSLATORS: a time, and an event such as "A hits B". */
            chalk_text_format(heading, sizeof heading, _("At %s s, %s"),
                              PRECISE(t->trace.events[event].time), explain_title(t, event).text);
            chalk_print(out, "<h3>");
            print_markup(out, heading);
            chalk_print_line(out, "</h3>");
            sheet_clear(working);
            explain_event(working, what, EXPLAIN_WHEN);
            explain_event(working, what, EXPLAIN_HOW);
            if (is_impact(t, event) && asks_about(s, asked, event)) {
                explain_event(working, what, EXPLAIN_BALANCE);
            }
            print_rows(out, working);
        }
        print_last_steps(out, s, asked, event);
    }
    if (working) {
        sheet_free(working);
    }
    free(working);
    free(is_needed);
}

result_set worksheet_usual_results(const sheet *s, const char *question) {
    result_set usual = 0;
    for (int i = 0; i < s->result_count && !question[0]; i++) {
        usual |= (result_set)(s->results[i].event == s->results[0].event) << i;
    }
    return usual;
}

bool worksheet_write(problem *p, result_set asked, bool has_answers, chalk_writer writer) {
    if (!p->scene) {
        lesson_state_reach(&p->state, INFINITY); /* for its plots */
    }
    const sheet *s = problem_work_start(p);
    const result_set all = (result_set)((UINT64_C(1) << s->result_count) - 1);
    asked = has_answers && (asked & all) == 0 ? all : asked & all;
    chalk_printer out = {writer, false};
    char title[ROW_SIZE];
    chalk_text_format(title, sizeof title, has_answers ? _("Answers: %s") : "%s", problem_title(p));
    chalk_print_line(&out, "<!doctype html><html lang=%s><meta charset=utf-8>",
                     chalk_language_code());
    print_words(&out, "title", title);
    chalk_put(&out, "<style>");
    chalk_put(&out, style);
    chalk_put(&out, "</style>\n");
    if (!has_answers) {
        const char *name = C_("a pupil's, on a worksheet", "Name:");
        chalk_print(&out, "<p class=name>");
        print_escaped(&out, name, strlen(name));
        chalk_print_line(&out, " ____________________</p>");
    }
    print_words(&out, "h1", title);
    print_words(&out, "p", problem_question(p));
    /* A scene's answer is drawn at the last event asked about, and a lesson's has its ghosts. */
    const size_t shown = has_answers ? last_event_of(s, asked) : 0;
    chalk_box view = problem_view(p);
    if (shown > 0) {
        const chalk_leg *leg = &p->timeline.trace.legs[p->timeline.trace.events[shown].first_leg];
        view = chalk_box_union(view, chalk_box_around(leg->path.position, 0));
        problem_work(p, timeline_after(&p->timeline, shown), (working_choice){shown, EXPLAIN_HOW});
    }
    print_figure(&out, s, view, has_answers);
    print_givens(&out, p, problem_work_start(p));
    if (asked != 0) {
        print_questions(&out, s, asked, has_answers);
    } else if (!has_answers && !problem_question(p)[0]) {
        print_words(&out, "h2", C_("heading", "Explain"));
        print_words(&out, "p",
                    _("Answer the question at the top in your own words, with reasons."));
    }
    if (has_answers && (asked != 0 || !p->scene)) {
        print_words(&out, "h2", C_("heading: the steps of a solution", "Working"));
        chalk_print_line(&out, "<div class=working>");
        if (p->scene) {
            print_events(&out, p, asked);
        } else {
            print_rows(&out, s);
        }
        chalk_print_line(&out, "</div>");
    }
    return !out.has_failed;
}
