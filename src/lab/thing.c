#include "lab/thing.h"

#include "lab/markup.h"

enum {
    KIND_COUNT = THING_POST + 1
};

static size_t count_of(const chalk_scene *scene, thing_kind kind) {
    const size_t counts[KIND_COUNT] = {[THING_WORLD] = 1,
                                       [THING_BALL] = scene->ball_count,
                                       [THING_EDGE] = scene->world.edge_count,
                                       [THING_POST] = scene->world.post_count};
    return counts[kind];
}

bool thing_exists(const chalk_scene *scene, thing t) {
    return t.index < count_of(scene, t.kind);
}

thing thing_last(const chalk_scene *scene, thing_kind kind) {
    return (thing){kind, count_of(scene, kind) - 1};
}

written thing_name(const chalk_scene *scene, thing t) {
    switch (t.kind) {
    case THING_BALL:
        return label("Ball %s", markup_quote(scene->ids[t.index]).text);
    case THING_EDGE:
        return label("Edge %zu", t.index + 1);
    case THING_POST:
        return label("Post %zu", t.index + 1);
    default:
        return label("The world");
    }
}

chalk_vec thing_place(const chalk_scene *scene, thing t) {
    switch (t.kind) {
    case THING_BALL:
        return scene->balls[t.index].position;
    case THING_EDGE:
        return scene->world.edges[t.index].start;
    case THING_POST:
        return scene->world.posts[t.index].centre;
    default:
        return (chalk_vec){0, 0};
    }
}

void thing_move(draft *d, thing t, chalk_vec place) {
    if (d->scene && t.kind == THING_EDGE) {
        const chalk_segment edge = d->scene->world.edges[t.index];
        const chalk_vec end = chalk_add(place, chalk_sub(edge.end, edge.start));
        thing_set(d, t, 1, (chalk_vec){without_rounding(end.x), without_rounding(end.y)});
    }
    if (t.kind != THING_WORLD) {
        thing_set(d, t, 0, place);
    }
}

void thing_remove(draft *d, thing t) {
    static void (*const removers[KIND_COUNT])(draft *, size_t) = {[THING_BALL] = draft_remove_ball,
                                                                  [THING_EDGE] = draft_remove_edge,
                                                                  [THING_POST] = draft_remove_post};
    if (d->scene && removers[t.kind]) {
        removers[t.kind](d, t.index);
    }
}

static double distance_to(const chalk_scene *scene, thing t, chalk_vec point) {
    if (t.kind == THING_EDGE) {
        return chalk_distance(point, chalk_segment_nearest(scene->world.edges[t.index], point));
    }
    const double radius =
        t.kind == THING_BALL ? scene->balls[t.index].radius : scene->world.posts[t.index].radius;
    return chalk_distance(point, thing_place(scene, t)) - radius;
}

thing thing_at(const chalk_scene *scene, chalk_vec point, double reach) {
    thing nearest = THE_WORLD;
    for (thing t = thing_next(scene, THE_WORLD, 1); t.kind != THING_WORLD;
         t = thing_next(scene, t, 1)) {
        if (distance_to(scene, t, point) < reach) {
            reach = distance_to(scene, t, point);
            nearest = t;
        }
    }
    return nearest;
}

thing thing_next(const chalk_scene *scene, thing t, int direction) {
    t.index = direction > 0 ? t.index + 1 : t.index - 1;
    while (!thing_exists(scene, t)) {
        t.kind = (thing_kind)(((int)t.kind + direction + KIND_COUNT) % KIND_COUNT);
        t.index = direction > 0 ? 0 : count_of(scene, t.kind) - 1;
    }
    return t;
}
