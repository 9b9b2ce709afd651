/* A table on the screen: where it is, and its picture, which is painted once for each size. */
#ifndef UI_TABLE_TABLE_VIEW_H
#define UI_TABLE_TABLE_VIEW_H

#include "ui/paint/canvas.h"

#include <chalkline/world.h>

typedef struct table_view {
    const chalk_table *table;
    rect frame; /* the outside of the rails, in points */
    chalk_vec origin;
    double points_per_metre;
    image picture;
    uint64_t version;
} table_view;

/* Width over height, rails included. */
double table_aspect(const chalk_table *table);

/* Fits the table to the middle of an area, and draws it. */
void table_view_draw(table_view *view, canvas *c, const chalk_table *table, rect area);
void table_view_free(table_view *view);

static inline chalk_vec to_screen(const table_view *view, chalk_vec p) {
    return chalk_add_scaled(view->origin, view->points_per_metre, (chalk_vec){p.x, -p.y});
}

static inline chalk_vec to_table(const table_view *view, chalk_vec p) {
    return chalk_scale((chalk_vec){p.x - view->origin.x, view->origin.y - p.y},
                       1 / view->points_per_metre);
}

static inline double ball_points(const table_view *view) {
    return view->table->ball_radius * view->points_per_metre;
}

#endif
