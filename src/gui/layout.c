#include "gui/layout.h"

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
