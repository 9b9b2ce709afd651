#include "lab/sheet.h"

#include <stdlib.h>

enum {
    FIRST_SHAPE_CAPACITY = 64
};

void sheet_clear(sheet *s) {
    s->is_answering = false;
    s->row_count = 0;
    s->shape_count = 0;
    s->plot.before_row = -1;
    s->duration = 0;
    s->mark_count = 0;
    s->summary[0][0] = '\0';
    s->summary[1][0] = '\0';
}

void sheet_free(sheet *s) {
    free(s->shapes);
    s->shapes = NULL;
    s->shape_capacity = 0;
    sheet_clear(s);
}

CHALK_PRINTF(4, 0)
static void add_row(sheet *s, row_kind kind, bool is_answer, const char *format, va_list values) {
    if (s->row_count < SHEET_MAX_ROWS) {
        sheet_row *row = &s->rows[s->row_count++];
        row->kind = kind;
        row->is_answer = is_answer;
        chalk_text_vformat(row->text, sizeof row->text, format, values);
    }
}

#define DEFINE_ROW_WRITER(name, kind, is_answer)                                                   \
    void name(sheet *s, const char *format, ...) {                                                 \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        add_row(s, kind, is_answer, format, values);                                               \
        va_end(values);                                                                            \
    }

DEFINE_ROW_WRITER(sheet_step, ROW_STEP, s->is_answering)
DEFINE_ROW_WRITER(sheet_formula, ROW_FORMULA, s->is_answering)
DEFINE_ROW_WRITER(sheet_note, ROW_NOTE, s->is_answering)
DEFINE_ROW_WRITER(sheet_warning, ROW_WARNING, s->is_answering)
DEFINE_ROW_WRITER(sheet_answer, ROW_FORMULA, true)

void sheet_summary(sheet *s, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(s->summary[line], sizeof s->summary[line], format, values);
    va_end(values);
}

void sheet_mark(sheet *s, double time, const char *label) {
    if (s->mark_count < SHEET_MAX_MARKS && isfinite(time)) {
        time_mark *mark = &s->marks[s->mark_count++];
        mark->time = time;
        chalk_text_format(mark->label, sizeof mark->label, "%s", label);
    }
}

sheet_plot *sheet_add_plot(sheet *s, const char *x_name, const char *y_name) {
    s->plot = (sheet_plot){.before_row = s->row_count, .is_answer = s->is_answering};
    chalk_text_format(s->plot.x_name, sizeof s->plot.x_name, "%s", x_name);
    chalk_text_format(s->plot.y_name, sizeof s->plot.y_name, "%s", y_name);
    return &s->plot;
}

static void add_shape(sheet *s, sheet_shape shape, const char *label) {
    double sum = shape.radius;
    for (int i = 0; i < shape.point_count; i++) {
        sum += shape.points[i].x + shape.points[i].y;
    }
    if (!isfinite(sum)) {
        return;
    }
    if (s->shape_count == s->shape_capacity) {
        const size_t capacity = 2 * s->shape_capacity + FIRST_SHAPE_CAPACITY;
        sheet_shape *shapes = realloc(s->shapes, capacity * sizeof *shapes);
        if (!shapes) {
            return;
        }
        s->shapes = shapes;
        s->shape_capacity = capacity;
    }
    shape.is_answer = s->is_answering;
    if (*label) {
        chalk_text_format(shape.label, sizeof shape.label, "%s", label);
    }
    s->shapes[s->shape_count++] = shape;
}

void sheet_line(sheet *s, shape_kind kind, tint t, chalk_vec from, chalk_vec to,
                const char *label) {
    add_shape(s, (sheet_shape){.kind = kind, .tint = t, .points = {from, to}, .point_count = 2},
              label);
}

void sheet_arrow(sheet *s, tint t, chalk_vec from, chalk_vec vector, const char *label) {
    sheet_line(s, SHAPE_ARROW, t, from, chalk_add(from, vector), label);
}

void sheet_circle(sheet *s, shape_kind kind, tint t, chalk_vec centre, double radius,
                  const char *label) {
    add_shape(s,
              (sheet_shape){
                  .kind = kind, .tint = t, .points = {centre}, .point_count = 1, .radius = radius},
              label);
}

void sheet_point(sheet *s, shape_kind kind, tint t, chalk_vec at, const char *label) {
    sheet_circle(s, kind, t, at, 0, label);
}

void sheet_area(sheet *s, tint t, const chalk_vec *corners, int count, const char *label) {
    sheet_shape shape = {.kind = SHAPE_AREA, .tint = t};
    for (; shape.point_count < count && shape.point_count < 4; shape.point_count++) {
        shape.points[shape.point_count] = corners[shape.point_count];
    }
    add_shape(s, shape, label);
}
