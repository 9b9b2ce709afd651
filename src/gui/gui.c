/* A pass over a screen: its input and its keyboard focus. */
#include "gui/gui.h"

#include "text/text.h"

gui gui_create(font_cache *fonts, struct screen_context *context) {
    return (gui){.canvas = {.scale = 1},
                 .fonts = fonts,
                 .context = context,
                 .density = 1,
                 .pointer = {-1, -1}};
}

void gui_use_theme(gui *g, const theme *t) {
    g->theme = t;
    canvas_begin(&g->canvas);
    draw_box(&g->canvas, canvas_area(&g->canvas), 0, t->background);
}

void gui_begin(gui *g, double scale, const theme *t, double now, input_event input) {
    font_cache_sweep(g->fonts);
    g->canvas.scale = scale;
    gui_use_theme(g, t);
    g->is_busy = false;
    g->field.exists = false;
    for (int kind = 0; kind < ANNOUNCEMENTS; kind++) {
        g->announcements[kind][0] = '\0';
    }
    g->now = now;
    g->input = input;
    if (g->skips_text && input.kind == INPUT_TEXT) {
        gui_consume(g);
    }
    g->skips_text = g->skips_text && input.kind != INPUT_TEXT && input.kind != INPUT_KEY;
    g->is_inert = false;
    g->is_navigable = false;
    g->focusable_count = 0;
    if (input.kind == INPUT_PRESS || input.kind == INPUT_MOVE) {
        g->is_touched = input.is_touch;
    }
    if (input.kind == INPUT_PRESS) {
        g->is_pressed = true;
        g->pressed_at = g->pointer;
        g->press_gave_focus = input.gave_focus;
        g->is_all_selected = false;
    } else if (input.kind == INPUT_FOCUS_CHANGE) {
        g->press_gave_focus = true; /* some systems report the press before the focus */
    } else if (input.kind == INPUT_RELEASE || input.kind == INPUT_CANCEL) {
        g->is_pressed = false;
    } else if (input.kind == INPUT_LEAVE && !g->is_pressed) {
        g->pointer = (chalk_vec){-1, -1};
    }
}

void gui_end(gui *g) {
    if (g->focusable_count == 0) {
        g->focus = 0;
        return;
    }
    if (g->input.kind == INPUT_KEY) {
        const key_code key = g->input.key;
        const bool is_tab = key == KEY_TAB;
        g->focus += key == KEY_DOWN || key == KEY_RIGHT || (is_tab && !g->input.shift);
        g->focus -= key == KEY_UP || key == KEY_LEFT || (is_tab && g->input.shift);
    }
    g->focus = (g->focus + g->focusable_count) % g->focusable_count;
}

bool gui_focusable(gui *g, rect area) {
    if (g->is_inert || !g->is_navigable) {
        return false;
    }
    const int slot = g->focusable_count++;
    if (g->input.kind == INPUT_PRESS && rect_contains(area, g->pointer)) {
        g->focus = slot;
    }
    return g->focus == slot;
}

void gui_announce(gui *g, announcement kind, const char *text) {
    chalk_text_format(g->announcements[kind], ANNOUNCEMENT_SIZE, "%s", text);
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

chalk_vec gui_take_arrow(gui *g) {
    const int x = gui_take_held_key(g, KEY_RIGHT) - gui_take_held_key(g, KEY_LEFT);
    const int y = gui_take_held_key(g, KEY_UP) - gui_take_held_key(g, KEY_DOWN);
    return (chalk_vec){x, y};
}

int input_sign(const input_event *input) {
    const key_code key = input->kind == INPUT_KEY ? input->key : KEY_NONE;
    return (key == '+' || key == '=') - (key == '-');
}

void gui_columns(gui *g, int rows, int count) {
    const int place = g->focus - g->focusable_count;
    if (place >= 0 && place < count && (gui_take_key(g, KEY_LEFT) || gui_take_key(g, KEY_RIGHT))) {
        const int across = (place + rows) % (2 * rows);
        g->focus = g->focusable_count + (across < count ? across : count - 1);
    }
}

bool gui_click(gui *g, rect area) {
    if (g->is_inert || g->input.kind != INPUT_RELEASE || !rect_contains(area, g->pointer) ||
        !rect_contains(area, g->pressed_at)) {
        return false;
    }
    gui_consume(g);
    return true;
}

bool gui_drag(gui *g, rect area) {
    const bool is_pointing = g->input.kind == INPUT_PRESS || g->input.kind == INPUT_MOVE;
    if (g->is_inert || !is_pointing || !g->is_pressed || !rect_contains(area, g->pressed_at)) {
        return false;
    }
    gui_consume(g);
    return true;
}
