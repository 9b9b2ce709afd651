/* A picture of a table: cloth, cushions, pockets and rails, and its shadow on a clear ground. */
#ifndef SCREENS_TABLE_TABLE_ART_H
#define SCREENS_TABLE_TABLE_ART_H

#include "gui/paint/shapes.h"
#include "rules/game.h"

/* How far the shadow reaches beyond the rails. */
#define TABLE_SHADOW_M 0.055

typedef struct table_colours {
    uint32_t cloth;    /* 0xRRGGBB; 0 for the game's own */
    colour background; /* which tints the shadow */
} table_colours;

/* Everything that decides a picture's pixels. */
typedef struct table_portrait {
    const chalk_game *game;
    table_colours colours;
    int width, height;
    chalk_vec origin; /* the pixel of the table's (0, 0) */
    chalk_vec along;  /* the direction of its x axis */
    double pixels_per_metre;
} table_portrait;

/* Takes a direction on the table to the picture, whose y is down; or back, being a reflection. */
static inline chalk_vec reflected(chalk_vec along, chalk_vec v) {
    return (chalk_vec){chalk_dot(along, v), chalk_det(v, along)};
}

/* Paints the rows from `top` up to `bottom`. */
void paint_table(image *picture, const table_portrait *portrait, int top, int bottom);

#endif
