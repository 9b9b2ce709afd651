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

colour faded(colour c, double opacity) {
    return (uint32_t)((c >> 24) * chalk_clamp(opacity, 0, 1)) << 24 | (c & 0xFFFFFF);
}

colour mixed(colour a, colour b, double share) {
    const uint32_t of_b = (uint32_t)(256 * chalk_clamp(share, 0, 1));
    /* Two channels are mixed in each multiplication. */
    const uint32_t even = (a & 0xFF00FF) * (256 - of_b) + (b & 0xFF00FF) * of_b;
    const uint32_t odd = (a >> 8 & 0xFF00FF) * (256 - of_b) + (b >> 8 & 0xFF00FF) * of_b;
    return (even >> 8 & 0xFF00FF) | (odd & 0xFF00FF00);
}
