#include "screens/table/table_art.h"

#include "geom/scalar.h"
#include "gui/theme.h"

/* In metres. */
#define RAIL_CORNER 0.075
#define POCKET_RIM 0.009
#define DIAMOND_SIZE 0.0105
#define CUSHION_SHADOW 0.014
#define LINE_RADIUS 0.0013

#define CUSHION_SHADE 0.52

#define WOOD_LIT OPAQUE(0x6A4126)
#define WOOD_DARK OPAQUE(0x422617)
#define SHADE OPAQUE(0x00101E)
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
    chalk_markings marks;
    chalk_vec origin;
    double pixels_per_metre;
} easel;

static colour cloth_in_shade(const easel *e, double share) {
    return mixed(OPAQUE(e->marks.cloth), SHADE, share);
}

static chalk_vec to_pixels(const easel *e, chalk_vec p) {
    return chalk_add_scaled(e->origin, e->pixels_per_metre, (chalk_vec){p.x, -p.y});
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

static void paint_wood(const easel *e, colour background) {
    const pixel_box all = image_bounds(e->picture);
    const double k = e->pixels_per_metre;
    const rect whole = {0, 0, all.right, all.bottom};
    const rect outside = surface(e, RAIL_WIDTH_M);
    paint_panel(e->picture, all, &(panel){whole, 0, 0, background, background});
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
    const colour dark = cloth_in_shade(e, 0.3);
    uint32_t noise = 1;
    for (int y = box.top; y < box.bottom; y++) {
        colour *row = image_row(e->picture, y);
        for (int x = box.left; x < box.right; x++) {
            const chalk_vec offset = {(x - centre.x) / cloth.width, (y - centre.y) / cloth.height};
            noise = noise * 1664525 + 1013904223;
            const double grain = (noise >> 24) / 255.0 - 0.5;
            row[x] = OPAQUE(e->marks.cloth);
            blend(&row[x], dark,
                  chalk_clamp(0.04 + 2.1 * chalk_dot(offset, offset) + 0.05 * grain, 0, 1));
        }
    }
}

static void paint_markings(const easel *e) {
    const chalk_markings *marks = &e->marks;
    const colour chalk = faded(INK_WHITE, marks->d_radius > 0 ? 0.45 : 0.22);
    if (marks->line_x > 0) {
        stroke(e, (chalk_segment){{marks->line_x, 0}, {marks->line_x, e->table->width}},
               LINE_RADIUS, 0, chalk);
    }
    if (marks->d_radius > 0) {
        const chalk_vec centre = to_pixels(e, (chalk_vec){marks->line_x, e->table->width / 2});
        const double radius = (marks->d_radius + LINE_RADIUS) * e->pixels_per_metre;
        const rect circle = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
        const pixel_box behind =
            pixel_box_common(image_bounds(e->picture),
                             rect_pixels((rect){circle.x, circle.y, radius - 1, circle.height}));
        paint_panel(e->picture, behind,
                    &(panel){circle, radius, chalk_max(2 * LINE_RADIUS * e->pixels_per_metre, 0.8),
                             chalk, chalk});
    }
    for (int i = 0; i < marks->spot_count; i++) {
        stroke(e, (chalk_segment){marks->spots[i], marks->spots[i]}, 0.005, 0,
               faded(INK_WHITE, 0.4));
    }
}

/* Three edges: a jaw, the nose and a jaw. */
static void paint_angled_cushion(const easel *e, const chalk_segment *edges) {
    const chalk_vec corners[] = {to_pixels(e, edges[0].start), to_pixels(e, edges[1].start),
                                 to_pixels(e, edges[2].start), to_pixels(e, edges[2].end)};
    paint_convex(e->picture, image_bounds(e->picture), corners, 4,
                 cloth_in_shade(e, CUSHION_SHADE));
}

/* Only a nose, which meets the next at a mitre if no pocket lies between. */
static void paint_plain_cushion(const easel *e, chalk_segment nose) {
    const chalk_vec along = chalk_unit(chalk_sub(nose.end, nose.start));
    const chalk_vec inward =
        chalk_sub((chalk_vec){e->table->length / 2, e->table->width / 2}, nose.start);
    const chalk_vec out =
        chalk_scale(chalk_left(along), chalk_det(along, inward) > 0 ? -e->table->cushion_depth
                                                                    : e->table->cushion_depth);
    const double mitre = e->table->world.pocket_count == 0 ? e->table->cushion_depth : 0;
    const chalk_vec corners[] = {
        to_pixels(e, nose.start), to_pixels(e, nose.end),
        to_pixels(e, chalk_add_scaled(chalk_add(nose.end, out), mitre, along)),
        to_pixels(e, chalk_add_scaled(chalk_add(nose.start, out), -mitre, along))};
    paint_convex(e->picture, image_bounds(e->picture), corners, 4,
                 cloth_in_shade(e, CUSHION_SHADE));
}

/* These are the engine's own edges and posts, so a ball bounces exactly where it seems to. */
static void paint_cushions(const easel *e) {
    const chalk_world *world = &e->table->world;
    const bool is_angled = world->pocket_count > 0 && world->post_count == 0;
    const colour rubber = cloth_in_shade(e, CUSHION_SHADE);
    for (size_t i = 0; i < world->edge_count; i++) {
        stroke(e, world->edges[i], 0, 2 * CUSHION_SHADOW,
               faded(INK_BLACK, !is_angled || i % EDGES_PER_CUSHION == 1 ? 0.5 : 0.25));
    }
    for (size_t i = 0; i < world->post_count; i++) {
        const chalk_vec centre = to_pixels(e, world->posts[i].centre);
        const double radius = world->posts[i].radius * e->pixels_per_metre;
        paint_capsule(e->picture,
                      pixel_box_common(image_bounds(e->picture),
                                       rect_pixels(surface(e, e->table->cushion_depth))),
                      &(capsule){centre, centre, radius, radius, 0, rubber, rubber});
    }
    for (size_t i = 0; i < world->edge_count; i += is_angled ? EDGES_PER_CUSHION : 1) {
        if (is_angled) {
            paint_angled_cushion(e, &world->edges[i]);
        } else {
            paint_plain_cushion(e, world->edges[i]);
        }
    }
    for (size_t i = 0; i < world->edge_count; i++) {
        stroke(e, world->edges[i], 0.001, 0, cloth_in_shade(e, 0.2));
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
    const double out = (RAIL_WIDTH_M + table->cushion_depth) / 2;
    for (int i = 1; i < DIAMOND_SPANS_LONG; i++) {
        paint_diamond(e, table->length * i / DIAMOND_SPANS_LONG, -out);
        paint_diamond(e, table->length * i / DIAMOND_SPANS_LONG, table->width + out);
    }
    for (int i = 1; i < DIAMOND_SPANS_SHORT; i++) {
        paint_diamond(e, -out, table->width * i / DIAMOND_SPANS_SHORT);
        paint_diamond(e, table->length + out, table->width * i / DIAMOND_SPANS_SHORT);
    }
}

static void paint_lying(image *picture, const chalk_game *game, table_colours colours,
                        chalk_vec origin, double pixels_per_metre) {
    const chalk_table *table = chalk_game_table(game);
    easel *e = &(easel){picture, table, game->markings(table), origin, pixels_per_metre};
    if (colours.cloth) {
        e->marks.cloth = colours.cloth;
    }
    paint_wood(e, colours.background);
    if (e->marks.has_diamonds) {
        paint_diamonds(e);
    }
    paint_pockets(e, POCKET_RIM, 0, LEATHER);
    paint_cloth(e);
    paint_markings(e);
    paint_cushions(e);
    paint_pockets(e, 0.002, 0.012, faded(INK_BLACK, 0.4));
    paint_pockets(e, 0, 0, HOLE);
}

void paint_table(image *picture, const table_portrait *portrait, int top, int bottom) {
    if (top > 0) {
        return;
    }
    (void)bottom;
    if (portrait->along.x == 1) {
        paint_lying(picture, portrait->game, portrait->colours, portrait->origin,
                    portrait->pixels_per_metre);
        return;
    }
    const chalk_table *table = chalk_game_table(portrait->game);
    const double k = portrait->pixels_per_metre;
    const chalk_vec origin = {RAIL_WIDTH_M * k, (table->width + RAIL_WIDTH_M) * k};
    image lying = {0};
    if (image_resize(&lying, (int)((table->length + 2 * RAIL_WIDTH_M) * k) + 1,
                     (int)((table->width + 2 * RAIL_WIDTH_M) * k) + 1)) {
        paint_lying(&lying, portrait->game, portrait->colours, origin, k);
    }
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const chalk_vec p = reflected(
                portrait->along, chalk_sub((chalk_vec){x + 0.5, y + 0.5}, portrait->origin));
            const chalk_vec from = {origin.x + p.x, origin.y - p.y};
            image_row(picture, y)[x] = rect_contains((rect){0, 0, lying.width, lying.height}, from)
                                           ? image_row(&lying, (int)from.y)[(int)from.x]
                                           : portrait->colours.background;
        }
    }
    image_free(&lying);
}
