#include "gui/paint/canvas.h"

#include "geom/scalar.h"

#include <stdlib.h>
#include <string.h>

enum {
    TILE_PIXELS = 32,
    FIRST_CAPACITY = 256,
    DATA_WORDS = CANVAS_MAX_DATA_BYTES / 8
};

typedef struct canvas_entry {
    canvas_painter *painter;
    pixel_box bounds;
    uint64_t word_count;
    uint64_t data[DATA_WORDS];
} canvas_entry;

typedef struct canvas_tile {
    uint64_t painted, wanted; /* hashes */
} canvas_tile;

bool canvas_resize(canvas *c, int width, int height) {
    free(c->tiles);
    c->tile_columns = (width + TILE_PIXELS - 1) / TILE_PIXELS;
    c->tile_rows = (height + TILE_PIXELS - 1) / TILE_PIXELS;
    c->tiles = calloc((size_t)c->tile_columns * (size_t)c->tile_rows + 1, sizeof *c->tiles);
    c->entry_count = 0;
    if (!c->tiles || !image_resize(&c->picture, width, height)) {
        image_free(&c->picture);
        c->tile_rows = 0;
        return false;
    }
    return true;
}

void canvas_free(canvas *c) {
    image_free(&c->picture);
    free(c->entries);
    free(c->tiles);
    *c = (canvas){0};
}

rect canvas_area(const canvas *c) {
    return (rect){0, 0, c->picture.width / c->scale, c->picture.height / c->scale};
}

void canvas_begin(canvas *c) {
    c->entry_count = 0;
    c->clip = image_bounds(&c->picture);
}

void canvas_clip(canvas *c, rect area) {
    const double k = c->scale;
    const rect pixels = {area.x * k, area.y * k, area.width * k, area.height * k};
    c->clip = pixel_box_common(rect_pixels(pixels), image_bounds(&c->picture));
}

void canvas_add(canvas *c, canvas_painter *painter, pixel_box bounds, const void *data,
                size_t size) {
    bounds = pixel_box_common(bounds, c->clip);
    if (pixel_box_is_empty(bounds)) {
        return;
    }
    if (c->entry_count == c->entry_capacity) {
        const size_t capacity = 2 * c->entry_capacity + FIRST_CAPACITY;
        canvas_entry *entries = realloc(c->entries, capacity * sizeof *entries);
        if (!entries) {
            return;
        }
        c->entries = entries;
        c->entry_capacity = capacity;
    }
    canvas_entry *entry = &c->entries[c->entry_count++];
    memset(entry, 0, offsetof(canvas_entry, data));
    entry->word_count = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    entry->data[entry->word_count - 1] = 0;
    entry->painter = painter;
    entry->bounds = bounds;
    memcpy(entry->data, data, size);
}

void canvas_add_along(canvas *c, canvas_painter *painter, chalk_vec from, chalk_vec to,
                      double reach, const void *data, size_t size) {
    const chalk_vec along = chalk_sub(to, from);
    const rect whole = {chalk_min(from.x, to.x), chalk_min(from.y, to.y), fabs(along.x),
                        fabs(along.y)};
    const pixel_box bounds =
        pixel_box_common(rect_pixels(rect_inset(whole, -reach, -reach)), c->clip);
    if (whole.width < TILE_PIXELS || whole.height < TILE_PIXELS) {
        canvas_add(c, painter, bounds, data, size);
        return;
    }
    for (int top = bounds.top - bounds.top % TILE_PIXELS; top < bounds.bottom; top += TILE_PIXELS) {
        const double one = along.x * chalk_clamp((top - reach - from.y) / along.y, 0, 1);
        const double other =
            along.x * chalk_clamp((top + TILE_PIXELS + reach - from.y) / along.y, 0, 1);
        const rect piece = {from.x + chalk_min(one, other) - reach, top,
                            fabs(one - other) + 2 * reach, TILE_PIXELS};
        canvas_add(c, painter, pixel_box_common(rect_pixels(piece), bounds), data, size);
    }
}

static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static void hash_into_tiles(canvas *c, const canvas_entry *entry) {
    uint64_t head[offsetof(canvas_entry, data) / sizeof(uint64_t)];
    memcpy(head, entry, sizeof head);
    uint64_t hash = 1;
    for (size_t i = 0; i < sizeof head / sizeof head[0]; i++) {
        hash = stir(hash, head[i]);
    }
    for (size_t i = 0; i < entry->word_count; i++) {
        hash = stir(hash, entry->data[i]);
    }
    const pixel_box box = entry->bounds;
    for (int row = box.top / TILE_PIXELS; row * TILE_PIXELS < box.bottom; row++) {
        for (int column = box.left / TILE_PIXELS; column * TILE_PIXELS < box.right; column++) {
            canvas_tile *tile = &c->tiles[row * c->tile_columns + column];
            tile->wanted = stir(tile->wanted, hash);
        }
    }
}

static void paint(canvas *c, pixel_box part) {
    for (size_t i = 0; i < c->entry_count; i++) {
        const canvas_entry *entry = &c->entries[i];
        if (entry->bounds.bottom <= part.top || entry->bounds.top >= part.bottom) {
            continue;
        }
        const pixel_box clip = pixel_box_common(part, entry->bounds);
        if (!pixel_box_is_empty(clip)) {
            entry->painter(&c->picture, clip, entry->data);
        }
    }
}

/* Returns whether the tile needs painting, and takes it as painted. */
static bool take_change(canvas_tile *tile) {
    const bool has_changed = tile->wanted != tile->painted;
    *tile = (canvas_tile){.painted = tile->wanted};
    return has_changed;
}

bool canvas_finish(canvas *c, canvas_watcher *watcher, void *context) {
    for (size_t i = 0; i < c->entry_count; i++) {
        hash_into_tiles(c, &c->entries[i]);
    }
    bool has_changed = false;
    for (int row = 0; row < c->tile_rows; row++) {
        for (int column = 0; column < c->tile_columns; column++) {
            const int first = column;
            while (column < c->tile_columns &&
                   take_change(&c->tiles[row * c->tile_columns + column])) {
                column++;
            }
            if (column > first) {
                const pixel_box run = {first * TILE_PIXELS, row * TILE_PIXELS, column * TILE_PIXELS,
                                       (row + 1) * TILE_PIXELS};
                const pixel_box part = pixel_box_common(run, image_bounds(&c->picture));
                paint(c, part);
                watcher(context, &c->picture, part);
                has_changed = true;
            }
        }
    }
    return has_changed;
}
