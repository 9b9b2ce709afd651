#include "ui/paint/font.h"

#include <SDL_ttf.h>

#include <stdlib.h>
#include <string.h>

/* Made by the build from the system's DejaVu Sans. */
extern const unsigned char regular_font_file[], bold_font_file[];
extern const int regular_font_file_size, bold_font_file_size;

enum {
    WEIGHTS = 2,
    BUCKETS = 128,
    SWEEPS_KEPT = 120
};

typedef struct cached_line {
    struct cached_line *next;
    int size;
    font_weight weight;
    uint64_t last_sweep;
    lettering line;
    char text[]; /* followed by the coverage */
} cached_line;

struct font_cache {
    TTF_Font *faces[WEIGHTS];
    int face_sizes[WEIGHTS];
    cached_line *buckets[BUCKETS];
    uint64_t sweep_count, line_count;
};

typedef struct {
    const uint8_t *coverage;
    uint64_t serial;
    int width, left, top;
    colour ink;
} placed_lettering;

font_cache *font_cache_create(void) {
    font_cache *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    fonts->faces[FONT_REGULAR] =
        TTF_OpenFontRW(SDL_RWFromConstMem(regular_font_file, regular_font_file_size), 1, 1);
    fonts->faces[FONT_BOLD] =
        TTF_OpenFontRW(SDL_RWFromConstMem(bold_font_file, bold_font_file_size), 1, 1);
    if (!fonts->faces[FONT_REGULAR] || !fonts->faces[FONT_BOLD]) {
        font_cache_destroy(fonts);
        return NULL;
    }
    /* Full hinting would bend the letters' shapes and spacing to the grid. */
    TTF_SetFontHinting(fonts->faces[FONT_REGULAR], TTF_HINTING_LIGHT_SUBPIXEL);
    TTF_SetFontHinting(fonts->faces[FONT_BOLD], TTF_HINTING_LIGHT_SUBPIXEL);
    return fonts;
}

static void forget_lines_before(font_cache *fonts, uint64_t sweep) {
    for (size_t i = 0; i < BUCKETS; i++) {
        for (cached_line **slot = &fonts->buckets[i]; *slot;) {
            cached_line *cached = *slot;
            if (cached->last_sweep < sweep) {
                *slot = cached->next;
                free(cached);
            } else {
                slot = &cached->next;
            }
        }
    }
}

void font_cache_destroy(font_cache *fonts) {
    if (fonts) {
        forget_lines_before(fonts, UINT64_MAX);
        TTF_CloseFont(fonts->faces[FONT_REGULAR]);
        TTF_CloseFont(fonts->faces[FONT_BOLD]);
        TTF_Quit();
        free(fonts);
    }
}

void font_cache_sweep(font_cache *fonts) {
    if (++fonts->sweep_count % SWEEPS_KEPT == 0) {
        forget_lines_before(fonts, fonts->sweep_count - SWEEPS_KEPT);
    }
}

static TTF_Font *face_at(font_cache *fonts, int size, font_weight weight) {
    if (fonts->face_sizes[weight] != size) {
        TTF_SetFontSize(fonts->faces[weight], size);
        fonts->face_sizes[weight] = size;
    }
    return fonts->faces[weight];
}

static cached_line *render(font_cache *fonts, const char *text, int size, font_weight weight) {
    /* From black to white, a shaded surface's palette indices are the coverage. */
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(face_at(fonts, size, weight), text, (SDL_Color){255, 255, 255, 255},
                              (SDL_Color){0, 0, 0, 255});
    const size_t width = surface ? (size_t)surface->w : 0;
    const size_t height = surface ? (size_t)surface->h : 0;
    const size_t text_size = strlen(text) + 1;
    cached_line *cached = malloc(sizeof *cached + text_size + width * height);
    if (cached) {
        uint8_t *coverage = (uint8_t *)cached->text + text_size;
        cached->size = size;
        cached->weight = weight;
        cached->line = (lettering){coverage, (int)width, (int)height, ++fonts->line_count};
        memcpy(cached->text, text, text_size);
        for (size_t y = 0; y < height; y++) {
            memcpy(coverage + y * width, (uint8_t *)surface->pixels + y * (size_t)surface->pitch,
                   width);
        }
    }
    SDL_FreeSurface(surface);
    return cached;
}

lettering font_set(font_cache *fonts, const char *text, int size, font_weight weight) {
    size_t hash = (size_t)size;
    for (const char *at = text; *at; at++) {
        hash = hash * 31 + (unsigned char)*at;
    }
    cached_line **slot = &fonts->buckets[hash % BUCKETS];
    while (*slot && ((*slot)->size != size || (*slot)->weight != weight ||
                     strcmp((*slot)->text, text) != 0)) {
        slot = &(*slot)->next;
    }
    if (!*slot) {
        *slot = render(fonts, text, size, weight);
        if (!*slot) {
            return (lettering){0};
        }
        (*slot)->next = NULL;
    }
    (*slot)->last_sweep = fonts->sweep_count;
    return (*slot)->line;
}

static void lettering_painter(image *target, pixel_box clip, const void *data) {
    placed_lettering placed;
    memcpy(&placed, data, sizeof placed);
    for (int y = clip.top; y < clip.bottom; y++) {
        const uint8_t *row = placed.coverage + (size_t)(y - placed.top) * (size_t)placed.width;
        for (int x = clip.left; x < clip.right; x++) {
            if (row[x - placed.left] > 0) {
                blend(&image_row(target, y)[x], placed.ink, row[x - placed.left] / 255.0);
            }
        }
    }
}

void draw_lettering(canvas *c, lettering line, int left, int top, colour ink) {
    const placed_lettering placed = {line.coverage, line.serial, line.width, left, top, ink};
    const pixel_box bounds = {left, top, left + line.width, top + line.height};
    canvas_add(c, lettering_painter, bounds, &placed, sizeof placed);
}
