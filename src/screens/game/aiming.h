/* The shot that this player is lining up, and the mouse and keys that change it. */
#ifndef SCREENS_GAME_AIMING_H
#define SCREENS_GAME_AIMING_H

#include "gui/gui.h"
#include "play/guide.h"
#include "protocol/table_state.h"
#include "screens/table/table_view.h"

enum {
    NOT_CHOSEN = -1
};

typedef enum aim_mode {
    AIM_POINTING,
    AIM_PRESSED,       /* the button is down: this will be a click or a pull */
    AIM_PULLING,       /* releasing now shoots, if the cue is back */
    AIM_DRAGGING_BALL, /* ball in hand, by mouse */
    AIM_STEERING_BALL, /* ball in hand, by the arrow keys */
} aim_mode;

typedef struct aiming {
    const chalk_game *game;
    chalk_position position;
    chalk_shot shot; /* always one that the server would accept */
    aim_mode mode;
    aim_aid aid;

    bool is_locked;  /* the pointer does not turn the cue */
    bool is_resting; /* nor does it until it has really moved from `rest_point` */
    chalk_vec rest_point;
    double settled_angle; /* where the cue last stayed for a moment */
    double turned_at;
    bool is_focus_press;
    bool is_drawn_back;
    chalk_shot before;   /* what cancelling a pull, or a move of the ball, goes back to */
    chalk_vec held_ball; /* while in hand: where the player wants it, legal or not */

    bool calls_instead;             /* a safety or a push out, where there is one */
    int called_ball, called_pocket; /* NOT_CHOSEN leaves them to the guide */
    const char *remark;             /* why the last input did nothing, or NULL */

    chalk_sim *sim;
    aim_guide guide;
    bool is_foul; /* by the ball that it would hit first */
} aiming;

/* Starts a turn, with the cue pointing at the nearest ball that may be hit. */
void aiming_begin(aiming *a, const chalk_game *game, const chalk_position *position,
                  chalk_vec pointer);
void aiming_free(aiming *a);

/* Takes over as much of this shot as is legal here, and locks the aim against the pointer. */
void aiming_adopt(aiming *a, const chalk_shot *shot, chalk_vec pointer);

/* Call after any change: renews the guide and the call. */
void aiming_update(aiming *a);

/* These take the present input event if it is theirs, and return whether it shoots. */
bool aiming_mouse(aiming *a, gui *g, const table_view *view);
bool aiming_keys(aiming *a, gui *g, const table_view *view);

/* How far this press of an arrow moves a ball, in metres. */
double ball_step(const input_event *input);

/* Begins a pull or a move of the ball; `aiming_cancel` undoes it. */
void aiming_enter(aiming *a, aim_mode mode);
void aiming_cancel(aiming *a);

/* Sets the angle other than by pointing, so that a nudge of the mouse does not undo it. */
void aiming_turn_to(aiming *a, double degrees, chalk_vec pointer);

void aiming_set_tip(aiming *a, chalk_vec tip);
void aiming_set_elevation(aiming *a, double degrees);
void aiming_hold_ball(aiming *a, chalk_vec place);

static inline bool aiming_is_moving_ball(const aiming *a) {
    return a->mode == AIM_DRAGGING_BALL || a->mode == AIM_STEERING_BALL;
}

/* Power runs from 0 to 1, and gives soft shots more of that range than their speed would. */
double power_of_speed(double speed);
double speed_of_power(double power);

#endif
