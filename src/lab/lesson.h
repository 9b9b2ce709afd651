/* A lesson: a question, some values that can be dragged or typed, and a pure function from those
 * to a worked sheet. */
#ifndef LAB_LESSON_H
#define LAB_LESSON_H

#include "geom/box.h"
#include "lab/sheet.h"

enum {
    LESSON_MAX_GIVENS = 10,
    NO_ANCHOR = -1
};

typedef enum given_kind {
    GIVEN_POINT,  /* dragged where it is */
    GIVEN_VECTOR, /* dragged by its tip, its tail being on the anchor's handle (or the origin) */
    GIVEN_RADIUS, /* x only; dragged on the rim round the anchor's handle */
    GIVEN_NUMBER, /* x only; a slider */
    GIVEN_WHOLE,  /* x only; a slider of whole numbers */
} given_kind;

/* The screen lists the givens with their values and draws their handles; the lesson draws the rest.
 */
typedef struct lesson_given {
    given_kind kind;
    const char *name; /* short markup, such as "m{_ A}" */
    tint tint;
    int anchor; /* an earlier given, or NO_ANCHOR */
    chalk_vec initial;
    double least, most; /* for each of x and y; values are always kept within these */
} lesson_given;

typedef struct lesson {
    const char *name;     /* for the command line, such as "circle-edge" */
    const char *question; /* its title */
    chalk_box view;       /* the part of the plane to show at first, about 4 wide to 3 high */
    double snap;          /* dragged values land on multiples of this */
    int given_count;
    lesson_given givens[LESSON_MAX_GIVENS];

    /* Fills a cleared sheet, with the diagram as it is `time` s into the motion. Only the shapes
     * may depend on the time. It runs for every frame that differs. */
    void (*work)(sheet *s, const chalk_vec *values, double time);
} lesson;

/* The lessons in teaching order, then NULL. */
const lesson *lesson_at(size_t index);
const lesson *lesson_named(const char *name);

void lesson_initial_values(const lesson *l, chalk_vec values[LESSON_MAX_GIVENS]);

#endif
