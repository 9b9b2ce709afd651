/* The mouse on the table: point to aim, pull back to shoot, click to call, drag a ball in hand. */
#include "screens/game/aiming.h"

#include "geom/angle.h"

/* In points. */
#define CLICK_SLOP 6.0
#define WAKING_MOVE 16.0
#define FULL_PULL 220.0
#define GRAB_MARGIN 5.0

#define SETTLING_S 0.25
#define WHEEL_DEGREES 0.1
#define FINE_WHEEL_DEGREES 0.01

static bool is_over_ball(const table_view *view, chalk_vec pointer, chalk_vec ball, double margin) {
    return chalk_distance(pointer, to_screen(view, ball)) <= ball_points(view) + margin;
}

static void point(aiming *a, const gui *g, const table_view *view) {
    /* A pointer that only appears over a new window has not been moved. */
    if (a->is_resting && a->rest_point.x < 0) {
        a->rest_point = g->pointer;
    }
    a->is_resting = a->is_resting && chalk_distance(g->pointer, a->rest_point) < WAKING_MOVE;
    if (a->is_locked || a->is_resting) {
        return;
    }
    if (g->now - a->turned_at >= SETTLING_S) {
        a->settled_angle = a->shot.stroke.angle;
    }
    a->turned_at = g->now;
    if (!rect_contains(view->frame, g->pointer)) {
        /* The pointer was only on its way to a control. */
        a->shot.stroke.angle = a->settled_angle;
    } else if (!is_over_ball(view, g->pointer, a->shot.from, GRAB_MARGIN)) {
        a->shot.stroke.angle =
            chalk_degrees_of(chalk_sub(to_table(view, g->pointer), a->shot.from));
    }
}

static void pull(aiming *a, const gui *g, const table_view *view) {
    const chalk_vec aim = chalk_direction(a->shot.stroke.angle);
    const double back =
        chalk_dot(chalk_sub(g->pressed_at, g->pointer), screen_direction(view, aim));
    a->is_drawn_back = back > CLICK_SLOP;
    a->shot.stroke.speed =
        a->is_drawn_back ? speed_of_power(back / FULL_PULL) : a->before.stroke.speed;
}

static void move(aiming *a, const gui *g, const table_view *view) {
    if (a->mode == AIM_PRESSED && chalk_distance(g->pointer, g->pressed_at) > CLICK_SLOP) {
        a->mode = AIM_PULLING;
    }
    if (a->mode == AIM_PULLING && a->is_focus_press) {
        a->remark = "That press only focused this window. Release, and pull back again.";
    } else if (a->mode == AIM_PULLING) {
        pull(a, g, view);
    } else if (a->mode == AIM_DRAGGING_BALL) {
        aiming_hold_ball(a, to_table(view, g->pointer));
    } else if (a->mode == AIM_POINTING && !g->is_pressed) {
        point(a, g, view);
    }
}

static void press(aiming *a, const gui *g, const table_view *view) {
    a->remark = NULL;
    a->is_focus_press = g->input.gave_focus;

    const bool grabs_ball = a->position.in_hand != CHALK_NOT_IN_HAND &&
                            is_over_ball(view, g->pointer, a->shot.from, GRAB_MARGIN);
    aiming_enter(a, grabs_ball ? AIM_DRAGGING_BALL : AIM_PRESSED);
}

static int ball_under(const aiming *a, const table_view *view, chalk_vec pointer) {
    for (int ball = 0; ball < a->game->ball_count; ball++) {
        if (ball != chalk_cue_ball(a->game, &a->position) &&
            chalk_has_ball(a->position.on_table, ball) &&
            is_over_ball(view, pointer, a->position.balls[ball], 1)) {
            return ball;
        }
    }
    return NOT_CHOSEN;
}

static int pocket_under(const table_view *view, chalk_vec pointer) {
    const chalk_world *world = &view->table->world;
    for (size_t i = 0; i < world->pocket_count; i++) {
        const double distance = chalk_distance(to_table(view, pointer), world->pockets[i].centre);
        if (distance <= world->pockets[i].radius + view->table->ball_radius) {
            return (int)i;
        }
    }
    return NOT_CHOSEN;
}

/* A second click on the same ball or pocket hands the choice back to the guide. */
static void click(aiming *a, const table_view *view, chalk_vec pointer) {
    const chalk_ball_set callable = a->game->calling(&a->position).balls;
    const int ball = ball_under(a, view, pointer);
    const int pocket = a->game->calling(&a->position).kind == CHALK_CALL_POT
                           ? pocket_under(view, pointer)
                           : NOT_CHOSEN;
    if (!callable || (ball == NOT_CHOSEN && pocket == NOT_CHOSEN)) {
        a->remark = a->is_focus_press
                        ? NULL
                        : "To shoot, hold the button, pull back and release; or use Shoot.";
    } else if (ball == NOT_CHOSEN) {
        a->called_pocket = pocket == a->called_pocket ? NOT_CHOSEN : pocket;
        if (!a->is_locked) {
            a->shot.stroke.angle = a->settled_angle;
        }
        a->calls_instead = false;
    } else if (chalk_has_ball(callable, ball)) {
        a->called_ball = ball == a->called_ball ? NOT_CHOSEN : ball;
        a->calls_instead = false;
    } else {
        a->remark = "That ball is not yours to call.";
    }
}

static bool release(aiming *a, const gui *g, const table_view *view) {
    if (a->mode == AIM_PULLING && a->is_drawn_back) {
        a->mode = AIM_POINTING;
        a->is_drawn_back = false;
        return true;
    }
    if (a->mode == AIM_PRESSED) {
        click(a, view, g->pointer);
    } else if (a->mode == AIM_PULLING && !a->is_focus_press) {
        a->remark = "No shot: the cue was not drawn back. Pull against the line of aim.";
    }
    if (a->mode != AIM_STEERING_BALL) {
        a->mode = AIM_POINTING;
        aiming_turn_to(a, a->shot.stroke.angle, g->pointer);
    }
    return false;
}

bool aiming_mouse(aiming *a, gui *g, const table_view *view) {
    const input_kind kind = g->input.kind;
    if (kind == INPUT_MOVE) {
        move(a, g, view);
    } else if (kind == INPUT_PRESS && rect_contains(view->frame, g->pointer)) {
        press(a, g, view);
    } else if (kind == INPUT_RELEASE) {
        return release(a, g, view);
    } else if (kind == INPUT_OTHER_PRESS && a->mode == AIM_POINTING) {
        a->is_locked = !a->is_locked;
        a->settled_angle = a->shot.stroke.angle;
        a->remark = NULL;
    } else if (kind == INPUT_FOCUS_CHANGE && a->mode == AIM_PRESSED) {
        a->is_focus_press = true;
    } else if (kind == INPUT_OTHER_PRESS || kind == INPUT_FOCUS_CHANGE || kind == INPUT_CANCEL) {
        aiming_cancel(a);
    } else if (kind == INPUT_WHEEL && a->mode == AIM_POINTING) {
        const double step = g->input.shift ? FINE_WHEEL_DEGREES : WHEEL_DEGREES;
        aiming_turn_to(a, a->shot.stroke.angle + step * g->input.wheel, g->pointer);
    }
    return false;
}
