/* Chance that is the same each time for the same place, for the grain of cloth and wood. */
#ifndef GUI_PAINT_NOISE_H
#define GUI_PAINT_NOISE_H

#include <stdint.h>

/* From 0 to 255. */
static inline int speckle(int x, int y) {
    uint32_t hash = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    hash ^= hash >> 15;
    return (int)(hash * 0xC2B2AE3DU >> 24);
}

/* From −1 to 1, changing smoothly over a distance of about 1. */
static inline double smooth_noise(double x, double y) {
    const double offset = 65536; /* so that a cast rounds down */
    const int column = (int)(x + offset);
    const int row = (int)(y + offset);
    double across = x + offset - column;
    double down = y + offset - row;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    const double top = speckle(column, row) * (1 - across) + speckle(column + 1, row) * across;
    const double bottom =
        speckle(column, row + 1) * (1 - across) + speckle(column + 1, row + 1) * across;
    return (top + (bottom - top) * down) * (2.0 / 255) - 1;
}

#endif
