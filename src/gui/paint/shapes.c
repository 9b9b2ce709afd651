#include "gui/paint/shapes.h"

#include "geom/box.h"
#include "gui/paint/shading.h"

/* Keeps a wild coordinate within what an int holds. */
#define FAR_PIXELS 1e6

static int pixel_below(double x) {
    return (int)floor(chalk_clamp(x, -FAR_PIXELS, FAR_PIXELS));
}

static int pixel_above(double x) {
    return -pixel_below(-x);
}

pixel_box rect_pixels(rect r) {
    return (pixel_box){pixel_below(r.x), pixel_below(r.y), pixel_above(r.x + r.width),
                       pixel_above(r.y + r.height)};
}

static pixel_box box_pixels(chalk_box box) {
    return rect_pixels(
        (rect){box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y});
}

double capsule_reach(const capsule *shape) {
    return chalk_max(shape->from_radius, shape->to_radius) + (1 + shape->blur) / 2;
}

static pixel_box capsule_bounds(const capsule *shape) {
    const double reach = capsule_reach(shape);
    return box_pixels(
        chalk_box_join(chalk_box_around(shape->from, reach), chalk_box_around(shape->to, reach)));
}

/* A long slanting line touches little of its box, so each row is cut down to the part it can. */
static pixel_box capsule_row(const capsule *shape, pixel_box box, double y) {
    const chalk_vec along = chalk_sub(shape->to, shape->from);
    const double reach = capsule_reach(shape);
    if (fabs(along.y) < 1) {
        return box;
    }
    const double one = along.x * chalk_clamp((y - reach - shape->from.y) / along.y, 0, 1);
    const double other = along.x * chalk_clamp((y + reach - shape->from.y) / along.y, 0, 1);
    const pixel_box row = {pixel_below(shape->from.x + chalk_min(one, other) - reach), box.top,
                           pixel_above(shape->from.x + chalk_max(one, other) + reach), box.bottom};
    return pixel_box_common(box, row);
}

void paint_capsule(image *target, pixel_box clip, const capsule *shape) {
    const pixel_box box = pixel_box_common(clip, capsule_bounds(shape));
    const chalk_vec along = chalk_sub(shape->to, shape->from);
    const double square = chalk_max(chalk_dot(along, along), 1e-9);
    const bool is_plain = shape->from_colour == shape->to_colour;
    for (int y = box.top; y < box.bottom; y++) {
        const pixel_box row = capsule_row(shape, box, y + 0.5);
        for (int x = row.left; x < row.right; x++) {
            const chalk_vec p = chalk_sub((chalk_vec){x + 0.5, y + 0.5}, shape->from);
            const double s = chalk_clamp(chalk_dot(p, along) / square, 0, 1);
            const double radius = shape->from_radius + s * (shape->to_radius - shape->from_radius);
            const double distance = chalk_length(chalk_add_scaled(p, -s, along)) - radius;
            const double coverage = coverage_at(distance / (1 + shape->blur));
            if (coverage > 0) {
                blend(&image_row(target, y)[x],
                      is_plain ? shape->from_colour
                               : mixed(shape->from_colour, shape->to_colour, s),
                      coverage);
            }
        }
    }
}

static double panel_coverage(const panel *shape, double x, double y) {
    const chalk_vec centre = rect_centre(shape->area);
    const double beyond_x = fabs(x - centre.x) - (shape->area.width / 2 - shape->corner);
    const double beyond_y = fabs(y - centre.y) - (shape->area.height / 2 - shape->corner);
    const chalk_vec outside = {chalk_max(beyond_x, 0), chalk_max(beyond_y, 0)};
    const double distance =
        chalk_length(outside) + chalk_min(chalk_max(beyond_x, beyond_y), 0) - shape->corner;
    const double hole = shape->outline > 0 ? coverage_at(distance + shape->outline) : 0;
    return coverage_at(distance) - hole;
}

static void blend_run(colour *pixels, int count, colour c, double coverage) {
    if (coverage >= 1 && c == OPAQUE(c)) {
        for (int i = 0; i < count; i++) {
            pixels[i] = c;
        }
    } else if (coverage > 0) {
        for (int i = 0; i < count; i++) {
            blend(&pixels[i], c, coverage);
        }
    }
}

void paint_panel(image *target, pixel_box clip, const panel *shape) {
    const pixel_box box = pixel_box_common(clip, rect_pixels(shape->area));
    /* Between its two ends, every pixel of a row is covered alike. */
    const double end_width = chalk_max(shape->corner, shape->outline) + 2;
    const pixel_box middle =
        pixel_box_common(box, rect_pixels(rect_inset(shape->area, end_width, 0)));
    for (int y = box.top; y < box.bottom; y++) {
        const colour c = mixed(shape->top_colour, shape->bottom_colour,
                               (y + 0.5 - shape->area.y) / shape->area.height);
        for (int x = box.left; x < box.right;) {
            const int count = x == middle.left && middle.right > x ? middle.right - x : 1;
            blend_run(&image_row(target, y)[x], count, c, panel_coverage(shape, x + 0.5, y + 0.5));
            x += count;
        }
    }
}

pixel_box convex_bounds(const chalk_vec *corners, int count) {
    chalk_box bounds = CHALK_EMPTY_BOX;
    for (int i = 0; i < count; i++) {
        bounds = chalk_box_join(bounds, chalk_box_around(corners[i], 1));
    }
    return box_pixels(bounds);
}

void paint_convex(image *target, pixel_box clip, const chalk_vec *corners, int count, colour c) {
    double area = 0;
    for (int i = 0; i < count; i++) {
        area += chalk_det(chalk_sub(corners[i], corners[0]),
                          chalk_sub(corners[(i + 1) % count], corners[0]));
    }
    chalk_vec sides[MOST_CONVEX_CORNERS]; /* unit vectors, with the outside at a positive height */
    for (int i = 0; i < count; i++) {
        sides[i] = chalk_scale(chalk_unit(chalk_sub(corners[(i + 1) % count], corners[i])),
                               area > 0 ? 1 : -1);
    }
    const pixel_box box = pixel_box_common(clip, convex_bounds(corners, count));
    for (int y = box.top; y < box.bottom && fabs(area) > 1; y++) {
        for (int x = box.left; x < box.right;) {
            double distance = -INFINITY;
            for (int i = 0; i < count; i++) {
                distance = chalk_max(
                    chalk_det(chalk_sub((chalk_vec){x + 0.5, y + 0.5}, corners[i]), sides[i]),
                    distance);
            }
            /* Nothing changes until the outline could be reached. */
            const int run = (int)chalk_clamp(fabs(distance) - 1, 1, box.right - x);
            blend_run(&image_row(target, y)[x], run, c, coverage_at(distance));
            x += run;
        }
    }
}
