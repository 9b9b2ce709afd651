#include "ui/table/table_view.h"

#include "geom/scalar.h"
#include "rules/placement.h"
#include "ui/theme.h"

/* In metres. */
#define RAIL_WIDTH 0.145 /* from a cushion's nose to the table's outside */
#define RAIL_CORNER 0.075
#define POCKET_RIM 0.009
#define DIAMOND_SIZE 0.0105
#define CUSHION_SHADOW 0.014

#define WOOD_LIT OPAQUE(0x6A4126)
#define WOOD_DARK OPAQUE(0x422617)
#define CLOTH_LIT INK_CLOTH
#define CLOTH_DARK OPAQUE(0x1B6A90)
#define CUSHION OPAQUE(0x104B68)
#define LEATHER OPAQUE(0x23272B)
#define HOLE OPAQUE(0x050607)
#define PEARL OPAQUE(0xF0E5C9)

enum {
    DIAMOND_SPANS_LONG = 8,
    DIAMOND_SPANS_SHORT = 4,
    EDGES_PER_CUSHION = 3
};

typedef struct {
    image *picture;
    const chalk_table *table;
    double pixels_per_metre;
} easel;

static chalk_vec to_pixels(const easel *e, chalk_vec p) {
    return chalk_scale((chalk_vec){p.x + RAIL_WIDTH, e->table->width + RAIL_WIDTH - p.y},
                       e->pixels_per_metre);
}

/* The playing surface, grown by `margin`. */
static rect surface(const easel *e, double margin) {
    const chalk_vec corner = to_pixels(e, (chalk_vec){-margin, e->table->width + margin});
    return (rect){corner.x, corner.y, (e->table->length + 2 * margin) * e->pixels_per_metre,
                  (e->table->width + 2 * margin) * e->pixels_per_metre};
}

static void stroke(const easel *e, chalk_segment line, double radius, double blur, colour ink) {
    const double k = e->pixels_per_metre;
    const capsule shape = {to_pixels(e, line.start),
                           to_pixels(e, line.end),
                           radius * k,
                           radius * k,
                           blur * k,
                           ink,
                           ink};
    paint_capsule(e->picture, image_bounds(e->picture), &shape);
}

static void paint_pockets(const easel *e, double extra_radius, double blur, colour ink) {
    for (size_t i = 0; i < e->table->world.pocket_count; i++) {
        const chalk_circle pocket = e->table->world.pockets[i];
        stroke(e, (chalk_segment){pocket.centre, pocket.centre}, pocket.radius + extra_radius, blur,
               ink);
    }
}

static void paint_wood(const easel *e) {
    const pixel_box all = image_bounds(e->picture);
    const double k = e->pixels_per_metre;
    const rect whole = {0, 0, all.right, all.bottom};
    const rect outside = surface(e, RAIL_WIDTH);
    paint_panel(e->picture, all, &(panel){whole, 0, 0, INK_BACKGROUND, INK_BACKGROUND});
    paint_panel(e->picture, all, &(panel){outside, RAIL_CORNER * k, 0, WOOD_LIT, WOOD_DARK});
    paint_panel(e->picture, all,
                &(panel){outside, RAIL_CORNER * k, 0.005 * k, faded(INK_WHITE, 0.16),
                         faded(INK_BLACK, 0.25)});
    paint_panel(e->picture, all,
                &(panel){surface(e, e->table->cushion_depth + 0.004), 0, 0.005 * k,
                         faded(INK_BLACK, 0.35), faded(INK_BLACK, 0.35)});
}

/* Brightest under the lamp. A faint grain keeps the shading from showing as bands. */
static void paint_cloth(const easel *e) {
    const rect cloth = surface(e, e->table->cushion_depth);
    const chalk_vec centre = rect_centre(cloth);
    const pixel_box box = pixel_box_common(rect_pixels(cloth), image_bounds(e->picture));
    uint32_t noise = 1;
    for (int y = box.top; y < box.bottom; y++) {
        colour *row = image_row(e->picture, y);
        for (int x = box.left; x < box.right; x++) {
            const chalk_vec offset = {(x - centre.x) / cloth.width, (y - centre.y) / cloth.height};
            noise = noise * 1664525 + 1013904223;
            const double grain = (noise >> 24) / 255.0 - 0.5;
            row[x] = CLOTH_LIT;
            blend(&row[x], CLOTH_DARK,
                  chalk_clamp(0.04 + 2.1 * chalk_dot(offset, offset) + 0.05 * grain, 0, 1));
        }
    }
}

static void paint_markings(const easel *e) {
    const double line = chalk_head_line(e->table);
    const chalk_vec spot = chalk_foot_spot(e->table);
    stroke(e, (chalk_segment){{line, 0}, {line, e->table->width}}, 0.0013, 0,
           faded(INK_WHITE, 0.22));
    stroke(e, (chalk_segment){spot, spot}, 0.005, 0, faded(INK_WHITE, 0.4));
}

/* These are the engine's own edges, so a ball bounces exactly where it seems to. */
static void paint_cushions(const easel *e) {
    const chalk_world *world = &e->table->world;
    for (size_t i = 0; i + EDGES_PER_CUSHION <= world->edge_count; i += EDGES_PER_CUSHION) {
        const chalk_segment *edges = &world->edges[i];
        const chalk_vec corners[] = {to_pixels(e, edges[0].start), to_pixels(e, edges[1].start),
                                     to_pixels(e, edges[2].start), to_pixels(e, edges[2].end)};
        for (int edge = 0; edge < EDGES_PER_CUSHION; edge++) {
            stroke(e, edges[edge], 0, 2 * CUSHION_SHADOW, faded(INK_BLACK, edge == 1 ? 0.5 : 0.25));
        }
        paint_convex(e->picture, image_bounds(e->picture), corners, 4, CUSHION);
        for (int edge = 0; edge < EDGES_PER_CUSHION; edge++) {
            stroke(e, edges[edge], 0.001, 0, mixed(CUSHION, CLOTH_LIT, 0.6));
        }
    }
}

static void paint_diamond(const easel *e, double x, double y) {
    const chalk_vec at = to_pixels(e, (chalk_vec){x, y});
    const double r = DIAMOND_SIZE * e->pixels_per_metre;
    const chalk_vec corners[] = {
        {at.x - r, at.y}, {at.x, at.y - r}, {at.x + r, at.y}, {at.x, at.y + r}};
    paint_convex(e->picture, image_bounds(e->picture), corners, 4, PEARL);
}

static void paint_diamonds(const easel *e) {
    const chalk_table *table = e->table;
    const double out = (RAIL_WIDTH + table->cushion_depth) / 2;
    for (int i = 1; i < DIAMOND_SPANS_LONG; i++) {
        paint_diamond(e, table->length * i / DIAMOND_SPANS_LONG, -out);
        paint_diamond(e, table->length * i / DIAMOND_SPANS_LONG, table->width + out);
    }
    for (int i = 1; i < DIAMOND_SPANS_SHORT; i++) {
        paint_diamond(e, -out, table->width * i / DIAMOND_SPANS_SHORT);
        paint_diamond(e, table->length + out, table->width * i / DIAMOND_SPANS_SHORT);
    }
}

static void paint_table(const easel *e) {
    paint_wood(e);
    paint_diamonds(e);
    paint_pockets(e, POCKET_RIM, 0, LEATHER);
    paint_cloth(e);
    paint_markings(e);
    paint_cushions(e);
    paint_pockets(e, 0.002, 0.012, faded(INK_BLACK, 0.4));
    paint_pockets(e, 0, 0, HOLE);
}

double table_aspect(const chalk_table *table) {
    return (table->length + 2 * RAIL_WIDTH) / (table->width + 2 * RAIL_WIDTH);
}

void table_view_draw(table_view *view, canvas *c, const chalk_table *table, rect area) {
    const double aspect = table_aspect(table);
    const int width = (int)chalk_max(chalk_min(area.width, area.height * aspect) * c->scale, 1);
    const int height = (int)ceil(width / aspect);
    const double pixels_per_metre = width / (table->length + 2 * RAIL_WIDTH);
    if (table != view->table || width != view->picture.width) {
        view->table = table;
        view->version++;
        if (image_resize(&view->picture, width, height)) {
            paint_table(&(easel){&view->picture, table, pixels_per_metre});
        }
    }
    const int left = (int)lround(rect_centre(area).x * c->scale - width / 2.0);
    const int top = (int)lround(rect_centre(area).y * c->scale - height / 2.0);
    draw_image(c, &view->picture, left, top, view->version);

    view->frame = (rect){left / c->scale, top / c->scale, width / c->scale, height / c->scale};
    view->points_per_metre = pixels_per_metre / c->scale;
    view->origin =
        (chalk_vec){view->frame.x + RAIL_WIDTH * view->points_per_metre,
                    view->frame.y + (table->width + RAIL_WIDTH) * view->points_per_metre};
}

void table_view_free(table_view *view) {
    image_free(&view->picture);
}
