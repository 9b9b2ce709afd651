/* A diagram of a shot, in millimetres, as wide as A4 or Letter paper allows. */
#include "lab/handout.h"

#include "format/printer.h"
#include "lab/explain.h"
#include "lab/picture.h"

#include <stdlib.h>

#define PAGE_WIDTH_MM 190.0
#define MOST_FIGURE_HEIGHT_MM 150.0
#define MARGIN_MM 12.0
#define LINE_MM 4.6
#define GRID_MM 12.0
enum {
    MOST_LISTED_EVENTS = 36,
    MOST_DRAWN_EVENTS = 5000,
    LIST_COLUMNS = 2
};

typedef struct {
    chalk_printer out;
    chalk_box box;
    double mm_per_metre;
} page;

static chalk_vec on_page(const page *p, chalk_vec point) {
    return (chalk_vec){MARGIN_MM + (point.x - p->box.low.x) * p->mm_per_metre,
                       MARGIN_MM / 2 + (p->box.high.y - point.y) * p->mm_per_metre};
}

static void print_text(page *p, chalk_vec at, const char *style, const char *text) {
    enum {
        FIRST_NOT_IN_XML = 0xFFFE,
        LAST_NOT_IN_XML = 0xFFFF
    };
    chalk_print(&p->out, "<text x=\"%.2f\" y=\"%.2f\" %s>", at.x, at.y, style);
    while (*text) {
        const char *start = text;
        const uint32_t c = chalk_utf8_next(&text);
        if (c == '<' || c == '>' || c == '&') {
            chalk_print(&p->out, "&#%u;", (unsigned)c);
        } else if (c < FIRST_NOT_IN_XML || c > LAST_NOT_IN_XML) {
            chalk_print(&p->out, "%.*s", (int)(text - start), start);
        }
    }
    chalk_print_line(&p->out, "</text>");
}

static void print_line(page *p, chalk_vec from, chalk_vec to, const char *style) {
    from = on_page(p, from);
    to = on_page(p, to);
    chalk_print_line(&p->out, "<path d=\"M%.2f %.2fL%.2f %.2f\" %s/>", from.x, from.y, to.x, to.y,
                     style);
}

static void print_grid(page *p) {
    const char *const line = "stroke=\"#ddd\" stroke-width=\"0.15\"";
    const double step = round_step(GRID_MM / p->mm_per_metre);
    const chalk_box b = p->box;
    for (int64_t i = llround(ceil(b.low.x / step)); (double)i * step <= b.high.x; i++) {
        const chalk_vec foot = {(double)i * step, b.low.y};
        print_line(p, foot, (chalk_vec){foot.x, b.high.y}, line);
        print_text(p, chalk_add(on_page(p, foot), (chalk_vec){0, 4}),
                   "text-anchor=\"middle\" fill=\"#555\"", NUM(foot.x));
    }
    for (int64_t i = llround(ceil(b.low.y / step)); (double)i * step <= b.high.y; i++) {
        const chalk_vec foot = {b.low.x, (double)i * step};
        print_line(p, foot, (chalk_vec){b.high.x, foot.y}, line);
        print_text(p, chalk_add(on_page(p, foot), (chalk_vec){-1, 1}),
                   "text-anchor=\"end\" fill=\"#555\"", NUM(foot.y));
    }
}

static void print_shape(page *p, const sheet_shape *shape) {
    static const char *const styles[] = {
        [SHAPE_ARROW] = "stroke=\"#000\" stroke-width=\"0.4\" marker-end=\"url(#tip)\"",
        [SHAPE_EDGE] = "stroke=\"#000\" stroke-width=\"0.6\"",
        [SHAPE_TRAIL] = "stroke=\"#1b5cc4\" stroke-width=\"0.25\"",
        [SHAPE_BALL] = "stroke=\"#1b5cc4\" stroke-width=\"0.35\" fill=\"#dfe8f7\"",
        [SHAPE_POST] = "fill=\"#555\"",
        [SHAPE_GHOST] =
            "stroke=\"#555\" stroke-width=\"0.2\" stroke-dasharray=\"0.7\" fill=\"none\"",
    };
    if (shape->point_count == 2) {
        if (chalk_distance(shape->points[0], shape->points[1]) > 0) {
            print_line(p, shape->points[0], shape->points[1], styles[shape->kind]);
        }
        return;
    }
    const chalk_vec at = on_page(p, shape->points[0]);
    const double radius = shape->radius * p->mm_per_metre;
    chalk_print_line(&p->out, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" %s/>", at.x, at.y, radius,
                     styles[shape->kind]);
    if (shape->label[0]) {
        const double size =
            chalk_clamp(2.6 * radius / (double)(chalk_utf8_length(shape->label) + 1), 1.5, 4);
        print_text(p, (chalk_vec){at.x, at.y + 0.35 * size},
                   LABEL("text-anchor=\"middle\" font-size=\"%.2f\"", size), shape->label);
    }
}

static void draw_shot(sheet *s, const timeline *t, moment end, double arrow_seconds) {
    picture_world(s, &t->scene->world, TINT_INK);
    for (size_t ball = 0; ball < t->scene->ball_count; ball++) {
        picture_trail(s, t, ball, end, INFINITY, MOST_DRAWN_EVENTS, TINT_BLUE);
        const chalk_leg last = timeline_ball(t, ball, end);
        sheet_circle(s, SHAPE_GHOST, TINT_MUTED, last.path.position, t->scene->balls[ball].radius,
                     "");
    }
    for (size_t ball = 0; ball < t->scene->ball_count; ball++) {
        picture_ball(s, t, ball, timeline_after(t, 0), arrow_seconds, TINT_BLUE);
    }
}

/* Takes in the paths, but not a ball's whole flight if it leaves for good. */
static chalk_box view_bounds(const timeline *t, size_t last_event) {
    chalk_box box = picture_bounds(t->scene);
    const chalk_event *last = &t->trace.events[last_event];
    for (const chalk_leg *leg = t->trace.legs;
         leg < t->trace.legs + last->first_leg + last->leg_count; leg++) {
        box = chalk_box_join(
            box, chalk_box_around(leg->path.position, t->scene->balls[leg->ball].radius));
    }
    const double margin = chalk_max(0.06 * chalk_distance(box.low, box.high), 1e-6);
    return chalk_box_join(chalk_box_around(box.low, margin), chalk_box_around(box.high, margin));
}

static void print_events(page *p, const timeline *t, size_t count, double top) {
    const size_t rows = (count + LIST_COLUMNS - 1) / LIST_COLUMNS;
    const char *const red = "fill=\"#c22f27\" font-weight=\"bold\"";
    chalk_vec labelled[MOST_LISTED_EVENTS];
    size_t label_count = 0;
    for (size_t event = 1; event <= count; event++) {
        const chalk_event *e = &t->trace.events[event];
        const chalk_vec at = on_page(p, t->trace.legs[e->first_leg].path.position);
        chalk_print_line(&p->out, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"0.5\" fill=\"#c22f27\"/>",
                         at.x, at.y);
        bool is_clear = true;
        for (size_t i = 0; i < label_count; i++) {
            is_clear = is_clear && chalk_distance(at, labelled[i]) > LINE_MM;
        }
        if (is_clear) {
            labelled[label_count++] = at;
            print_text(p, (chalk_vec){at.x + 1, at.y - 1}, red, LABEL("%zu", event));
        }
        const size_t column = (event - 1) / rows;
        const chalk_vec line = {MARGIN_MM +
                                    (double)column * (PAGE_WIDTH_MM - MARGIN_MM) / LIST_COLUMNS,
                                top + (double)((event - 1) % rows) * LINE_MM};
        print_text(p, line, red, LABEL("%zu", event));
        print_text(p, (chalk_vec){line.x + 7, line.y}, "",
                   LABEL("%.4f s: %s", e->time, explain_title(t, event).text));
    }
}

static void print_page(page *p, const timeline *t, const sheet *s, const char *caption) {
    const size_t count = t->trace.event_count - 1 < MOST_LISTED_EVENTS ? t->trace.event_count - 1
                                                                       : MOST_LISTED_EVENTS;
    const size_t rows = (count + LIST_COLUMNS - 1) / LIST_COLUMNS;
    const chalk_vec corner = on_page(p, (chalk_vec){p->box.high.x, p->box.low.y});
    const double height = corner.y + (double)(rows + 4) * LINE_MM;
    chalk_print_line(&p->out,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%gmm\" height=\"%.0fmm\" "
                     "viewBox=\"0 0 %g %.0f\" font-family=\"DejaVu Sans, sans-serif\" "
                     "font-size=\"2.8\" stroke-linecap=\"round\">",
                     PAGE_WIDTH_MM, height, PAGE_WIDTH_MM, height);
    chalk_print_line(&p->out, "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>");
    chalk_print_line(&p->out,
                     "<marker id=\"tip\" markerWidth=\"6\" markerHeight=\"5\" refX=\"5\" "
                     "refY=\"2.5\" orient=\"auto\"><path d=\"M0 0L6 2.5L0 5Z\"/></marker>");
    chalk_print_line(&p->out,
                     "<clipPath id=\"frame\"><path d=\"M%g %gH%.2fV%.2fH%gZ\"/></clipPath>",
                     MARGIN_MM, MARGIN_MM / 2, corner.x, corner.y, MARGIN_MM);
    print_grid(p);
    chalk_print_line(&p->out, "<g clip-path=\"url(#frame)\">");
    for (size_t i = 0; i < s->shape_count; i++) {
        print_shape(p, &s->shapes[i]);
    }
    chalk_print_line(&p->out, "</g>");
    print_text(p, (chalk_vec){MARGIN_MM, corner.y + 2 * LINE_MM}, "fill=\"#555\"", caption);
    print_events(p, t, count, corner.y + 3.5 * LINE_MM);
    chalk_print_line(&p->out, "</svg>");
}

bool handout_svg(const timeline *t, chalk_writer writer) {
    sheet *s = calloc(1, sizeof *s);
    if (!s) {
        return false;
    }
    const moment end = t->trace.event_count > MOST_DRAWN_EVENTS
                           ? timeline_after(t, MOST_DRAWN_EVENTS)
                           : timeline_at_time(t, t->trace.time);
    const double arrow_seconds = picture_arrow_seconds(t);
    page p = {.out = {writer, false}, .box = view_bounds(t, end.event)};
    const chalk_vec size = chalk_sub(p.box.high, p.box.low);
    p.mm_per_metre =
        chalk_min((PAGE_WIDTH_MM - 1.5 * MARGIN_MM) / size.x, MOST_FIGURE_HEIGHT_MM / size.y);
    draw_shot(s, t, end, arrow_seconds);
    char caption[ROW_SIZE];
    chalk_text_format(
        caption, sizeof caption,
        "Metres. An arrow is %s s of travel. Paths run to %s s, and end dashed. %zu events%s",
        NUM(arrow_seconds), NUM(end.time), t->trace.event_count - 1,
        t->trace.event_count > MOST_LISTED_EVENTS + 1 ? ", of which the first:" : ".");
    print_page(&p, t, s, caption);
    sheet_free(s);
    free(s);
    return !p.out.has_failed;
}
