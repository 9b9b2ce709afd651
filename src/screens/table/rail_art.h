/* The colours of a table's frame: its wood and sights, and the castings round its pockets. */
#ifndef SCREENS_TABLE_RAIL_ART_H
#define SCREENS_TABLE_RAIL_ART_H

#include "gui/paint/image.h"
#include "screens/table/table_plan.h"

typedef struct rail_style {
    colour light_wood, dark_wood, metal, dark_metal;
    bool has_sights;
    double pixels_per_metre;
} rail_style;

/* A pixel's place on the table. */
typedef struct table_spot {
    chalk_vec whole;
    chalk_vec folded;
    chalk_vec lamp; /* the direction that light comes from, also folded */
} table_spot;

rail_style rail_style_of(const chalk_table *table, bool has_sights, double pixels_per_metre);

colour rail_colour(const table_plan *plan, const rail_style *style, const table_spot *spot,
                   outline_point outside);

#endif
