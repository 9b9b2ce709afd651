#include "gui/layout.h"

#include <math.h>

rect cut_left(rect *area, double width, double gap) {
    const rect strip = {area->x, area->y, width, area->height};
    area->x += width + gap;
    area->width -= width + gap;
    return strip;
}

rect cut_right(rect *area, double width, double gap) {
    area->width -= width + gap;
    return (rect){area->x + area->width + gap, area->y, width, area->height};
}

rect cut_top(rect *area, double height, double gap) {
    const rect strip = {area->x, area->y, area->width, height};
    area->y += height + gap;
    area->height -= height + gap;
    return strip;
}

rect cut_bottom(rect *area, double height, double gap) {
    area->height -= height + gap;
    return (rect){area->x, area->y + area->height + gap, area->width, height};
}

rect centred_in(rect area, double width, double height) {
    return rect_inset(area, (area.width - width) / 2, (area.height - height) / 2);
}

rect cut_share(rect *row, int parts, double gap) {
    return cut_left(row, (row->width - (parts - 1) * gap) / parts, gap);
}

rect rect_common(rect a, rect b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (rect){x, y, fmax(fmin(a.x + a.width, b.x + b.width) - x, 0),
                  fmax(fmin(a.y + a.height, b.y + b.height) - y, 0)};
}
