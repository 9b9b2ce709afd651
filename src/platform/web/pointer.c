/* A mouse, and fingers: one is a pointer, and two are a pinch. Places are in pixels. */
#include "platform/web/host.h"
#include "platform/web/window.h"

enum {
    MOST_FINGERS = 2
};

typedef struct {
    int id;
    chalk_vec at;
} finger;

static struct {
    finger fingers[MOST_FINGERS];
    int count;
    bool has_pinched; /* so the finger that is left presses nothing */
} hand;

HOST_EXPORT(void, move_mouse, (double x, double y, bool shift)) {
    window_deliver((input_event){.kind = INPUT_MOVE, .shift = shift}, (chalk_vec){x, y});
}

HOST_EXPORT(void, press_mouse, (double x, double y, bool is_main, bool shift, bool gave_focus)) {
    window_deliver((input_event){.kind = is_main ? INPUT_PRESS : INPUT_OTHER_PRESS,
                                 .shift = shift,
                                 .gave_focus = gave_focus},
                   (chalk_vec){x, y});
}

HOST_EXPORT(void, release_mouse, (double x, double y)) {
    window_deliver((input_event){.kind = INPUT_RELEASE}, (chalk_vec){x, y});
}

HOST_EXPORT(void, lose_mouse, (void)) {
    window_deliver_event((input_event){.kind = INPUT_LEAVE});
}

HOST_EXPORT(void, turn_wheel, (double notches, bool shift)) {
    window_deliver_event((input_event){.kind = INPUT_WHEEL, .wheel = notches, .shift = shift});
}

HOST_EXPORT(void, pinch_touchpad, (double x, double y, double spread)) {
    window_deliver((input_event){.kind = INPUT_PINCH, .spread = spread}, (chalk_vec){x, y});
}

static void deliver_touch(input_kind kind, chalk_vec at) {
    window_deliver((input_event){.kind = kind, .is_touch = true}, at);
}

static finger *find_finger(int id) {
    for (int i = 0; i < hand.count; i++) {
        if (hand.fingers[i].id == id) {
            return &hand.fingers[i];
        }
    }
    return NULL;
}

HOST_EXPORT(void, press_finger, (int id, double x, double y)) {
    if (hand.count == MOST_FINGERS || find_finger(id)) {
        return;
    }
    const chalk_vec at = {x, y};
    hand.fingers[hand.count++] = (finger){id, at};
    hand.has_pinched = hand.count == MOST_FINGERS;
    deliver_touch(hand.has_pinched ? INPUT_CANCEL : INPUT_PRESS, at);
}

static void pinch(chalk_vec still, chalk_vec from, chalk_vec to) {
    /* Fingers that all but meet would give any ratio. */
    const double before = fmax(chalk_length(chalk_sub(from, still)), 1);
    const double after = fmax(chalk_length(chalk_sub(to, still)), 1);
    window_deliver((input_event){.kind = INPUT_PINCH,
                                 .is_touch = true,
                                 .spread = after / before,
                                 .slide = chalk_scale(chalk_sub(to, from), 0.5)},
                   chalk_scale(chalk_add(still, to), 0.5));
}

HOST_EXPORT(void, move_finger, (int id, double x, double y)) {
    finger *moved = find_finger(id);
    if (!moved) {
        return;
    }
    const chalk_vec from = moved->at;
    moved->at = (chalk_vec){x, y};
    if (hand.count == MOST_FINGERS) {
        pinch(hand.fingers[moved == hand.fingers ? 1 : 0].at, from, moved->at);
    } else if (!hand.has_pinched) {
        deliver_touch(INPUT_MOVE, moved->at);
    }
}

/* A touch is cancelled when the system takes it over, as for a swipe from the screen's edge. */
HOST_EXPORT(void, lift_finger, (int id, bool is_cancelled)) {
    finger *lifted = find_finger(id);
    if (!lifted) {
        return;
    }
    const chalk_vec at = lifted->at;
    *lifted = hand.fingers[--hand.count];
    if (!hand.has_pinched) {
        deliver_touch(is_cancelled ? INPUT_CANCEL : INPUT_RELEASE, at);
    }
}
