/* frames times a break in a real window of 1280 × 720: describing, painting and presenting each
 * frame. Set SDL_RENDER_DRIVER=software to choose that renderer. */
#include "app/os.h"
#include "app/rooms.h"
#include "ui/window.h"

#include <stdlib.h>

enum {
    FRAMES = 240
};
#define FRAME_S (1.0 / 60)

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void pass(ui_window *w, rooms *r, double now, SDL_Keycode key) {
    window_begin(w, now, key ? (input_event){.kind = INPUT_KEY, .key = key} : NO_INPUT);
    rooms_run(r, &w->gui);
    gui_end(&w->gui);
}

/* The key is pressed before every frame. */
static void time_frames(const char *what, ui_window *w, rooms *r, SDL_Keycode key) {
    double milliseconds[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const double started = os_now();
        SDL_PumpEvents();
        if (key) {
            pass(w, r, w->gui.now, key);
        }
        pass(w, r, w->gui.now + FRAME_S, 0);
        window_present(w);
        milliseconds[i] = 1000 * (os_now() - started);
    }
    qsort(milliseconds, FRAMES, sizeof milliseconds[0], by_size);
    printf("%-20s median %.2f ms, p99 %.2f ms\n", what, milliseconds[FRAMES / 2],
           milliseconds[FRAMES * 99 / 100]);
}

int main(int argc, char *argv[]) {
    (void)argc;
    (void)argv;
    preferences usual = default_preferences();
    usual.window_width = 1280;
    usual.window_height = 720;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0"); /* waiting for the display is not work */
    ui_window w;
    const char *fault = display_open();
    rooms *r = rooms_create();
    if (fault || !r || !window_open(&w, PLACE_CENTRE, &usual)) {
        fprintf(stderr, "%s\n", fault ? fault : SDL_GetError());
        return 1;
    }
    rooms_enter(r, ROOM_PRACTICE);
    pass(&w, r, 0, 0);
    window_present(&w);
    printf("%d × %d\n", w.gui.canvas.picture.width, w.gui.canvas.picture.height);
    pass(&w, r, 0, SDLK_RETURN);
    time_frames("a break", &w, r, 0);
    pass(&w, r, 60, SDLK_1);
    pass(&w, r, 60, 0);
    time_frames("aiming", &w, r, SDLK_LEFT);
    pass(&w, r, w.gui.now, SDLK_f);
    time_frames("aiming, with the fan", &w, r, SDLK_LEFT);
    rooms_destroy(r);
    window_close(&w);
    SDL_Quit();
    return 0;
}
