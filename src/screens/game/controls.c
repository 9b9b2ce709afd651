/* The spin, elevation and power controls. */
#include "screens/game/parts.h"

#include "geom/angle.h"
#include "text/text.h"

enum {
    SPIN_WIDTH = 118,
    ELEVATION_WIDTH = 116,
    GAP = 10,
    LABEL_SIZE = 48
};

/* A tip within this many radii of a centre line counts as on it. */
#define CENTRED_RADII 0.005
#define SNAP_RADII 0.05

static void draw_labels(gui *g, rect area, const char *first, const char *second, bool is_live) {
    area = centred_in(area, area.width, 38);
    gui_text(g, cut_top(&area, 19, 0), first,
             (text_style){.size = TEXT_SMALL, .ink = is_live ? g->theme->text : g->theme->muted});
    gui_text(g, area, second, (text_style){.size = TEXT_SMALL - 1, .ink = g->theme->muted});
}

static const char *side_name(double offset, const char *positive, const char *negative,
                             const char *none) {
    if (fabs(offset) < CENTRED_RADII) {
        return none;
    }
    return offset > 0 ? positive : negative;
}

static double snapped(double offset) {
    return fabs(offset) < SNAP_RADII ? 0 : offset;
}

/* The cue ball's face, as seen down the cue. */
static void run_spin(gui *g, rect area, chalk_vec tip, aiming *a) {
    const rect face = cut_left(&area, area.height, SPACING);
    const chalk_vec centre = rect_centre(face);
    const double radius = face.height / 2;
    if (a && gui_drag(g, face)) {
        aiming_set_tip(a, (chalk_vec){snapped((g->pointer.x - centre.x) / radius),
                                      snapped((centre.y - g->pointer.y) / radius)});
    }
    const double strength = a ? 1 : 0.5;
    const chalk_vec lit = {centre.x - 0.08 * radius, centre.y - 0.1 * radius};
    const colour shine = mixed(g->theme->background, OPAQUE(0xFBF8EE), strength);
    draw_disc(&g->canvas, centre, radius, mixed(g->theme->background, OPAQUE(0xC9C4B6), strength));
    draw_capsule(&g->canvas,
                 (capsule){lit, lit, 0.65 * radius, 0.65 * radius, 0.4 * radius, shine, shine});
    draw_ring(&g->canvas, centre, CHALK_MAX_TIP_OFFSET * radius, 1, faded(INK_BLACK, 0.25));
    draw_disc(&g->canvas, (chalk_vec){centre.x + tip.x * radius, centre.y - tip.y * radius}, 4.5,
              INK_CHALK);
    draw_labels(g, area, side_name(tip.y, "follow", "draw", "centre"),
                side_name(tip.x, "right side", "left side", "no side"), a != NULL);
}

/* The cue from the side, hinged at the ball. */
static void run_elevation(gui *g, rect area, double degrees, aiming *a) {
    const rect dial = cut_left(&area, area.height, SPACING);
    const chalk_vec ball = {dial.x + dial.width - 11, dial.y + dial.height - 12};
    if (a && gui_drag(g, dial)) {
        const double angle = atan2(ball.y - g->pointer.y, ball.x - g->pointer.x);
        aiming_set_elevation(a, angle / CHALK_RADIANS_PER_DEGREE);
    }
    const double strength = a ? 1 : 0.5;
    const chalk_vec back = chalk_scale(chalk_direction(degrees), -1);
    const colour wood = faded(OPAQUE(0xE5C690), strength);
    draw_box(&g->canvas, dial, CORNER_RADIUS, g->theme->panel);
    draw_line(&g->canvas, (chalk_vec){dial.x + 6, ball.y + 6}, (chalk_vec){ball.x + 5, ball.y + 6},
              2, faded(INK_CLOTH, strength));
    draw_disc(&g->canvas, ball, 5.5, faded(g->theme->muted, strength));
    draw_disc(&g->canvas, ball, 4.5, mixed(g->theme->panel, INK_WHITE, strength));
    draw_capsule(&g->canvas, (capsule){chalk_add_scaled(ball, 8, back),
                                       chalk_add_scaled(ball, 31, back), 1.1, 2, 0, wood, wood});

    char label[LABEL_SIZE];
    chalk_text_format(label, sizeof label, "%.0f°", degrees);
    draw_labels(g, area, degrees < 0.5 ? "level" : label, "elevation", a != NULL);
}

static void run_power(gui *g, rect area, const chalk_stroke *stroke, aiming *a) {
    const rect upper = cut_top(&area, area.height / 2 + 2, 0);
    const rect track = {upper.x, upper.y + 10, upper.width, 12};
    if (a && gui_drag(g, upper)) {
        a->shot.stroke.speed = speed_of_power((g->pointer.x - track.x) / track.width);
    }
    const double radius = track.height / 2;
    draw_box(&g->canvas, track, radius, g->theme->line);
    if (!stroke) {
        return;
    }
    const double power = power_of_speed(stroke->speed);
    const double strength = a ? 1 : 0.5;
    const colour end = power < 0.6 ? mixed(INK_GOOD, INK_ACCENT, power / 0.6)
                                   : mixed(INK_ACCENT, OPAQUE(0xF0603C), (power - 0.6) / 0.4);
    const chalk_vec start = {track.x + radius, track.y + radius};
    const chalk_vec finish = {start.x + power * (track.width - 2 * radius), start.y};
    draw_capsule(&g->canvas, (capsule){start, finish, radius, radius, 0, faded(INK_GOOD, strength),
                                       faded(end, strength)});

    char label[LABEL_SIZE];
    const double shown_angle = chalk_wrap_degrees(round(100 * stroke->angle) / 100);
    chalk_text_format(label, sizeof label, "%.2f m/s  ·  %.2f°", stroke->speed, shown_angle);
    gui_text(g, area, label, (text_style){.size = TEXT_SMALL, .ink = g->theme->muted});
}

void run_stroke_controls(gui *g, rect area, const chalk_stroke *stroke, aiming *a) {
    run_spin(g, cut_left(&area, SPIN_WIDTH, GAP), stroke ? stroke->tip : (chalk_vec){0, 0}, a);
    run_elevation(g, cut_left(&area, ELEVATION_WIDTH, GAP), stroke ? stroke->elevation : 0, a);
    run_power(g, area, stroke, a);
}
