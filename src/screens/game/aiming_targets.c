/* What a pointer is over: a ball, a pocket or the cue. */
#include "screens/game/aiming.h"

#include "geom/angle.h"

#define CUE_LENGTH_M 1.5

int aiming_ball_at(const aiming *a, const table_view *view, chalk_vec point, double reach) {
    int nearest = NOT_CHOSEN;
    double least = ball_points(view) + reach;
    for (int ball = 0; ball < a->game->ball_count; ball++) {
        const double distance = chalk_distance(point, to_screen(view, a->position.balls[ball]));
        if (ball != chalk_cue_ball(a->game, &a->position) &&
            chalk_has_ball(a->position.on_table, ball) && distance <= least) {
            least = distance;
            nearest = ball;
        }
    }
    return nearest;
}

int aiming_pocket_at(const table_view *view, chalk_vec point, double reach) {
    const chalk_world *world = &view->table->world;
    for (size_t i = 0; i < world->pocket_count; i++) {
        const chalk_circle pocket = world->pockets[i];
        if (chalk_distance(point, to_screen(view, pocket.centre)) <=
            pocket.radius * view->points_per_metre + reach) {
            return (int)i;
        }
    }
    return NOT_CHOSEN;
}

bool aiming_is_on_cue(const aiming *a, const table_view *view, double degrees, chalk_vec point,
                      double reach) {
    const chalk_vec back = screen_direction(view, chalk_direction(degrees + 180));
    const chalk_vec offset = chalk_sub(point, to_screen(view, a->shot.from));
    const double along = chalk_dot(offset, back);
    return along > ball_points(view) && along < CUE_LENGTH_M * view->points_per_metre &&
           fabs(chalk_dot(offset, chalk_left(back))) <= reach;
}
