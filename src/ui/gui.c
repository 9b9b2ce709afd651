/* A pass over a screen: its input, its keyboard focus, and dividing up its space. */
#include "ui/gui.h"

enum {
    LEAST_ZOOM_STEPS = -2
};

void gui_use_theme(gui *g, const theme *t) {
    g->theme = t;
    canvas_begin(&g->canvas, g->canvas.scale, t->background);
}

void gui_begin(gui *g, double scale, double now, input_event input) {
    font_cache_sweep(g->fonts);
    g->canvas.scale = scale;
    gui_use_theme(g, g->preferences->theme == THEME_LIGHT ? &light_theme : &dark_theme);
    g->now = now;
    g->input = g->skips_text && input.kind == INPUT_TEXT ? NO_INPUT : input;
    g->skips_text = g->skips_text && input.kind != INPUT_TEXT && input.kind != INPUT_KEY;
    g->is_inert = false;
    g->is_navigable = false;
    g->focusable_count = 0;
    if (input.kind == INPUT_PRESS) {
        g->is_pressed = true;
        g->pressed_at = g->pointer;
        g->press_gave_focus = input.gave_focus;
        g->is_all_selected = false;
    } else if (input.kind == INPUT_FOCUS_CHANGE) {
        g->press_gave_focus = true; /* some systems report the press before the focus */
    } else if (input.kind == INPUT_RELEASE) {
        g->is_pressed = false;
    }
}

int gui_zoom_steps(const gui *g) {
    return SDL_clamp(g->preferences->zoom_steps, LEAST_ZOOM_STEPS, g->most_zoom_steps);
}

void gui_zoom_by(gui *g, int steps) {
    const int wanted = gui_zoom_steps(g) + steps;
    if (steps != 0 && wanted >= LEAST_ZOOM_STEPS && wanted <= g->most_zoom_steps) {
        g->preferences->zoom_steps = wanted;
    }
}

void gui_end(gui *g) {
    g->is_inert = false;
    g->is_full_screen ^= gui_take_key(g, SDLK_F11);
    g->preferences->is_muted ^= gui_take_key(g, SDLK_F9);
    gui_zoom_by(g, g->input.control ? input_sign(&g->input) : 0);
    if (g->focusable_count == 0) {
        g->focus = 0;
        return;
    }
    if (g->input.kind == INPUT_KEY) {
        const SDL_Keycode key = g->input.key;
        const bool is_tab = key == SDLK_TAB;
        g->focus += key == SDLK_DOWN || key == SDLK_RIGHT || (is_tab && !g->input.shift);
        g->focus -= key == SDLK_UP || key == SDLK_LEFT || (is_tab && g->input.shift);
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

bool gui_take_held_key(gui *g, SDL_Keycode key) {
    if (g->is_inert || g->input.kind != INPUT_KEY || g->input.key != key) {
        return false;
    }
    gui_consume(g);
    return true;
}

bool gui_take_key(gui *g, SDL_Keycode key) {
    return !g->input.is_repeat && gui_take_held_key(g, key);
}

chalk_vec gui_take_arrow(gui *g) {
    const int x = gui_take_held_key(g, SDLK_RIGHT) - gui_take_held_key(g, SDLK_LEFT);
    const int y = gui_take_held_key(g, SDLK_UP) - gui_take_held_key(g, SDLK_DOWN);
    return (chalk_vec){x, y};
}

int input_sign(const input_event *input) {
    const SDL_Keycode key = input->kind == INPUT_KEY ? input->key : SDLK_UNKNOWN;
    return (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS) -
           (key == SDLK_MINUS || key == SDLK_KP_MINUS);
}

void gui_columns(gui *g, int rows, int count) {
    const int place = g->focus - g->focusable_count;
    if (place >= 0 && place < count &&
        (gui_take_key(g, SDLK_LEFT) || gui_take_key(g, SDLK_RIGHT))) {
        g->focus = g->focusable_count + SDL_min((place + rows) % (2 * rows), count - 1);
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

rect gui_dialog(gui *g, double width, double height) {
    const rect screen = canvas_area(&g->canvas);
    const rect area = centred_in(screen, width, height);
    draw_box(&g->canvas, screen, 0, faded(INK_BLACK, 0.6));
    draw_box(&g->canvas, area, 1.5 * CORNER_RADIUS, g->theme->background);
    draw_outline(&g->canvas, area, 1.5 * CORNER_RADIUS, 1, g->theme->line);
    g->is_inert = false;
    g->is_navigable = true;
    return rect_inset(area, 3 * SPACING, 2.5 * SPACING);
}

void gui_dialog_heading(gui *g, rect *area, const char *text) {
    gui_text(g, cut_top(area, 30, SPACING), text,
             (text_style){TEXT_HEADING - 2, g->theme->text, FONT_BOLD, ALIGN_LEFT});
}

bool gui_dialog_button(gui *g, rect *row, button b) {
    enum {
        LEAST_WIDTH = 120
    };
    return gui_button(g, cut_left(row, fmax(gui_button_width(g, b), LEAST_WIDTH), SPACING), b);
}

rect cut_left(rect *area, double width, double gap) {
    const rect strip = {area->x, area->y, width, area->height};
    area->x += width + gap;
    area->width -= width + gap;
    return strip;
}

rect cut_right(rect *area, double width, double gap) {
    area->width -= width + gap;
    return (rect){area->x + area->width + gap, area->y, width, area->height};
}

rect cut_top(rect *area, double height, double gap) {
    const rect strip = {area->x, area->y, area->width, height};
    area->y += height + gap;
    area->height -= height + gap;
    return strip;
}

rect cut_bottom(rect *area, double height, double gap) {
    area->height -= height + gap;
    return (rect){area->x, area->y + area->height + gap, area->width, height};
}

rect centred_in(rect area, double width, double height) {
    return rect_inset(area, (area.width - width) / 2, (area.height - height) / 2);
}
