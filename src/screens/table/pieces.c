#include "screens/table/pieces.h"

#include "geom/scalar.h"

#define DROP_S 0.4
#define CUE_LENGTH_M 1.2
#define TIP_RADIUS_M 0.0062
#define BUTT_RADIUS_M 0.0135

static chalk_vec nearest_pocket(const chalk_world *world, chalk_vec p) {
    chalk_vec nearest = p;
    double least = INFINITY;
    for (size_t i = 0; i < world->pocket_count; i++) {
        if (chalk_distance(p, world->pockets[i].centre) < least) {
            nearest = world->pockets[i].centre;
            least = chalk_distance(p, nearest);
        }
    }
    return nearest;
}

/* The engine is done with a ball at the pocket's lip. It runs on to the middle, and sinks. */
static void draw_dropping_ball(gui *g, const table_view *view, const shown_ball *ball,
                               double seconds, const chalk_ball_look *look) {
    const chalk_vec lip = ball->leg.path.position;
    const chalk_vec middle = nearest_pocket(&view->table->world, lip);
    const double depth = chalk_clamp(seconds / DROP_S, 0, 1);
    const double run = chalk_length(ball->entry_velocity) * seconds / chalk_distance(lip, middle);
    const double share = 1 - exp(-run - 4 * depth * depth);
    const chalk_vec at = chalk_add_scaled(lip, share, chalk_sub(middle, lip));
    const ball_pose pose = {to_screen(view, at), ball_points(view) * (1 - 0.35 * depth),
                            ball->facing, 1 - depth, chalk_min(4 * (1 - depth), 1)};
    draw_ball(g, &pose, view->along, look);
}

void draw_balls(gui *g, const table_view *view, const chalk_game *game, const playback *shown,
                const chalk_vec *cue_ball) {
    chalk_vec centres[CHALK_MAX_BALLS];
    for (int i = 0; i < game->ball_count; i++) {
        const shown_ball *ball = &shown->balls[i];
        const double age = shown->time - ball->leg.time;
        centres[i] = to_screen(
            view, i == shown->cue_ball && cue_ball ? *cue_ball : playback_position(shown, i));
        if (ball->leg.phase != CHALK_POCKETED) {
            draw_ball_shadow(&g->canvas, centres[i], ball_points(view));
        } else if (age < DROP_S) {
            draw_dropping_ball(g, view, ball, age, &game->balls[i]);
        }
    }
    /* Backwards, so that a cue ball in hand passes over the others. */
    for (int i = game->ball_count - 1; i >= 0; i--) {
        if (shown->balls[i].leg.phase != CHALK_POCKETED) {
            draw_ball(g, &(ball_pose){centres[i], ball_points(view), shown->balls[i].facing, 1, 1},
                      view->along, &game->balls[i]);
        }
    }
}

void draw_cue(canvas *c, const table_view *view, const chalk_shot *shot, double gap,
              double opacity) {
    /* From the butt, so that each part covers the round end of the one before. */
    static const struct {
        double from, to; /* shares of the length, from the tip */
        colour from_colour, to_colour;
    } parts[] = {
        {0.72, 1, OPAQUE(0x1B1B20), OPAQUE(0x2B1A12)},
        {0.53, 0.72, OPAQUE(0x6B3018), OPAQUE(0x3F1C0F)},
        {0.515, 0.522, OPAQUE(0xD9DCE0), OPAQUE(0xD9DCE0)},
        {0.02, 0.505, OPAQUE(0xF0D9AA), OPAQUE(0xD5AE74)},
        {0, 0, OPAQUE(0x4F8FE0), OPAQUE(0x4F8FE0)},
        {0.005, 0.02, INK_WHITE, INK_WHITE},
    };
    const double k = view->points_per_metre;
    const double radius = view->table->ball_radius;
    const chalk_vec aim = chalk_direction(shot->stroke.angle);
    const chalk_vec tilt = chalk_direction(shot->stroke.elevation);
    const chalk_vec beside =
        chalk_add_scaled(shot->from, -shot->stroke.tip.x * radius, chalk_left(aim));
    const chalk_vec tip =
        to_screen(view, chalk_add_scaled(beside, -(radius + TIP_RADIUS_M + gap) * tilt.x, aim));
    const chalk_vec shaft = chalk_scale(screen_direction(view, aim), -CUE_LENGTH_M * tilt.x * k);

    /* A raised butt looks thicker, and its shadow falls further off. */
    const double thickening = (BUTT_RADIUS_M * (1 + 0.6 * tilt.y) - TIP_RADIUS_M) * k;
    const chalk_vec fall = {0.45 * k, 0.6 * k};
    const chalk_vec butt_shadow =
        chalk_add_scaled(chalk_add(tip, shaft), 0.05 + 0.4 * tilt.y, fall);
    draw_capsule(c, (capsule){chalk_add_scaled(tip, 0.015, fall), butt_shadow, TIP_RADIUS_M * k,
                              BUTT_RADIUS_M * k, 0.012 * k, faded(INK_BLACK, 0.3 * opacity),
                              faded(INK_BLACK, 0.18 * opacity)});
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        draw_capsule(c, (capsule){chalk_add_scaled(tip, parts[i].from, shaft),
                                  chalk_add_scaled(tip, parts[i].to, shaft),
                                  TIP_RADIUS_M * k + parts[i].from * thickening,
                                  TIP_RADIUS_M * k + parts[i].to * thickening, 0,
                                  faded(parts[i].from_colour, opacity),
                                  faded(parts[i].to_colour, opacity)});
    }
    const colour sheen = faded(INK_WHITE, 0.2 * opacity);
    draw_capsule(c, (capsule){chalk_add_scaled(tip, 0.03, shaft), chalk_add(tip, shaft), 0.001 * k,
                              0.003 * k, 0.005 * k, sheen, sheen});
}
