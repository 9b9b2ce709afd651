#include "gui/qr_code.h"

#include <qrcodegen.h>

enum {
    LARGEST_VERSION = 12, /* 65 modules a side, and 367 bytes */
    MARGIN_MODULES = 3
};

/* A run of dark modules is one box. */
static void draw_row(canvas *c, const uint8_t *code, int y, chalk_vec corner, double module) {
    for (int x = 0; x < qrcodegen_getSize(code); x++) {
        const int start = x;
        while (qrcodegen_getModule(code, x, y)) {
            x++;
        }
        if (x > start) {
            draw_box(c,
                     (rect){corner.x + start * module, corner.y + y * module, (x - start) * module,
                            module},
                     0, INK_BLACK);
        }
    }
}

bool qr_code_draw(gui *g, rect square, const char *text) {
    uint8_t code[qrcodegen_BUFFER_LEN_FOR_VERSION(LARGEST_VERSION)];
    uint8_t scratch[sizeof code];
    /* Any mask is valid, and choosing the best takes longer than a frame may. */
    if (!qrcodegen_encodeText(text, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                              LARGEST_VERSION, qrcodegen_Mask_2, true)) {
        return false;
    }
    const int size = qrcodegen_getSize(code);
    const double scale = g->canvas.scale;
    const double module =
        fmax(floor(square.width * scale / (size + 2 * MARGIN_MODULES)), 1) / scale;
    const rect modules = centred_in(square, size * module, size * module);
    const chalk_vec corner = {round(modules.x * scale) / scale, round(modules.y * scale) / scale};
    draw_box(&g->canvas, square, CORNER_RADIUS, INK_WHITE);
    for (int y = 0; y < size; y++) {
        draw_row(&g->canvas, code, y, corner, module);
    }
    return true;
}
