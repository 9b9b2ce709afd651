#include "support/offscreen.h"

#include "platform/sdl/text.h"
#include "support/scratch.h"

#include <stdlib.h>

typedef struct {
    screen_context context; /* first, so that the gui's pointer frees the whole */
    services services;
} backing;

gui offscreen_open(int width, int height) {
    backing *b = malloc(sizeof *b);
    if (!b) {
        abort();
    }
    *b = (backing){{&b->services, .settings = default_settings()}, scratch_open()};
    gui g = gui_create(font_cache_create(&sdl_text), &b->context);
    canvas_resize(&g.canvas, width, height);
    return g;
}

void offscreen_close(gui *g) {
    scratch_close(g->context->services);
    free(g->context);
    canvas_free(&g->canvas);
    font_cache_destroy(g->fonts);
}
