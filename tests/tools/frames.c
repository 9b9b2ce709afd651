/* frames times a break in a real window of 1280 × 720: describing, painting and presenting each
 * frame. Set SDL_RENDER_DRIVER=software to choose that renderer. */
#include "platform/posix/system.h"
#include "platform/sdl/services.h"
#include "platform/sdl/text.h"
#include "platform/sdl/window.h"

#include <stdlib.h>

enum {
    FRAMES = 240
};
#define FRAME_S (1.0 / 60)

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void press(const sdl_window *w, double now, key_code key) {
    app_step(w->app, now, &(app_input){.event = {.kind = INPUT_KEY, .key = key}});
}

static void show(sdl_window *w, double now) {
    window_show(w, app_step(w->app, now, NULL));
}

/* The key is pressed before every frame. */
static void time_frames(const char *what, sdl_window *w, double *now, key_code key) {
    double milliseconds[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const double started = os_now();
        SDL_PumpEvents();
        if (key) {
            press(w, *now, key);
        }
        *now += FRAME_S;
        show(w, *now);
        milliseconds[i] = 1000 * (os_now() - started);
    }
    qsort(milliseconds, FRAMES, sizeof milliseconds[0], by_size);
    printf("%-20s median %.2f ms, p99 %.2f ms\n", what, milliseconds[FRAMES / 2],
           milliseconds[FRAMES * 99 / 100]);
}

int main(void) {
    const services with = desktop_services();
    app *a = app_create(&with, &sdl_text);
    if (!a) {
        return 1;
    }
    a->context.settings.window_width = 1280;
    a->context.settings.window_height = 720;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0"); /* waiting for the display is not work */
    sdl_window w;
    const char *fault = display_open();
    if (fault || !window_open(&w, a, 0, PLACE_CENTRE)) {
        complain("%s", fault ? fault : SDL_GetError());
        return 1;
    }
    double now = 0;
    navigation_go(&a->navigation, SCREEN_PRACTICE);
    window_follow_size(&w);
    show(&w, now);
    printf("%d × %d\n", w.width, w.height);
    press(&w, now, KEY_ENTER);
    time_frames("a break", &w, &now, KEY_NONE);
    now = 60;
    press(&w, now, '1');
    time_frames("aiming", &w, &now, KEY_LEFT);
    press(&w, now, 'f');
    time_frames("aiming, with the fan", &w, &now, KEY_LEFT);
    window_close(&w);
    app_destroy(a);
    SDL_Quit();
    return 0;
}
