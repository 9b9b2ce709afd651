#include "platform/web/faces.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>

/* The build lists the faces, in the order in which they are tried. */
#define FACE(file, weight) extern const unsigned char(file)[];
#include "face_list.inc"
#undef FACE

static const struct {
    const unsigned char *file;
    font_weight weight;
} built_in[] = {
#define FACE(file, weight) {file, weight},
#include "face_list.inc"
#undef FACE
};

enum {
    FACE_COUNT = sizeof built_in / sizeof built_in[0],
    CACHE_SLOTS = 4093
};

typedef struct {
    glyph glyph;
    int size, phase;
    glyph_picture picture;
} cached_glyph;

struct face_set {
    stbtt_fontinfo faces[FACE_COUNT];
    cached_glyph cache[CACHE_SLOTS];
};

face_set *faces_open(void) {
    face_set *set = calloc(1, sizeof *set);
    for (int i = 0; set && i < FACE_COUNT; i++) {
        if (!stbtt_InitFont(&set->faces[i], built_in[i].file, 0)) {
            free(set);
            return NULL;
        }
    }
    return set;
}

void faces_close(face_set *set) {
    if (set) {
        for (int i = 0; i < CACHE_SLOTS; i++) {
            free(set->cache[i].picture.coverage);
        }
        free(set);
    }
}

static double scale_of(const stbtt_fontinfo *face, int size) {
    return stbtt_ScaleForMappingEmToPixels(face, (float)size);
}

line_metrics faces_line(const face_set *set, int size, font_weight weight) {
    const stbtt_fontinfo *face = &set->faces[faces_find(set, ' ', weight).face];
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(face, &ascent, &descent, NULL);
    const double scale = scale_of(face, size);
    /* FreeType's rounding, so that a layout is the same as on the desktop. */
    return (line_metrics){.ascent = (int)ceil(round(ascent * scale * 64) / 64),
                          .height = (int)ceil(round((ascent - descent) * scale * 64) / 64)};
}

glyph faces_find(const face_set *set, uint32_t character, font_weight weight) {
    glyph other_weight = {0};
    for (int i = 0; i < FACE_COUNT; i++) {
        const glyph found = {i, stbtt_FindGlyphIndex(&set->faces[i], (int)character)};
        if (found.index != 0 && built_in[i].weight == weight) {
            return found;
        }
        if (other_weight.index == 0) {
            other_weight = found;
        }
    }
    return other_weight;
}

double faces_advance(const face_set *set, glyph g, int size) {
    int advance = 0;
    stbtt_GetGlyphHMetrics(&set->faces[g.face], g.index, &advance, NULL);
    return advance * scale_of(&set->faces[g.face], size);
}

double faces_kerning(const face_set *set, glyph before, glyph after, int size) {
    if (before.index == 0 || before.face != after.face) {
        return 0;
    }
    const stbtt_fontinfo *face = &set->faces[after.face];
    return stbtt_GetGlyphKernAdvance(face, before.index, after.index) * scale_of(face, size);
}

/* Like light hinting, it makes small letters a whole number of pixels high, so their tops are
 * sharp. */
static double upright_scale_of(const stbtt_fontinfo *face, int size) {
    const double rounds_up_from = 0.375; /* of a pixel */
    const double scale = scale_of(face, size);
    int top = 0;
    if (!stbtt_GetCodepointBox(face, 'o', NULL, NULL, NULL, &top) || top * scale < 1) {
        return scale;
    }
    return floor(top * scale + 1 - rounds_up_from) / top;
}

static glyph_picture draw_glyph(const stbtt_fontinfo *face, int index, int size, int phase) {
    int width = 0;
    int height = 0;
    int left = 0;
    int top = 0;
    uint8_t *coverage = stbtt_GetGlyphBitmapSubpixel(
        face, (float)scale_of(face, size), (float)upright_scale_of(face, size),
        (float)phase / GLYPH_PHASES, 0, index, &width, &height, &left, &top);
    if (!coverage) {
        return (glyph_picture){0};
    }
    return (glyph_picture){coverage, {left, top, left + width, top + height}};
}

glyph_picture faces_picture(face_set *set, glyph g, int size, int phase) {
    const size_t kind = (size_t)size * FACE_COUNT + (size_t)g.face;
    const size_t hash = (kind * 131 + (size_t)g.index) * GLYPH_PHASES + (size_t)phase;
    cached_glyph *slot = &set->cache[hash % CACHE_SLOTS];
    if (slot->glyph.face != g.face || slot->glyph.index != g.index || slot->size != size ||
        slot->phase != phase) {
        free(slot->picture.coverage);
        *slot =
            (cached_glyph){g, size, phase, draw_glyph(&set->faces[g.face], g.index, size, phase)};
    }
    return slot->picture;
}
