/* A table on the screen: where it is, and its picture, which is painted once for each size. */
#ifndef SCREENS_TABLE_TABLE_VIEW_H
#define SCREENS_TABLE_TABLE_VIEW_H

#include "gui/paint/canvas.h"
#include "rules/game.h"

/* From a cushion's nose to the table's outside. */
#define RAIL_WIDTH_M 0.145

typedef struct table_colours {
    uint32_t cloth; /* 0xRRGGBB; 0 for the game's own */
    colour background;
} table_colours;

/* Starts as all zeros. */
typedef struct table_view {
    const chalk_game *game;
    const chalk_table *table;
    rect frame; /* the outside of the rails, in points; a zoomed table is cut to it */
    chalk_vec origin;
    double points_per_metre;
    bool is_zoomed;
    chalk_vec focus; /* what a zoomed view is centred on, as nearly as the table allows */

    image picture;
    chalk_vec painted_origin;
    table_colours painted_colours;
    uint64_t version;
} table_view;

/* Width over height, rails included. */
double table_aspect(const chalk_table *table);

/* Fits the game's table to the middle of an area, and draws it. */
void table_view_draw(table_view *view, canvas *c, const chalk_game *game, table_colours colours,
                     rect area);
void table_view_free(table_view *view);

/* table_art.c: `origin` is the pixel of the table's (0, 0). */
void paint_table(image *picture, const chalk_game *game, table_colours colours, chalk_vec origin,
                 double pixels_per_metre);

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
