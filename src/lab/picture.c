#include "lab/picture.h"

#include "lab/markup.h"

/* The fastest ball's arrow spans about this share of the scene, and less in a crowd. */
#define ARROW_SHARE 0.25
enum {
    MOST_TRACED_LEGS = 2000,
    DRAWN_PIECES = 96
};

static chalk_box join_circles(chalk_box box, const chalk_circle *circles, size_t count) {
    for (size_t i = 0; i < count; i++) {
        box = chalk_box_join(box, chalk_box_around(circles[i].centre, circles[i].radius));
    }
    return box;
}

chalk_box picture_bounds(const chalk_scene *scene) {
    const chalk_world *world = &scene->world;
    chalk_box box = join_circles(CHALK_EMPTY_BOX, world->posts, world->post_count);
    box = join_circles(box, world->pockets, world->pocket_count);
    for (size_t i = 0; i < world->edge_count; i++) {
        box = chalk_box_join(box, chalk_box_around(world->edges[i].start, 0));
        box = chalk_box_join(box, chalk_box_around(world->edges[i].end, 0));
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        box =
            chalk_box_join(box, chalk_box_around(scene->balls[i].position, scene->balls[i].radius));
    }
    if (chalk_box_is_empty(&box)) {
        return chalk_box_around((chalk_vec){0, 0}, 1);
    }
    return is_nothing(chalk_distance(box.low, box.high)) ? chalk_box_around(box.low, 1) : box;
}

double picture_arrow_seconds(const timeline *t) {
    const chalk_box box = picture_bounds(t->scene);
    const double span = chalk_distance(box.low, box.high);
    double fastest = sqrt(chalk_length(t->scene->world.gravity) * span);
    double moving_count = 1;
    for (size_t i = 0; i < t->scene->ball_count; i++) {
        const double speed = chalk_length(t->trace.legs[i].path.velocity);
        fastest = chalk_max(fastest, speed);
        moving_count += speed > 0 ? 0.25 : 0;
    }
    return round_step(ARROW_SHARE / 2 * span / sqrt(moving_count) /
                      (is_nothing(fastest) ? 1 : fastest));
}

void picture_world(sheet *s, const chalk_world *world, tint ink) {
    for (size_t i = 0; i < world->pocket_count; i++) {
        sheet_circle(s, SHAPE_GHOST, TINT_MUTED, world->pockets[i].centre, world->pockets[i].radius,
                     "");
    }
    for (size_t i = 0; i < world->edge_count; i++) {
        sheet_line(s, SHAPE_EDGE, ink, world->edges[i].start, world->edges[i].end, "");
    }
    for (size_t i = 0; i < world->post_count; i++) {
        sheet_circle(s, SHAPE_POST, ink, world->posts[i].centre, world->posts[i].radius, "");
    }
}

void picture_trail(sheet *s, const timeline *t, size_t ball, moment m, double seconds,
                   size_t most_legs, tint ink) {
    const double since = chalk_max(m.time - seconds, 0);
    size_t place = timeline_place(t, ball, m);
    double end = m.time;
    for (size_t drawn = 0; drawn < most_legs && end > since; drawn++, place--) {
        const chalk_leg *leg = &t->trace.legs[t->legs_by_ball[place]];
        const double start = chalk_max(leg->time, since);
        if (leg->phase != CHALK_STILL && leg->phase != CHALK_POCKETED && end > start) {
            sheet_path(s, SHAPE_TRAIL, ink, chalk_path_after(leg->path, start - leg->time),
                       end - start);
        }
        end = start;
    }
}

void picture_ball(sheet *s, const timeline *t, size_t ball, moment m, double arrow_seconds,
                  tint ink) {
    const chalk_leg leg = timeline_ball(t, ball, m);
    if (leg.phase == CHALK_POCKETED) {
        return;
    }
    const double radius = t->scene->balls[ball].radius;
    sheet_circle(s, SHAPE_BALL, ink, leg.path.position, radius,
                 markup_quote(t->scene->ids[ball]).text);
    if (arrow_seconds > 0) {
        sheet_arrow(s, TINT_INK, leg.path.position, chalk_scale(leg.path.velocity, arrow_seconds),
                    "");
    }
}

void picture_traced_ball(sheet *s, const timeline *t, size_t ball, moment m, tint ink) {
    picture_trail(s, t, ball, m, INFINITY, MOST_TRACED_LEGS, ink);
    picture_ball(s, t, ball, m, 0, ink);
}

void picture_curve(sheet *s, const chalk_curve *curve, tint ink) {
    for (int i = 0; i < DRAWN_PIECES; i++) {
        sheet_line(s, SHAPE_EDGE, ink, chalk_curve_at(curve, (double)i / DRAWN_PIECES),
                   chalk_curve_at(curve, (i + 1.0) / DRAWN_PIECES), "");
    }
}
