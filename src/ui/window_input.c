/* Turns SDL's events into a screen's input. */
#include "ui/window.h"

enum {
    FOCUS_CLICK_MS = 100
};

static void point_at(ui_window *w, int x, int y) {
    w->gui.pointer =
        chalk_scale((chalk_vec){x + 0.5, y + 0.5}, window_density(w) / w->gui.canvas.scale);
}

static input_event translate_key(const SDL_KeyboardEvent *key) {
    SDL_Keycode code = key->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : key->keysym.sym;
    /* Shortcuts must work on layouts whose keys are not Latin letters, or need Shift for digits. */
    const SDL_Scancode place = key->keysym.scancode;
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && code > SDLK_DELETE) {
        code = SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A);
    } else if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        code = SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_1);
    }
    /* Alt+Tab and Alt+Enter belong to the window manager. */
    return (input_event){.kind = key->keysym.mod & KMOD_LALT ? INPUT_NONE : INPUT_KEY,
                         .key = code,
                         .shift = (key->keysym.mod & KMOD_SHIFT) != 0,
                         .control = (key->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                         .is_repeat = key->repeat != 0};
}

static input_event translate_button(ui_window *w, const SDL_MouseButtonEvent *click) {
    point_at(w, click->x, click->y);
    const bool is_down = click->state == SDL_PRESSED;
    if (click->button != SDL_BUTTON_LEFT) {
        return (input_event){.kind = is_down ? INPUT_OTHER_PRESS : INPUT_NONE};
    }
    const bool was_elsewhere =
        is_down && SDL_GetKeyboardFocus() && SDL_GetKeyboardFocus() != w->window;
    if (was_elsewhere) {
        window_take_focus(w);
    }
    return (input_event){.kind = is_down ? INPUT_PRESS : INPUT_RELEASE,
                         .gave_focus =
                             was_elsewhere || click->timestamp - w->focused_at_ms < FOCUS_CLICK_MS};
}

/* One of two windows has the size that the pair needs, and not one to come back to. */
static void remember_size(const ui_window *w, const SDL_WindowEvent *change) {
    const bool fills_screen =
        SDL_GetWindowFlags(w->window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
    if (w->place == PLACE_CENTRE && !fills_screen && !w->gui.is_full_screen) {
        w->gui.preferences->window_width = change->data1;
        w->gui.preferences->window_height = change->data2;
    }
}

static input_event translate_window(ui_window *w, const SDL_WindowEvent *change) {
    w->must_present = true;
    if (change->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        w->focused_at_ms = change->timestamp;
    } else if (change->event == SDL_WINDOWEVENT_RESIZED) {
        remember_size(w, change);
    } else if (change->event == SDL_WINDOWEVENT_LEAVE && !w->gui.is_pressed) {
        w->gui.pointer = (chalk_vec){-1, -1};
    }
    const bool is_focus = change->event == SDL_WINDOWEVENT_FOCUS_GAINED ||
                          change->event == SDL_WINDOWEVENT_FOCUS_LOST;
    return (input_event){.kind = is_focus ? INPUT_FOCUS_CHANGE : INPUT_NONE};
}

input_event window_translate(ui_window *w, const SDL_Event *event) {
    const uint32_t id = SDL_GetWindowID(w->window);
    const uint32_t type = event->type;
    if (type == SDL_KEYDOWN && event->key.windowID == id) {
        return translate_key(&event->key);
    }
    if (type == SDL_TEXTINPUT && event->text.windowID == id) {
        return (input_event){.kind = INPUT_TEXT, .text = event->text.text};
    }
    if (type == SDL_MOUSEMOTION && event->motion.windowID == id) {
        point_at(w, event->motion.x, event->motion.y);
        return (input_event){.kind = INPUT_MOVE, .shift = (SDL_GetModState() & KMOD_SHIFT) != 0};
    }
    if ((type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP) &&
        event->button.windowID == id) {
        return translate_button(w, &event->button);
    }
    if (type == SDL_MOUSEWHEEL && event->wheel.windowID == id) {
        return (input_event){.kind = INPUT_WHEEL,
                             .wheel = event->wheel.y,
                             .shift = (SDL_GetModState() & KMOD_SHIFT) != 0};
    }
    if (type == SDL_DROPFILE && event->drop.windowID == id) {
        return (input_event){.kind = INPUT_DROP, .text = event->drop.file};
    }
    if (type == SDL_WINDOWEVENT && event->window.windowID == id) {
        return translate_window(w, &event->window);
    }
    if (type == SDL_RENDER_DEVICE_RESET) {
        canvas_resize(&w->gui.canvas, 0, 0); /* the next pass makes everything again */
    }
    return NO_INPUT;
}

bool window_is_closed_by(const ui_window *w, const SDL_Event *event) {
    return event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE &&
           event->window.windowID == SDL_GetWindowID(w->window);
}
