#include "lab/event_facts.h"

#include "lab/markup.h"

#include <ctype.h>
#include <string.h>

written member_name(explained what, size_t nth) {
    const timeline *t = what.timeline;
    return markup_quote(t->scene->ids[timeline_member(t, what.event, nth)]);
}

written spoken_name(explained what, size_t nth) {
    const written name = member_name(what, nth);
    if (strcmp(name.text, "cue") == 0) {
        return label("the cue ball");
    }
    return isdigit((unsigned char)name.text[0]) ? label("ball %s", name.text) : name;
}

moving_circle member_at(explained what, size_t nth, moment m) {
    const timeline *t = what.timeline;
    const uint32_t ball = timeline_member(t, what.event, nth);
    return (moving_circle){timeline_ball(t, ball, m).path, t->scene->balls[ball].radius,
                           t->scene->balls[ball].mass, what.arrow_seconds};
}

chalk_vec solid_normal(explained what) {
    const chalk_world *world = &what.timeline->scene->world;
    const size_t target = event_of(what)->target;
    const chalk_vec centre =
        member_at(what, 0, timeline_after(what.timeline, what.event)).path.position;
    return chalk_unit(chalk_sub(centre, target < world->edge_count
                                            ? chalk_segment_nearest(world->edges[target], centre)
                                            : world->posts[target - world->edge_count].centre));
}

const chalk_segment *carrying_edge(const timeline *t, const chalk_leg *leg, double seconds) {
    const chalk_world *world = &t->scene->world;
    const chalk_vec centre = chalk_path_after(leg->path, seconds / 2).position;
    const chalk_segment *best = world->edges;
    double least = INFINITY;
    for (const chalk_segment *edge = world->edges; edge < world->edges + world->edge_count;
         edge++) {
        const chalk_vec e = chalk_unit(chalk_sub(edge->end, edge->start));
        const double misfit = chalk_distance(centre, chalk_segment_nearest(*edge, centre)) +
                              fabs(chalk_det(leg->path.velocity, e)) +
                              fabs(chalk_det(leg->path.acceleration, e));
        if (misfit < least) {
            best = edge;
            least = misfit;
        }
    }
    return best;
}
