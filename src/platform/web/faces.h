/* The built-in typefaces, and pictures of their glyphs. Sizes are pixels. */
#ifndef PLATFORM_WEB_FACES_H
#define PLATFORM_WEB_FACES_H

#include "gui/paint/font.h"

enum {
    GLYPH_PHASES = 4 /* the places within a pixel where a glyph can start */
};

typedef struct glyph {
    int face;
    int index; /* 0 if no face has the character */
} glyph;

typedef struct glyph_picture {
    uint8_t *coverage; /* NULL if there is nothing to draw */
    pixel_box box;     /* from the pen, on the baseline */
} glyph_picture;

typedef struct line_metrics {
    int ascent, height;
} line_metrics;

/* NULL on failure. */
face_set *faces_open(void);
void faces_close(face_set *set);

line_metrics faces_line(const face_set *set, int size, font_weight weight);
glyph faces_find(const face_set *set, uint32_t character, font_weight weight);
double faces_advance(const face_set *set, glyph g, int size);
double faces_kerning(const face_set *set, glyph before, glyph after, int size);

/* It lasts until the next call. */
glyph_picture faces_picture(face_set *set, glyph g, int size, int phase);

#endif
