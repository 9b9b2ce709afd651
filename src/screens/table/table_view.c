#include "screens/table/table_view.h"

#include "geom/scalar.h"

#define ZOOM 3.0

double table_aspect(const chalk_table *table) {
    return (table->length + 2 * RAIL_WIDTH_M) / (table->width + 2 * RAIL_WIDTH_M);
}

/* The point of the table that is in the middle of the picture. */
static chalk_vec middle_of(const table_view *view, const chalk_table *table) {
    const chalk_vec centre = {table->length / 2, table->width / 2};
    const double slack = view->is_zoomed ? 1 - 1 / ZOOM : 0;
    const chalk_vec most = {slack * (centre.x + RAIL_WIDTH_M), slack * (centre.y + RAIL_WIDTH_M)};
    return (chalk_vec){chalk_clamp(view->focus.x, centre.x - most.x, centre.x + most.x),
                       chalk_clamp(view->focus.y, centre.y - most.y, centre.y + most.y)};
}

void table_view_draw(table_view *view, canvas *c, const chalk_game *game, table_colours colours,
                     rect area) {
    const chalk_table *table = chalk_game_table(game);
    const double aspect = table_aspect(table);
    const int width = (int)chalk_max(chalk_min(area.width, area.height * aspect) * c->scale, 1);
    const int height = (int)ceil(width / aspect);
    const double pixels_per_metre =
        (view->is_zoomed ? ZOOM : 1) * width / (table->length + 2 * RAIL_WIDTH_M);
    const chalk_vec middle = middle_of(view, table);
    const chalk_vec origin = {width / 2.0 - middle.x * pixels_per_metre,
                              width / aspect / 2 + middle.y * pixels_per_metre};
    if (game != view->game || width != view->picture.width ||
        chalk_distance(origin, view->painted_origin) > 0 ||
        colours.cloth != view->painted_colours.cloth ||
        colours.background != view->painted_colours.background) {
        view->painted_colours = colours;
        view->game = game;
        view->table = table;
        view->painted_origin = origin;
        view->version++;
        if (image_resize(&view->picture, width, height)) {
            paint_table(&view->picture, game, colours, origin, pixels_per_metre);
        }
    }
    const int left = (int)lround(rect_centre(area).x * c->scale - width / 2.0);
    const int top = (int)lround(rect_centre(area).y * c->scale - height / 2.0);
    draw_image(c, &view->picture, left, top, view->version);

    view->frame = (rect){left / c->scale, top / c->scale, width / c->scale, height / c->scale};
    view->points_per_metre = pixels_per_metre / c->scale;
    view->origin = chalk_scale(chalk_add(origin, (chalk_vec){left, top}), 1 / c->scale);
}

void table_view_free(table_view *view) {
    image_free(&view->picture);
}
