#include "gui/paint/image.h"

#include "geom/scalar.h"

#include <stdlib.h>

bool image_resize(image *picture, int width, int height) {
    image_free(picture);
    if (width > 0 && height > 0) {
        picture->pixels = malloc((size_t)width * (size_t)height * sizeof(colour));
    }
    if (picture->pixels) {
        picture->width = width;
        picture->height = height;
    }
    return picture->pixels != NULL;
}

void image_free(image *picture) {
    free(picture->pixels);
    *picture = (image){0};
}

pixel_box pixel_box_common(pixel_box a, pixel_box b) {
    return (pixel_box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                       a.right < b.right ? a.right : b.right,
                       a.bottom < b.bottom ? a.bottom : b.bottom};
}

colour faded(colour c, double opacity) {
    return (uint32_t)((c >> 24) * chalk_clamp(opacity, 0, 1)) << 24 | (c & 0xFFFFFF);
}

colour mixed(colour a, colour b, double share) {
    const uint32_t of_b = (uint32_t)(256 * chalk_clamp(share, 0, 1));
    colour result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((a >> shift & 0xFF) * (256 - of_b) + (b >> shift & 0xFF) * of_b) >> 8 << shift;
    }
    return result;
}
