#include "screens/table/ball_art.h"

#include "geom/scalar.h"

#include <string.h>

/* In radii. The number's patch is larger than life, to be legible on a small ball. */
#define STRIPE_HALF_WIDTH 0.64

#define PATCH_RADIUS 0.55
#define CUE_DOT_RADIUS 0.15
#define TIP_MARK_RADIUS 0.17
#define ONE_DIGIT_SIZE 0.92
#define TWO_DIGIT_SIZE 0.72

/* Numbers are set larger than they are shown, since sampling them blurs. */
#define NUMBER_OVERSAMPLING 1.6

#define IVORY OPAQUE(0xFAF6EA)
#define NUMBER_INK OPAQUE(0x0C0C0E)
#define CUE_DOT OPAQUE(0xD0342C)

typedef struct {
    float axes[3][3];
    float flip_axis[2]; /* about which the number on the back is turned from the one in front */
    float light, opacity;
    float number_scale; /* the lettering's pixels to a radius */
    chalk_vec centre;
    double radius;
    lettering number;
    colour paint;
    uint32_t pattern;
} sphere;

_Static_assert(sizeof(sphere) <= CANVAS_MAX_DATA_BYTES, "the canvas must be able to hold it");

static double coverage_of(const lettering *number, int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < number->width && y < number->height;
    return is_inside ? number->coverage[y * number->width + x] / 255.0 : 0;
}

static double sample_number(const sphere *s, double right, double up) {
    const double x = (s->number.width - 1) / 2.0 + right * s->number_scale;
    const double y = (s->number.height - 1) / 2.0 - up * s->number_scale;
    const int column = (int)floor(x);
    const int row = (int)floor(y);
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        const double weight = (1 - fabs(x - column - (i & 1))) * (1 - fabs(y - row - (i >> 1)));
        sum += weight * coverage_of(&s->number, column + (i & 1), row + (i >> 1));
    }
    return sum;
}

/* How much of a pixel lies within `limit`, when its middle is at `distance`; both in radii. */
static double within(const sphere *s, double distance, double limit) {
    return chalk_clamp((limit - distance) * s->radius + 0.5, 0, 1);
}

/* `p` is a point of the surface, in the ball's own frame. */
static colour surface_colour(const sphere *s, const double p[3]) {
    colour c = s->paint;
    if (s->pattern == CHALK_PATTERN_DOTS) {
        /* A dot on each axis shows the spin. */
        const double nearest = chalk_max(chalk_max(fabs(p[0]), fabs(p[1])), fabs(p[2]));
        blend(&c, CUE_DOT, within(s, sqrt(chalk_max(1 - nearest * nearest, 0)), CUE_DOT_RADIUS));
        return c;
    }
    if (s->pattern == CHALK_PATTERN_STRIPE) {
        blend(&c, IVORY, 1 - within(s, fabs(p[1]), STRIPE_HALF_WIDTH));
    }
    const double patch = within(s, sqrt(p[0] * p[0] + p[1] * p[1]), PATCH_RADIUS);
    if (patch > 0 && s->number.coverage) {
        blend(&c, IVORY, patch);
        chalk_vec at = {p[0], p[1]};
        if (p[2] < 0) {
            const chalk_vec axis = {s->flip_axis[0], s->flip_axis[1]};
            at = chalk_sub(chalk_scale(axis, 2 * chalk_dot(at, axis)), at);
        }
        blend(&c, NUMBER_INK, patch * sample_number(s, at.x, at.y));
    }
    return c;
}

/* `n` is the surface's normal, in the table's frame. The lamp is up and to the left. */
static colour lit(colour c, const double n[3]) {
    const double diffuse = chalk_max(-0.33 * n[0] + 0.42 * n[1] + 0.845 * n[2], 0);
    blend(&c, INK_BLACK, chalk_clamp(0.46 - 0.54 * diffuse, 0, 1));
    double glint = chalk_max(-0.42 * n[0] + 0.52 * n[1] + 0.743 * n[2], 0);
    for (int i = 0; i < 6; i++) {
        glint *= glint;
    }
    blend(&c, INK_WHITE, chalk_min(0.7 * glint, 1));
    return c;
}

static void sphere_painter(image *target, pixel_box clip, const void *data) {
    sphere s;
    memcpy(&s, data, sizeof s);
    for (int y = clip.top; y < clip.bottom; y++) {
        for (int x = clip.left; x < clip.right; x++) {
            const chalk_vec offset = {(x + 0.5 - s.centre.x) / s.radius,
                                      (s.centre.y - y - 0.5) / s.radius};
            const double distance = chalk_length(offset);
            const double coverage = within(&s, distance, 1);
            if (coverage == 0) {
                continue;
            }
            const double shrink = 1 / chalk_max(distance, 1);
            const double n[3] = {offset.x * shrink, offset.y * shrink,
                                 sqrt(chalk_max(1 - distance * distance, 0))};
            double p[3];
            for (int axis = 0; axis < 3; axis++) {
                p[axis] = s.axes[axis][0] * n[0] + s.axes[axis][1] * n[1] + s.axes[axis][2] * n[2];
            }
            colour c = lit(surface_colour(&s, p), n);
            blend(&c, INK_BLACK, 1 - s.light);
            blend(&image_row(target, y)[x], c, coverage * s.opacity);
        }
    }
}

/* The same turn away from upright, in the frame of the screen with y up. */
static void face_screen(sphere *s, const orientation *facing, chalk_vec along) {
    const double turn[3][3] = {{along.x, along.y, 0}, {-along.y, along.x, 0}, {0, 0, 1}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            double sum = 0;
            for (int i = 0; i < 9; i++) {
                sum += turn[row][i / 3] * facing->axes[i / 3][i % 3] * turn[column][i % 3];
            }
            s->axes[row][column] = (float)sum;
        }
    }
    s->flip_axis[0] = (float)along.y;
    s->flip_axis[1] = (float)along.x;
}

void draw_ball(gui *g, const ball_pose *pose, chalk_vec along, const chalk_ball_look *look) {
    const double k = g->canvas.scale;
    sphere s = {.light = (float)pose->light,
                .opacity = (float)pose->opacity,
                .centre = chalk_scale(pose->centre, k),
                .radius = pose->radius * k,
                .paint = OPAQUE(look->colour),
                .pattern = look->pattern};
    face_screen(&s, &pose->facing, along);
    if (look->mark[0]) {
        const double share = strlen(look->mark) > 1 ? TWO_DIGIT_SIZE : ONE_DIGIT_SIZE;
        const int size = (int)ceil(share * s.radius * NUMBER_OVERSAMPLING);
        s.number = font_set(g->fonts, look->mark, size, FONT_BOLD);
        s.number_scale = (float)(size / share);
    }
    const double reach = s.radius + 1;
    const rect bounds = {s.centre.x - reach, s.centre.y - reach, 2 * reach, 2 * reach};
    canvas_add(&g->canvas, sphere_painter, rect_pixels(bounds), &s, sizeof s);
}

void draw_ball_icon(gui *g, chalk_vec centre, double radius, const chalk_ball_look *look,
                    double opacity) {
    draw_ball(g, &(ball_pose){centre, radius, UPRIGHT, 1, opacity}, (chalk_vec){1, 0}, look);
}

void draw_cue_ball_face(gui *g, chalk_vec centre, double radius, chalk_vec tip, double opacity) {
    const chalk_ball_look plain = {.mark = "", .colour = IVORY, .pattern = CHALK_PATTERN_SOLID};
    draw_ball_icon(g, centre, radius, &plain, opacity);
    draw_ring(&g->canvas, centre, CHALK_MAX_TIP_OFFSET * radius, 1,
              faded(INK_BLACK, 0.16 * opacity));
    draw_disc(&g->canvas, (chalk_vec){centre.x + tip.x * radius, centre.y - tip.y * radius},
              TIP_MARK_RADIUS * radius, faded(CUE_DOT, opacity));
}

void draw_ball_shadow(canvas *c, chalk_vec centre, double radius) {
    const chalk_vec at = {centre.x + 0.2 * radius, centre.y + 0.28 * radius};
    const colour shade = faded(INK_BLACK, 0.38);
    draw_capsule(c, (capsule){at, at, radius, radius, 0.5 * radius, shade, shade});
}
