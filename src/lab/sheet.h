/* A worked answer as data: rows of working, and the diagram that goes with them. It says nothing
 * of pixels, so the same sheet is drawn in a window, printed as text and checked by tests. */
#ifndef LAB_SHEET_H
#define LAB_SHEET_H

#include "text/text.h"

#include <chalkline/geom.h>

/* A tint colours a term and its shapes alike, and pointing at either lights the other. */
typedef enum tint {
    TINT_NONE,
    TINT_MUTED,
    TINT_INK, /* the text's own colour, but linked */
    TINT_BLUE,
    TINT_RED,
    TINT_AMBER,
    TINT_GREEN,
    TINT_PURPLE,
    TINT_COUNT,
} tint;

typedef enum row_kind {
    ROW_STEP,    /* a heading, which is numbered */
    ROW_FORMULA, /* markup: see markup.h */
    ROW_NOTE,    /* a sentence or two, in markup */
    ROW_WARNING, /* why this diagram has no ordinary answer */
} row_kind;

enum {
    ROW_SIZE = 480,
    LABEL_SIZE = 56,
    SHEET_MAX_ROWS = 64,
    SHEET_MAX_MARKS = 512,
    PLOT_POINTS = 97
};

typedef struct sheet_row {
    row_kind kind;
    bool is_answer;
    char text[ROW_SIZE];
} sheet_row;

typedef enum shape_kind {
    SHAPE_ARROW,  /* from a to b */
    SHAPE_EDGE,   /* a heavy line from a to b */
    SHAPE_LINE,   /* a fine one */
    SHAPE_DASHES, /* a fine dashed one */
    SHAPE_BALL,   /* a filled circle at a */
    SHAPE_GHOST,  /* a dashed circle at a */
    SHAPE_DOT,    /* at a */
    SHAPE_AREA,   /* a shaded convex polygon */
    SHAPE_LABEL,  /* only words, centred on a */
} shape_kind;

typedef struct sheet_shape {
    shape_kind kind;
    tint tint;
    bool is_answer;
    chalk_vec points[4];
    int point_count;
    double radius;
    char label[LABEL_SIZE]; /* plain text; placed beside the shape, clear of the others */
} sheet_shape;

/* A graph of one function, shown among the rows. */
typedef struct sheet_plot {
    int before_row; /* −1 if there is none */
    bool is_answer;
    char x_name[LABEL_SIZE], y_name[LABEL_SIZE];
    chalk_vec points[PLOT_POINTS]; /* x rises */
    chalk_vec dots[4];
    tint dot_tints[4];
    int dot_count;
} sheet_plot;

typedef struct time_mark {
    double time;
    char label[LABEL_SIZE];
} time_mark;

/* Starts as all zeros, and is large: keep it off the stack. What does not fit is dropped. */
typedef struct sheet {
    /* While this is set, what is added gives the answer away, and "Predict" hides it. Formulas in
     * letters and the given diagram do not; numbers put in, results and ghosts do. */
    bool is_answering;

    sheet_row rows[SHEET_MAX_ROWS];
    int row_count;
    sheet_shape *shapes; /* drawn in order */
    size_t shape_count, shape_capacity;
    sheet_plot plot;

    double duration; /* of the motion that can be played; 0 if the diagram stands still */
    time_mark marks[SHEET_MAX_MARKS]; /* in order of time */
    int mark_count;
    char summary[2][ROW_SIZE]; /* two short plain lines of the answer, such as the energy */
} sheet;

/* Empties it, keeping its memory. */
void sheet_clear(sheet *s);
void sheet_free(sheet *s);

void sheet_step(sheet *s, const char *format, ...) CHALK_PRINTF(2, 3);
void sheet_formula(sheet *s, const char *format, ...) CHALK_PRINTF(2, 3);
void sheet_note(sheet *s, const char *format, ...) CHALK_PRINTF(2, 3);
void sheet_warning(sheet *s, const char *format, ...) CHALK_PRINTF(2, 3);

/* A formula that is an answer whether or not `is_answering` is set. */
void sheet_answer(sheet *s, const char *format, ...) CHALK_PRINTF(2, 3);

void sheet_summary(sheet *s, int line, const char *format, ...) CHALK_PRINTF(3, 4);
void sheet_mark(sheet *s, double time, const char *label);

/* Places the plot after the rows so far, and returns it to be filled in. */
sheet_plot *sheet_add_plot(sheet *s, const char *x_name, const char *y_name);

/* Labels may be "". A shape with a number that is not finite is left out. */
void sheet_line(sheet *s, shape_kind kind, tint t, chalk_vec from, chalk_vec to, const char *label);
void sheet_circle(sheet *s, shape_kind kind, tint t, chalk_vec centre, double radius,
                  const char *label);
void sheet_point(sheet *s, shape_kind kind, tint t, chalk_vec at, const char *label);
void sheet_area(sheet *s, tint t, const chalk_vec *corners, int count, const char *label);

/* An arrow along `vector`. */
void sheet_arrow(sheet *s, tint t, chalk_vec from, chalk_vec vector, const char *label);

/* Numbers as a teacher writes them: four significant figures, no trailing zeros, a real minus
 * sign, never "nan". Use them in place, as in sheet_formula(s, "t = %s", num(t).text). */
typedef struct written {
    char text[LABEL_SIZE];
} written;

written num(double x);
written factor(double x); /* in brackets if negative */
written pair(chalk_vec v);

#endif
