#include "rules/placement.h"

/* A spotted ball stands this far from the cue ball, and this little from any other. */
#define CUE_BALL_CLEARANCE_M 1e-3
#define TOUCHING_M 1e-9

const char *chalk_placement_fault(const chalk_game *game, const chalk_position *position,
                                  chalk_vec place) {
    if (position->in_hand == CHALK_NOT_IN_HAND) {
        const chalk_vec cue = position->balls[CHALK_CUE_BALL];
        return place.x == cue.x && place.y == cue.y ? NULL : "The cue ball is not in hand.";
    }
    const chalk_table *table = chalk_game_table(game);
    const double radius = table->ball_radius;
    if (!(place.x >= radius && place.x <= table->length - radius && place.y >= radius &&
          place.y <= table->width - radius)) {
        return "The cue ball must be inside the cushions.";
    }
    if (position->in_hand == CHALK_IN_HAND_BEHIND_LINE && place.x >= chalk_head_line(table)) {
        return "The cue ball must be behind the head string.";
    }
    for (int ball = 0; ball < game->ball_count; ball++) {
        if (ball != CHALK_CUE_BALL && chalk_has_ball(position->on_table, ball) &&
            chalk_distance(place, position->balls[ball]) < 2 * radius) {
            return "The cue ball would overlap another ball.";
        }
    }
    return NULL;
}

void chalk_give_ball_in_hand(const chalk_game *game, chalk_position *position,
                             chalk_in_hand in_hand) {
    chalk_vec *cue = &position->balls[CHALK_CUE_BALL];
    const bool was_up = chalk_has_ball(position->on_table, CHALK_CUE_BALL);
    position->in_hand = in_hand;
    position->on_table |= chalk_only_ball(CHALK_CUE_BALL);
    if (was_up && !chalk_placement_fault(game, position, *cue)) {
        return;
    }
    /* Try a grid behind the head string, from the middle outward. It has more places than there
     * are balls, and they are too far apart for one ball to block two. */
    enum {
        COLUMNS = 4,
        ROWS = 9
    };
    const chalk_table *table = chalk_game_table(game);
    const double pitch = 4.1 * table->ball_radius;
    for (int column = 0; column < COLUMNS; column++) {
        for (int row = 0; row < ROWS; row++) {
            const int offset = row % 2 == 0 ? row / 2 : -(row + 1) / 2;
            *cue = (chalk_vec){chalk_head_line(table) - (column + 0.5) * pitch,
                               table->width / 2 + offset * pitch};
            if (!chalk_placement_fault(game, position, *cue)) {
                return;
            }
        }
    }
}

/* Slides from the foot spot along the long axis, toward +x or −x, to the first gap. */
static double first_gap(const chalk_game *game, const chalk_position *position, double direction) {
    const chalk_table *table = chalk_game_table(game);
    const chalk_vec spot = chalk_foot_spot(table);
    double x = spot.x;
    for (bool moved = true; moved;) {
        moved = false;
        for (int ball = 0; ball < game->ball_count; ball++) {
            const double reach =
                2 * table->ball_radius + (ball == CHALK_CUE_BALL ? CUE_BALL_CLEARANCE_M : 0);
            const chalk_vec other = position->balls[ball];
            if (chalk_has_ball(position->on_table, ball) &&
                chalk_distance(other, (chalk_vec){x, spot.y}) < reach) {
                const double aside = other.y - spot.y;
                x = other.x + direction * (sqrt(reach * reach - aside * aside) + TOUCHING_M);
                moved = true;
            }
        }
    }
    return x;
}

void chalk_spot_ball(const chalk_game *game, chalk_position *position, int ball) {
    const chalk_table *table = chalk_game_table(game);
    double x = first_gap(game, position, 1);
    if (x > table->length - table->ball_radius) {
        x = first_gap(game, position, -1);
    }
    position->balls[ball] = (chalk_vec){x, chalk_foot_spot(table).y};
    position->on_table |= chalk_only_ball(ball);
}
