#include "platform/web/window.h"

#include "platform/web/host.h"
#include "platform/web/mirror.h"
#include "platform/web/services.h"

#include <stdlib.h>
#include <string.h>

/* Rows of red, green, blue and alpha bytes. */
HOST_IMPORT(put_pixels)
void host_put_pixels(const uint32_t *pixels, int left, int top, int width, int height);

HOST_IMPORT(set_title) void host_set_title(const char *title);
HOST_IMPORT(set_background) void host_set_background(colour background);
HOST_IMPORT(set_full_screen) void host_set_full_screen(bool is_wanted);
HOST_IMPORT(announce) void host_announce(announcement kind, const char *text);
HOST_IMPORT(set_place) void host_set_place(const char *link, bool can_go_back);

/* Lengths are in the page's own units. */
HOST_IMPORT(place_field)
void host_place_field(double left, double top, double width, double height, double text_size,
                      colour ink, colour paper);
HOST_IMPORT(show_field)
void host_show_field(int slot, const char *caption, const char *text, bool is_selected);
HOST_IMPORT(hide_field) void host_hide_field(void);

enum {
    FIELD_OUTLINE = 2 /* points; the page's editor lies inside it */
};

static struct {
    app *app;
    gui *gui;
    bool has_new_picture, is_full_screen;
    bool is_page_behind; /* its title and elements are the last frame's */
    image converted;     /* holds one changed part at a time */
} window;

void window_open(app *a) {
    window.app = a;
    window.gui = &a->windows[0].gui;
    window.gui->clock = host_now; /* code is compiled as it first runs, so a new screen is slow */
    mirror_open(window.gui);
}

HOST_EXPORT(void, resize, (int width, int height, double density)) {
    app_resize(window.app, 0, width, height, density);
}

HOST_EXPORT(void, set_is_full_screen, (bool is_full_screen)) {
    window.gui->window.is_full_screen = window.is_full_screen = is_full_screen;
}

bool window_deliver(input_event event, chalk_vec pointer) {
    app_step(window.app, host_now(), &(app_input){.event = event, .pointer = pointer});
    const bool is_used = window.gui->input.kind == INPUT_NONE;

    /* The page raises a keyboard or fills the screen only while it handles the user's event. */
    if (event.kind != INPUT_MOVE && event.kind != INPUT_WHEEL && event.kind != INPUT_PINCH) {
        window_step();
    }
    return is_used;
}

bool window_has_tab_order(void) {
    return window.gui->focus.count > 0;
}

bool window_deliver_event(input_event event) {
    return window_deliver(event, (chalk_vec){0, 0});
}

static void show_field(const gui *g) {
    if (!g->editor.field.exists) {
        host_hide_field();
        return;
    }
    const double units = g->canvas.scale / g->window.density;
    const rect area = rect_inset(g->editor.field.area, FIELD_OUTLINE, FIELD_OUTLINE);
    host_place_field(area.x * units, area.y * units, area.width * units, area.height * units,
                     TEXT_LARGE * units, g->theme->text, g->theme->field);
    host_show_field(g->focus.slot, g->editor.field.caption, g->editor.field.text,
                    g->editor.field.is_selected);
}

/* Returns whether there is a new picture. */
static bool step(void) {
    const bool has_size = window.gui->canvas.picture.width > 0;
    if (!app_step(window.app, host_now(), NULL) || !has_size) {
        return false;
    }
    window.has_new_picture = true;
    host_set_background(window.gui->theme->background);
    host_set_place(app_link(window.app), app_can_go_back(window.app));
    return true;
}

static void update_page(void) {
    const gui *g = window.gui;
    window.is_page_behind = false;
    host_set_title(window.app->windows[0].title);
    for (announcement kind = 0; kind < ANNOUNCEMENTS; kind++) {
        host_announce(kind, g->window.announcements[kind]);
    }
    web_show_language();
    mirror_show();
    show_field(g);
    if (g->window.is_full_screen != window.is_full_screen) {
        window.is_full_screen = g->window.is_full_screen;
        host_set_full_screen(g->window.is_full_screen);
    }
}

void window_step(void) {
    if (step()) {
        update_page();
    }
}

/* Laying out a new screen's elements takes as long as drawing it, so they get a frame each. */
void window_step_frame(void) {
    if (!step()) {
        return;
    }
    if (gui_is_late(window.gui) && !window.is_page_behind) {
        window.is_page_behind = window.gui->is_busy = true;
    } else {
        update_page();
    }
}

/* WebAssembly keeps a word's low byte first, so this puts red there. */
static uint32_t as_rgba(colour c) {
    return OPAQUE((c & 0xFF00) | (c >> 16 & 0xFF) | (c & 0xFF) << 16);
}

static void put_part(void *context, const image *picture, pixel_box part) {
    image *converted = context;
    const int width = part.right - part.left;
    const int height = part.bottom - part.top;
    if (width * height > converted->width * converted->height &&
        !image_resize(converted, picture->width, height)) {
        abort(); /* the page says so, where a stale picture would only mislead */
    }
    uint32_t *out = converted->pixels;
    for (int y = part.top; y < part.bottom; y++) {
        const colour *row = image_row(picture, y) + part.left;
        for (int x = 0; x < width; x++) {
            *out++ = as_rgba(row[x]);
        }
    }
    host_put_pixels(converted->pixels, part.left, part.top, width, height);
}

/* Gives the page the parts of the picture that have changed. */
HOST_EXPORT(void, paint, (void)) {
    if (window.has_new_picture) {
        window.has_new_picture = false;
        app_paint(window.app, 0, put_part, &window.converted);
    }
}
