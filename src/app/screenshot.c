#include "app/screenshot.h"

#include "app/os.h"

#include <png.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* In points, and pixels to each: sharp enough to print across a page. */
enum {
    WIDTH = 1280,
    LEAST_HEIGHT = 780
};
#define SCALE 1.5

static void ignore_change(void *context, const image *picture, pixel_box changed) {
    (void)context;
    (void)picture;
    (void)changed;
}

static bool paint(lab_screen *lab, gui *g, double height) {
    if (!canvas_resize(&g->canvas, (int)(WIDTH * SCALE), (int)ceil(height * SCALE))) {
        return false;
    }
    gui_begin(g, SCALE, 0, NO_INPUT);
    lab_screen_run(lab, g);
    gui_end(g);
    canvas_finish(&g->canvas, ignore_change, NULL);
    return true;
}

static bool write_png(const image *picture, const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)picture->width,
                     .height = (png_uint_32)picture->height,
                     .format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *bytes = malloc(size);
    FILE *file = bytes && png_image_write_to_memory(&png, bytes, &size, 0, picture->pixels, 0, NULL)
                     ? fopen(path, "wb")
                     : NULL;
    const bool is_written = file && fwrite(bytes, 1, size, file) == size;
    free(bytes);
    return file && fclose(file) == 0 && is_written;
}

exit_status screenshot_lab(lab_screen *lab, const char *path) {
    preferences usual = default_preferences();
    gui g = {.preferences = &usual, .fonts = font_cache_create(), .pointer = {-1, -1}};
    const bool is_written = g.fonts && paint(lab, &g, LEAST_HEIGHT) &&
                            paint(lab, &g, LEAST_HEIGHT + ceil(lab_screen_hidden_height(lab))) &&
                            write_png(&g.canvas.picture, path);
    if (!is_written) {
        complain("%s: cannot be written: %s", path, strerror(errno));
    }
    canvas_free(&g.canvas);
    font_cache_destroy(g.fonts);
    return is_written ? EXIT_DONE : EXIT_FAILED;
}
