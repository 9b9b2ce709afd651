#include "lab/handout.h"

#include "format/printer.h"
#include "lab/explain.h"
#include "lab/markup.h"

#include <stdlib.h>
#include <string.h>

/* `step` is the number of the last step printed. */
static void print_rows(chalk_printer *out, const sheet *s, int *step) {
    for (const sheet_row *row = s->rows; row < s->rows + s->row_count; row++) {
        char text[2 * ROW_SIZE];
        markup_to_text(row->text, text, sizeof text);
        if (row->kind == ROW_STEP) {
            chalk_print_line(out, "  %d. %s", ++*step, text);
        } else if (row->kind != ROW_PLOT) {
            chalk_print_line(out, "     %s", text);
        }
    }
}

static void print_start(chalk_printer *out, const timeline *t) {
    chalk_print_line(out,
                     "The start. Lengths are in metres, times in seconds and masses in kilograms.");
    chalk_print_line(out, "a∘b means ax·by − ay·bx.");
    for (size_t i = 0; i < t->scene->ball_count; i++) {
        const chalk_path *path = &t->trace.legs[i].path;
        chalk_print_line(out, "     %s: at %s, velocity %s, radius %s, mass %s",
                         markup_quote(t->scene->ids[i]).text, PAIR(path->position),
                         PAIR(path->velocity), NUM(t->scene->balls[i].radius),
                         NUM(t->scene->balls[i].mass));
    }
}

bool handout_working(const timeline *t, chalk_writer writer) {
    sheet *s = calloc(1, sizeof *s);
    if (!s) {
        return false;
    }
    chalk_printer out = {writer, false};
    print_start(&out, t);
    for (size_t event = 1; event < t->trace.event_count && !out.has_failed; event++) {
        chalk_print_line(&out, "%s", "");
        chalk_print_line(&out, "Event %zu, at %.6f s: %s", event, t->trace.events[event].time,
                         explain_title(t, event).text);
        int step = 0;
        for (explain_part part = EXPLAIN_WHEN; part < EXPLAIN_PART_COUNT; part++) {
            sheet_clear(s);
            explain_event(s, (explained){t, event, 1}, part);
            print_rows(&out, s, &step);
        }
    }
    if (t->trace.event_count == 1) {
        chalk_print_line(&out, "Nothing meets anything in %s s.", NUM(t->scene->limits.duration));
    }
    sheet_free(s);
    free(s);
    return !out.has_failed;
}

/* A spreadsheet would run a cell that starts like a formula, even in quotes. */
static void print_text_cell(chalk_printer *out, const char *text) {
    const char first = text[strspn(text, " ")];
    chalk_print(out, ",\"%s", first && strchr("=+-@", first) ? "'" : "");
    while (*text) {
        const char *start = text;
        const bool is_quote = chalk_utf8_next(&text) == '"';
        chalk_print(out, "%.*s%s", (int)(text - start), start, is_quote ? "\"" : "");
    }
    chalk_print(out, "\"");
}

static void print_number_cell(chalk_printer *out, double x) {
    const written brief = label("%.15g", x + 0.0);
    chalk_print(out, ",%s", strtod(brief.text, NULL) == x ? brief.text : LABEL("%.17g", x));
}

static void print_csv_row(chalk_printer *out, const timeline *t, size_t event,
                          const chalk_leg *leg) {
    const chalk_path *p = &leg->path;
    const double numbers[] = {p->position.x, p->position.y,     p->velocity.x,
                              p->velocity.y, p->acceleration.x, p->acceleration.y,
                              leg->spin.x,   leg->spin.y,       leg->spin.z};
    chalk_print(out, "%zu", event);
    print_number_cell(out, leg->time);
    chalk_print(out, ",%s",
                event < t->trace.event_count ? chalk_event_name(t->trace.events[event].kind)
                                             : "end");
    print_text_cell(out, t->scene->ids[leg->ball]);
    chalk_print(out, ",%s", chalk_phase_name(leg->phase));
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        print_number_cell(out, numbers[i]);
    }
    chalk_print_line(out, "%s", "");
}

bool handout_csv(const timeline *t, chalk_writer writer) {
    chalk_printer out = {writer, false};
    const chalk_trace *trace = &t->trace;
    chalk_print_line(&out, "event,time,kind,ball,phase,x,y,vx,vy,ax,ay,spin_x,spin_y,spin_z");
    for (size_t event = 0; event < trace->event_count && !out.has_failed; event++) {
        for (size_t i = 0; i < trace->events[event].leg_count; i++) {
            print_csv_row(&out, t, event, &trace->legs[trace->events[event].first_leg + i]);
        }
    }
    for (size_t ball = 0; ball < t->scene->ball_count; ball++) {
        const chalk_leg leg = timeline_ball(t, ball, timeline_at_time(t, trace->time));
        print_csv_row(&out, t, trace->event_count, &leg);
    }
    return !out.has_failed;
}
