/* Inter's digits differ in width, so a changing number would shake and a column would not line up.
 * Neither platform can ask a font for its tabular digits. So in a number with a point or a colon,
 * such as 41.7 or 0:15, each digit is centred on a figure space. */
#ifndef GUI_PAINT_TABULAR_H
#define GUI_PAINT_TABULAR_H

#include "gui/paint/font.h"

/* The same as the renderer's own `render`, but for those numbers. */
lettering render_tabular(const text_renderer *renderer, face_set *faces, const char *text, int size,
                         font_weight weight);

#endif
