#include "screens/table/cue_art.h"

#include "gui/paint/noise.h"
#include "gui/paint/shading.h"

#include <string.h>

#define FAINT_OPACITY 0.3
#define SHADOW_OPACITY 0.34
#define THINNEST_PIXELS 0.9

#define MAPLE OPAQUE(0xEBCF9C)
#define ROSEWOOD OPAQUE(0x6A2412)
#define EBONY OPAQUE(0x19151A)
#define STEEL OPAQUE(0xD5DAE2)
#define IVORY OPAQUE(0xFAF6EA)

typedef enum {
    FINISH_PLAIN,
    FINISH_GRAINED,
    FINISH_POINTS, /* dark spears inlaid in lighter wood */
    FINISH_LINEN
} finish;

typedef struct {
    double end; /* as a share of the length, from the tip */
    colour paint;
    finish finish;
} cue_part;

static const cue_part parts[] = {
    {0.005, OPAQUE(0x3F86DE), FINISH_PLAIN},
    {0.021, IVORY, FINISH_PLAIN},
    {0.490, MAPLE, FINISH_GRAINED},
    {0.496, EBONY, FINISH_PLAIN},
    {0.512, STEEL, FINISH_PLAIN},
    {0.518, EBONY, FINISH_PLAIN},
    {0.715, OPAQUE(0xC98A48), FINISH_POINTS},
    {0.721, IVORY, FINISH_PLAIN},
    {0.895, OPAQUE(0x2A2D36), FINISH_LINEN},
    {0.901, IVORY, FINISH_PLAIN},
    {0.972, ROSEWOOD, FINISH_GRAINED},
    {0.990, IVORY, FINISH_PLAIN},
    {INFINITY, EBONY, FINISH_PLAIN},
};

/* In pixels. */
typedef struct {
    chalk_vec tip, way;
    double length, tip_radius, butt_radius;
    double fade_from, fade_to, opacity;
    double blur; /* above 0 for the shadow */
} rod;

/* `share` is along the cue, and `across` runs from −1 to 1. */
static colour part_colour(const rod *r, const cue_part *part, double share, double across) {
    colour c = part->paint;
    if (part->finish == FINISH_LINEN) {
        return lightened(
            c, 0.1 * smooth_noise(share * r->length * 0.8, across * r->butt_radius * 0.5) + 0.04);
    }
    if (part->finish == FINISH_POINTS) {
        const double spread = 0.62 * ramp(share, part[-1].end + 0.02, part->end - 0.03) - 0.1;
        const double off_spear = chalk_min(fabs(across), 1 - fabs(across));
        const double distance = (off_spear - spread) * r->butt_radius;
        blend(&c, IVORY, 0.8 * coverage_at(distance - 0.1 * r->butt_radius));
        blend(&c, ROSEWOOD, coverage_at(distance));
    }
    if (part->finish != FINISH_PLAIN) {
        blend(&c, ROSEWOOD, 0.09 + 0.08 * smooth_noise(share * 22, across * 3));
    }
    return c;
}

static colour rod_colour(const rod *r, double along, double across) {
    const double share = along / r->length;
    const cue_part *part = parts;
    while (share > part->end) {
        part++;
    }
    colour c = part_colour(r, part, share, across);
    if (part > parts && along < part[-1].end * r->length + 1) {
        blend(&c, part[-1].paint, ramp(along - part[-1].end * r->length, 1, 0));
    }
    const double lit_side = 0.45 * chalk_det(r->way, TOWARDS_LAMP);
    const double turned = fabs(across - lit_side);
    const double gloss = part->finish == FINISH_LINEN ? 0.1 : 0.36;
    return lightened(c, gloss * smooth_ramp(turned, 0.42, 0) - 0.36 * turned * turned);
}

static void rod_painter(image *target, pixel_box clip, const void *data) {
    rod r;
    memcpy(&r, data, sizeof r);
    const double taper = (r.butt_radius - r.tip_radius) / r.length;
    const double sharpness = 1 / (1 + r.blur);
    const band b = band_along(r.tip, r.way, r.butt_radius + (1 + r.blur) / 2);
    for (int y = clip.top; y < clip.bottom; y++) {
        const pixel_box row = band_row(b, clip, y);
        for (int x = row.left; x < row.right; x++) {
            const chalk_vec p = {x + 0.5 - r.tip.x, y + 0.5 - r.tip.y};
            const double aside = chalk_det(r.way, p);
            const double along = chalk_dot(r.way, p);
            const double radius = r.tip_radius + taper * chalk_clamp(along, 0, r.length);
            if ((fabs(aside) - radius) * sharpness >= 0.5) {
                continue;
            }
            const double across = chalk_clamp(aside / radius, -1, 1);
            const double dome = 0.35 * radius * across * across;
            const double beyond = chalk_max(-along, along - r.length) + dome;
            const double cover = coverage_at(chalk_max(fabs(aside) - radius, beyond) * sharpness);
            if (cover > 0) {
                const double fade =
                    (1 - FAINT_OPACITY) * smooth_ramp(along, r.fade_from, r.fade_to);
                blend(&image_row(target, y)[x],
                      r.blur > 0 ? OPAQUE(0) : rod_colour(&r, along, across),
                      cover * r.opacity * (1 - fade));
            }
        }
    }
}

static void draw_rod(canvas *c, const cue_pose *pose, chalk_vec tip, chalk_vec butt, double blur,
                     double opacity) {
    const double k = c->scale;
    const rod r = {.tip = chalk_scale(tip, k),
                   .way = chalk_unit(chalk_sub(butt, tip)),
                   .length = chalk_distance(tip, butt) * k,
                   .tip_radius = chalk_max(pose->tip_radius * k, THINNEST_PIXELS),
                   .butt_radius = chalk_max(pose->butt_radius * k, 2 * THINNEST_PIXELS),
                   .fade_from = pose->fade_from * k,
                   .fade_to = pose->fade_to * k,
                   .opacity = opacity,
                   .blur = blur * k};
    if (r.length > 0) {
        canvas_add_along(c, rod_painter, r.tip, chalk_scale(butt, k), r.butt_radius + r.blur + 1,
                         &r, sizeof r);
    }
}

void draw_cue_stick(canvas *c, const cue_pose *pose) {
    draw_rod(c, pose, pose->tip_shadow, pose->butt_shadow, 1.6 * pose->tip_radius,
             SHADOW_OPACITY * pose->opacity);
    draw_rod(c, pose, pose->tip, pose->butt, 0, pose->opacity);
}
