#include "platform/sdl/input.h"

enum {
    FOCUS_CLICK_MS = 100
};

static key_code key_of(const SDL_Keysym *key) {
    static const struct {
        SDL_Keycode theirs;
        key_code ours;
    } named[] = {{SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},
                 {SDLK_UP, KEY_UP},          {SDLK_DOWN, KEY_DOWN},
                 {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},
                 {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
                 {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_KP_PLUS, '+'},
                 {SDLK_KP_MINUS, '-'}};
    for (size_t i = 0; i < SDL_arraysize(named); i++) {
        if (key->sym == named[i].theirs) {
            return named[i].ours;
        }
    }
    if (key->sym >= SDLK_F1 && key->sym <= SDLK_F12) {
        return KEY_F1 + (key->sym - SDLK_F1);
    }
    /* Shortcuts must work on layouts whose keys are not Latin letters, or need Shift for digits. */
    const SDL_Scancode place = key->scancode;
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && key->sym > SDLK_DELETE) {
        return 'a' + (key_code)(place - SDL_SCANCODE_A);
    }
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return '1' + (key_code)(place - SDL_SCANCODE_1);
    }
    return key->sym & SDLK_SCANCODE_MASK ? KEY_NONE : key->sym;
}

static input_event translate_key(const SDL_KeyboardEvent *key) {
    input_event input = {.kind = INPUT_KEY,
                         .key = key_of(&key->keysym),
                         .shift = (key->keysym.mod & KMOD_SHIFT) != 0,
                         .control = (key->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                         .is_repeat = key->repeat != 0};
    if (key->keysym.mod & KMOD_LALT) {
        input.kind = INPUT_NONE; /* Alt+Tab and Alt+Enter belong to the window manager */
    } else if (input.control && input.key == 'v') {
        input.kind = INPUT_PASTE;
    }
    return input;
}

static input_event translate_button(sdl_window *w, const SDL_MouseButtonEvent *click) {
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
static void remember_size(const sdl_window *w, const SDL_WindowEvent *change) {
    const bool fills_screen =
        SDL_GetWindowFlags(w->window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
    if (w->place == PLACE_CENTRE && !fills_screen && !w->is_full_screen) {
        w->app->context.settings.window_width = change->data1;
        w->app->context.settings.window_height = change->data2;
    }
}

static input_kind translate_window(sdl_window *w, const SDL_WindowEvent *change) {
    w->must_present = true;
    switch (change->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        w->focused_at_ms = change->timestamp;
        return INPUT_FOCUS_CHANGE;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return INPUT_FOCUS_CHANGE;
    case SDL_WINDOWEVENT_RESIZED:
        remember_size(w, change);
        return INPUT_NONE;
    case SDL_WINDOWEVENT_LEAVE:
        return INPUT_LEAVE;
    case SDL_WINDOWEVENT_CLOSE:
        return INPUT_CLOSE;
    default:
        return INPUT_NONE;
    }
}

static chalk_vec pixel_at(const sdl_window *w, int x, int y) {
    return chalk_scale((chalk_vec){x + 0.5, y + 0.5}, window_density(w));
}

static app_input translate(sdl_window *w, const SDL_Event *event) {
    const uint32_t id = SDL_GetWindowID(w->window);
    const uint32_t type = event->type;
    const bool shift = (SDL_GetModState() & KMOD_SHIFT) != 0;
    app_input input = {.window = w->index};
    if (type == SDL_KEYDOWN && event->key.windowID == id) {
        input.event = translate_key(&event->key);
    } else if (type == SDL_TEXTINPUT && event->text.windowID == id) {
        input.event = (input_event){.kind = INPUT_TEXT, .text = event->text.text};
    } else if (type == SDL_MOUSEMOTION && event->motion.windowID == id) {
        input.event = (input_event){.kind = INPUT_MOVE, .shift = shift};
        input.pointer = pixel_at(w, event->motion.x, event->motion.y);
    } else if ((type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP) &&
               event->button.windowID == id) {
        input.event = translate_button(w, &event->button);
        input.pointer = pixel_at(w, event->button.x, event->button.y);
    } else if (type == SDL_MOUSEWHEEL && event->wheel.windowID == id) {
        input.event = (input_event){.kind = INPUT_WHEEL, .wheel = event->wheel.y, .shift = shift};
    } else if (type == SDL_DROPFILE && event->drop.windowID == id) {
        input.event = (input_event){.kind = INPUT_DROP, .text = event->drop.file};
    } else if (type == SDL_WINDOWEVENT && event->window.windowID == id) {
        input.event.kind = translate_window(w, &event->window);
    } else if (type == SDL_RENDER_DEVICE_RESET) {
        w->width = 0; /* so that everything is made again */
    }
    return input;
}

void input_deliver(sdl_window *w, const SDL_Event *event, double now) {
    app_input input = translate(w, event);
    if (input.event.kind == INPUT_NONE) {
        return;
    }
    char *pasted = NULL;
    if (input.event.kind == INPUT_PASTE) {
        input.event.text = pasted = SDL_GetClipboardText();
    }
    window_follow_size(w);
    app_step(w->app, now, &input);
    SDL_free(pasted);
}
