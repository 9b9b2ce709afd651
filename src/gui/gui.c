/* A pass over a screen: its input and its keyboard focus. */
#include "gui/gui.h"

#include "geom/scalar.h"
#include "gui/tap_guard.h"
#include "text/text.h"

/* In points. */
enum {
    NARROW_BELOW = 600,
    SHORT_BELOW = 480,
    TAP_WOBBLE = 8
};
#define LATE_S 0.012
#define NO_NEAR_MISS ((chalk_vec){FINGER_TARGET, FINGER_TARGET})

gui gui_create(font_cache *fonts, struct toast *toast) {
    return (gui){.canvas = {.scale = 1},
                 .fonts = fonts,
                 .toast = toast,
                 .window = {.density = 1},
                 .pointer = {.at = {-1, -1}}};
}

bool gui_is_narrow(const gui *g) {
    return canvas_area(&g->canvas).width < NARROW_BELOW;
}

bool gui_is_short(const gui *g) {
    return canvas_area(&g->canvas).height < SHORT_BELOW;
}

double gui_target_height(const gui *g, double for_mouse) {
    return gui_is_for_fingers(g) ? fmax(for_mouse, FINGER_TARGET) : for_mouse;
}

void gui_set_clip(gui *g, rect clip) {
    g->clip = clip;
    canvas_clip(&g->canvas, clip);
}

rect gui_narrow_clip(gui *g, rect area) {
    const rect outer = g->clip;
    gui_set_clip(g, rect_common(outer, area));
    return outer;
}

void gui_rescale(gui *g, double scale) {
    const double k = g->canvas.scale / scale;
    g->pointer.at = chalk_scale(g->pointer.at, k);
    g->pointer.pressed_at = chalk_scale(g->pointer.pressed_at, k);
    g->pointer.near_miss = chalk_scale(g->pointer.near_miss, k);
    g->input.slide = chalk_scale(g->input.slide, k);
    g->canvas.scale = scale;
    gui_set_clip(g, canvas_area(&g->canvas));
}

void gui_use_theme(gui *g, const theme *t) {
    g->theme = t;
    canvas_begin(&g->canvas);
    g->clip = canvas_area(&g->canvas);
    draw_box(&g->canvas, canvas_area(&g->canvas), 0, t->background);
}

static void follow_finger(gui *g) {
    const chalk_vec moved = chalk_sub(g->pointer.at, g->pointer.pressed_at);
    if (g->pointer.gesture != GESTURE_TAP) {
        return;
    }
    if (g->input.kind == INPUT_MOVE && g->pointer.is_pressed && chalk_length(moved) > TAP_WOBBLE) {
        g->pointer.gesture = fabs(moved.x) > fabs(moved.y) ? GESTURE_ACROSS : GESTURE_UPRIGHT;
    } else if (g->input.kind == INPUT_RELEASE) {
        if (chalk_length(g->pointer.near_miss) < FINGER_TARGET / 2.0) {
            g->pointer.pressed_at = chalk_add(g->pointer.pressed_at, g->pointer.near_miss);
            g->pointer.at = g->pointer.pressed_at;
        }
        g->editor.is_active = false;
    }
}

bool gui_is_late(const gui *g) {
    return g->clock && g->clock() > g->now + LATE_S;
}

void gui_begin(gui *g, double scale, const theme *t, double now, input_event input) {
    if (input.kind == INPUT_BACK) {
        input = (input_event){.kind = INPUT_KEY, .key = KEY_ESCAPE, .is_back = true};
    }
    font_cache_sweep(g->fonts);
    g->is_frame = input.kind == INPUT_NONE;
    g->now = now;
    g->input = input;
    if (g->is_frame && g->access.observer && g->access.observer->begin) {
        g->access.observer->begin(g->access.observer->self);
    }
    tap_guard_begin(g);
    input = g->input;
    g->canvas.scale = g->usual_scale = scale;
    gui_use_theme(g, t);
    g->dialog.was_open = g->dialog.is_open;
    g->dialog.is_open = false;
    overlays_begin(&g->overlays, (rect){0});
    g->is_busy = false;
    g->editor.field.exists = false;
    for (int kind = 0; kind < ANNOUNCEMENTS; kind++) {
        g->window.announcements[kind][0] = '\0';
    }
    if (g->editor.skips_text && input.kind == INPUT_TEXT) {
        gui_consume(g);
    }
    g->editor.skips_text = g->editor.skips_text && input.kind != INPUT_TEXT &&
                           input.kind != INPUT_KEY && input.kind != INPUT_COMPOSE;
    if (input.kind == INPUT_COMPOSE || input.kind == INPUT_TEXT) {
        chalk_text_format(g->editor.composition, sizeof g->editor.composition, "%s",
                          input.kind == INPUT_COMPOSE ? input.text : "");
    }
    g->is_inert = false;
    g->focus.is_navigable = false;
    g->focus.count = 0;
    g->access.id_count = g->access.mute_depth = 0;
    g->access.has_slot = false;
    if (input.kind == INPUT_PRESS || input.kind == INPUT_MOVE) {
        g->pointer.is_touch = input.is_touch;
    } else if (input.kind == INPUT_ACCESS || (input.kind == INPUT_KEY && input.key == KEY_TAB)) {
        g->pointer.is_touch = false; /* no phone's keyboard has it */
    }
    if (g->pointer.is_touch) {
        follow_finger(g);
    }
    if (input.kind == INPUT_CANCEL) {
        g->pointer.gesture = GESTURE_SPENT;
    }
    if (input.kind == INPUT_PRESS) {
        g->pointer.is_pressed = true;
        g->pointer.pressed_at = g->pointer.at;
        g->pointer.gesture = GESTURE_TAP;
        g->pointer.near_miss = NO_NEAR_MISS;
        g->pointer.press_gave_focus = input.gave_focus;
        g->editor.is_all_selected = false;
    } else if (input.kind == INPUT_FOCUS_CHANGE) {
        g->pointer.press_gave_focus = true; /* some systems report the press before the focus */
    } else if (input.kind == INPUT_RELEASE || input.kind == INPUT_CANCEL) {
        g->pointer.is_pressed = false;
    } else if (input.kind == INPUT_LEAVE && !g->pointer.is_pressed) {
        g->pointer.at = (chalk_vec){-1, -1};
    }
}

void gui_end(gui *g) {
    tap_guard_end(g);
    if (g->is_frame) {
        g->overlays.shown = g->overlays.placed;
    }
    gui_rescale(g, g->usual_scale);
    if (!g->pointer.is_pressed) {
        g->pointer.suits_fingers = g->pointer.is_touch;
    }
    if (g->focus.count == 0) {
        g->focus.slot = 0;
        return;
    }
    if (g->input.kind == INPUT_KEY) {
        const key_code key = g->input.key;
        const bool is_tab = key == KEY_TAB;
        g->focus.slot += key == KEY_DOWN || key == KEY_RIGHT || (is_tab && !g->input.shift);
        g->focus.slot -= key == KEY_UP || key == KEY_LEFT || (is_tab && g->input.shift);
    }
    g->focus.slot = (g->focus.slot + g->focus.count) % g->focus.count;
}

static bool is_over(const gui *g, rect area, chalk_vec point) {
    return rect_contains(area, point) && rect_contains(g->clip, point);
}

static bool is_clicked(const gui *g, rect area) {
    return g->input.kind == INPUT_RELEASE && g->pointer.gesture != GESTURE_SPENT &&
           is_over(g, area, g->pointer.at) && is_over(g, area, g->pointer.pressed_at);
}

bool gui_is_pointed_at(const gui *g, rect area) {
    const bool can_point =
        !g->pointer.is_touch || (g->pointer.is_pressed && g->pointer.gesture == GESTURE_TAP);
    return !g->is_inert && can_point && is_over(g, area, g->pointer.at);
}

static bool is_same_place(rect a, rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool gui_focusable(gui *g, rect area) {
    g->dialog.lowest = fmax(g->dialog.lowest, area.y + area.height);
    g->access.has_slot = !g->is_inert && g->focus.is_navigable;
    if (!g->access.has_slot) {
        return false;
    }
    const int slot = g->focus.count++;
    /* A finger that comes down may only be about to scroll. */
    if (g->pointer.is_touch ? is_clicked(g, area)
                            : g->input.kind == INPUT_PRESS && is_over(g, area, g->pointer.at)) {
        g->focus.slot = slot;
    }
    const bool has_dialog_closed = g->dialog.was_open && !g->dialog.is_open;
    if (has_dialog_closed && is_same_place(area, g->focus.opener)) {
        g->focus.slot = slot;
    }
    if (g->focus.slot == slot) {
        g->focus.area = area;
        if (!g->dialog.was_open && !g->dialog.is_open && g->input.kind != INPUT_NONE) {
            const bool is_by_keyboard = g->input.kind == INPUT_KEY || g->input.kind == INPUT_ACCESS;
            g->focus.opener = is_by_keyboard ? area : (rect){0};
        }
    }
    return g->focus.slot == slot;
}

void gui_announce(gui *g, announcement kind, const char *text) {
    chalk_text_format(g->window.announcements[kind], ANNOUNCEMENT_SIZE, "%s", text);
}

bool gui_take_held_key(gui *g, key_code key) {
    if (g->is_inert || g->input.kind != INPUT_KEY || g->input.key != key) {
        return false;
    }
    gui_consume(g);
    return true;
}

bool gui_take_key(gui *g, key_code key) {
    return !g->input.is_repeat && gui_take_held_key(g, key);
}

bool gui_take_back(gui *g) {
    return g->input.is_back && gui_take_key(g, KEY_ESCAPE);
}

chalk_vec gui_take_arrow(gui *g) {
    const int x = gui_take_held_key(g, KEY_RIGHT) - gui_take_held_key(g, KEY_LEFT);
    const int y = gui_take_held_key(g, KEY_UP) - gui_take_held_key(g, KEY_DOWN);
    return (chalk_vec){x, y};
}

int input_sign(const input_event *input) {
    const key_code key = input->kind == INPUT_KEY ? input->key : KEY_NONE;
    return (key == '+' || key == '=') - (key == '-');
}

/* Every target is at least a finger wide, but never at the cost of a nearer one. */
static void track_near_miss(gui *g, rect area) {
    const rect reach =
        centred_in(area, fmax(area.width, FINGER_TARGET), fmax(area.height, FINGER_TARGET));
    const rect inside = rect_inset(area, 0.5, 0.5);
    const chalk_vec nearest = {chalk_clamp(g->pointer.at.x, inside.x, inside.x + inside.width),
                               chalk_clamp(g->pointer.at.y, inside.y, inside.y + inside.height)};
    const chalk_vec miss = chalk_sub(nearest, g->pointer.at);
    if (is_over(g, reach, g->pointer.at) &&
        chalk_length(miss) < chalk_length(g->pointer.near_miss)) {
        g->pointer.near_miss = miss;
    }
}

/* Tells the observer of a control, and returns whether the present press may work it. */
static bool register_target(gui *g, rect area, const char *name) {
    if (g->observer && g->is_frame && !g->is_inert) {
        g->observer->target(g->observer->self, area, g->clip);
    }
    return !g->is_inert && tap_guard_allows(g, area, name);
}

bool gui_is_tapped(const gui *g, rect area) {
    return !g->is_inert && g->pointer.is_touch && g->pointer.gesture == GESTURE_TAP &&
           is_clicked(g, area);
}

bool gui_click(gui *g, rect area) {
    return gui_click_named(g, area, "");
}

bool gui_click_named(gui *g, rect area, const char *name) {
    if (!register_target(g, area, name)) {
        return false;
    }
    if (g->input.kind == INPUT_PRESS && g->pointer.is_touch) {
        track_near_miss(g, area);
    }
    if (!is_clicked(g, area)) {
        return false;
    }
    tap_guard_record_choice(g, area, name);
    gui_consume(g);
    return true;
}

bool gui_drag(gui *g, rect area) {
    const bool is_pointing = g->input.kind == INPUT_PRESS || g->input.kind == INPUT_MOVE;
    if (!register_target(g, area, "") || !is_pointing || !g->pointer.is_pressed ||
        g->pointer.gesture == GESTURE_SPENT || !is_over(g, area, g->pointer.pressed_at)) {
        return false;
    }
    tap_guard_record_choice(g, area, "");
    g->pointer.near_miss = NO_NEAR_MISS;
    gui_consume(g);
    return true;
}
