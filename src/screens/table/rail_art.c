#include "screens/table/rail_art.h"

#include "gui/paint/noise.h"
#include "gui/paint/shading.h"

#include <string.h>

/* In metres. */
#define EDGE_ROUNDING 0.016
#define SEAM_WIDTH 0.0022
#define CASTING_BEVEL 0.005
#define CASTING_PAST_HOLE 0.042
#define CORNER_CASTING_PAST_HOLE 0.06
#define SIGHT_HALF_LENGTH 0.0135
#define SIGHT_HALF_WIDTH 0.009

#define PEARL OPAQUE(0xF6EEDA)

/* The sights divide half of a long rail, and a whole short one, into this many parts. */
enum {
    SIGHT_SPANS = 4
};

rail_style rail_style_of(const chalk_table *table, bool has_sights, double pixels_per_metre) {
    rail_style style = {OPAQUE(0x96552A), OPAQUE(0x4A220E), OPAQUE(0xA9B1BD),
                        OPAQUE(0x141C2A), has_sights,       pixels_per_metre};
    if (strcmp(table->name, "snooker") == 0) {
        style.light_wood = OPAQUE(0x84351F);
        style.dark_wood = OPAQUE(0x3C120B);
        style.metal = OPAQUE(0xD2A94E);
        style.dark_metal = OPAQUE(0x4A2000);
    } else if (strcmp(table->name, "carom") == 0) {
        style.light_wood = OPAQUE(0x70492F);
        style.dark_wood = OPAQUE(0x2E1B11);
    }
    return style;
}

/* Growth rings that wander along the plank, and pores where there are pixels enough to show them.
 */
static colour wood_grain(const rail_style *style, double along, double across) {
    const double wander = smooth_noise(along * 2.7, across * 17);
    const double rings = smooth_noise(along * 1.3, across * 190 + 3.2 * wander);
    const double fineness = chalk_min(0.8 * style->pixels_per_metre, 1100);
    const double pores = smooth_noise(along * 22, (across + 0.012 * wander) * fineness);
    colour c = style->light_wood;
    blend(&c, style->dark_wood, ramp(0.26 * wander + 0.4 * rings + 0.3 * pores, -1, 1));
    return c;
}

/* How far a point is outside the nearest sight. `along` is folded, and `across` is from their line.
 */
static double sight_distance(double along, double across, double spacing) {
    const double nearest = chalk_max((int)(along / spacing + 0.5), 1) * spacing;
    return (fabs(along - nearest) / SIGHT_HALF_WIDTH + fabs(across) / SIGHT_HALF_LENGTH - 1) *
           SIGHT_HALF_WIDTH * 0.83;
}

static colour wood_colour(const table_plan *plan, const rail_style *style, const table_spot *spot,
                          outline_point outside) {
    const chalk_vec p = spot->folded;
    const bool is_long = p.y < p.x;
    const double k = style->pixels_per_metre;
    const double depth = -chalk_min(p.x, p.y) - plan->cushion_depth;
    const double width = plan->rail_width - plan->cushion_depth;
    colour c = is_long ? wood_grain(style, spot->whole.x, spot->whole.y)
                       : wood_grain(style, spot->whole.y, spot->whole.x + 5);

    /* The top is crowned, so its varnish mirrors the lamp in a streak on the nearer side. */
    const double facing = chalk_dot(outside.outward, spot->lamp);
    const double share = depth / width;
    c = lightened(c, -0.2 * bump(share, 0.5 - 0.6 * facing, 0.55));
    blend(&c, OPAQUE(0xFFE2BC), 0.13 * bump(share, 0.5 + 0.25 * facing, 0.26));
    if (!plan->has_pockets) {
        c = lightened(c, -0.45 * coverage_at((fabs(p.x - p.y) - SEAM_WIDTH / 4) * k));
    }
    if (style->has_sights && fabs(share - 0.46) * width < 2 * SIGHT_HALF_LENGTH) {
        const double spacing = (is_long ? plan->middle.x : 2 * plan->middle.y) / SIGHT_SPANS;
        const double across = depth - 0.46 * width;
        const double distance = sight_distance(is_long ? p.x : p.y, across, spacing);
        if (distance < SIGHT_HALF_WIDTH) {
            c = lightened(c, -0.4 * coverage_at((distance - SEAM_WIDTH / 2) * k));
            blend(&c, lightened(PEARL, -0.2 * ramp(across * facing, 0, -SIGHT_HALF_WIDTH)),
                  coverage_at(distance * k));
        }
    }
    return c;
}

/* The casting's end, where it meets the wood. */
static outline_point casting_end(const table_plan *plan, chalk_vec p) {
    const pocket_hole *hole = nearest_hole(plan, p);
    if (hole == &plan->side_hole) {
        return (outline_point){hole->centre.x - hole->radii.x - CASTING_PAST_HOLE - p.x, {-1, 0}};
    }
    const double reach = hole->centre.x + hole->radii.x + CORNER_CASTING_PAST_HOLE;
    return p.y < p.x ? (outline_point){p.x - reach, {1, 0}} : (outline_point){p.y - reach, {0, 1}};
}

/* Metal that has been turned about the pocket shines in two opposite fans. */
static colour casting_colour(const table_plan *plan, const rail_style *style,
                             const table_spot *spot, outline_point end) {
    const outline_point hole = hole_outline(nearest_hole(plan, spot->folded), spot->folded);
    const double facing = chalk_dot(hole.outward, spot->lamp);
    const double fan = facing * facing;
    const double brushing = smooth_noise(hole.distance * 0.7 * style->pixels_per_metre, 0);
    const double bevel = ramp(end.distance, -CASTING_BEVEL, 0) * chalk_dot(end.outward, spot->lamp);
    const double shine = 0.62 * fan * fan * fan + 0.4 * bump(fan, 0, 0.16) - 0.3 + 0.08 * facing;
    const double light = chalk_clamp(shine + 0.035 * brushing + 0.6 * bevel, -1, 1);
    colour c = style->metal;
    blend(&c, light < 0 ? style->dark_metal : OPAQUE(0xFFFFFF), fabs(light));
    return c;
}

colour rail_colour(const table_plan *plan, const rail_style *style, const table_spot *spot,
                   outline_point outside) {
    const double k = style->pixels_per_metre;
    const outline_point end =
        plan->has_pockets ? casting_end(plan, spot->folded) : (outline_point){.distance = 1};
    const double metal = coverage_at(end.distance * k);
    colour c = 0;
    if (metal < 1) {
        c = wood_colour(plan, style, spot, outside);
        c = lightened(c, -0.55 * ramp(end.distance, 2 * SEAM_WIDTH, 0));
    }
    if (metal > 0) {
        blend(&c, casting_colour(plan, style, spot, end), metal);
    }

    /* The outer edge rolls away, and the inner one drops into a seam behind the cushion. */
    const double facing = chalk_dot(outside.outward, spot->lamp);
    const double roll = ramp(outside.distance, -EDGE_ROUNDING, 0);
    if (roll > 0) {
        c = lightened(c, (0.1 + 0.2 * facing) * bump(roll, 0.45, 0.45) -
                             (0.5 - 0.2 * facing) * roll * roll * roll);
    }
    const double depth = -chalk_min(spot->folded.x, spot->folded.y) - plan->cushion_depth;
    if (depth < 4 * SEAM_WIDTH) {
        c = lightened(c, (0.08 - 0.1 * facing) * bump(depth, 2 * SEAM_WIDTH, 2 * SEAM_WIDTH) -
                             0.6 * coverage_at((depth - SEAM_WIDTH) * k));
    }
    return c;
}
