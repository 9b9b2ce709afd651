#include "gui/scroll.h"

#include "geom/scalar.h"

enum {
    BAR_WIDTH = 6,
    BAR_ROOM = 14,
    WHEEL_POINTS = 48,
    LEAST_THUMB = 28,
    FADE_POINTS = 22
};

rect scroller_begin(scroller *s, gui *g, rect area) {
    const input_event *input = &g->input;
    const bool is_paging =
        input->kind == INPUT_KEY && (input->key == KEY_PAGE_DOWN || input->key == KEY_PAGE_UP);
    if (!g->is_inert && is_paging) {
        s->offset += (input->key == KEY_PAGE_DOWN ? 0.8 : -0.8) * area.height;
        gui_consume(g);
    } else if (!g->is_inert && input->kind == INPUT_WHEEL && rect_contains(area, g->pointer)) {
        s->offset -= input->wheel * WHEEL_POINTS;
        gui_consume(g);
    } else if (s->hidden > 0 &&
               gui_drag(g, (rect){area.x + area.width - 4, area.y, BAR_ROOM + 4, area.height})) {
        s->offset =
            (g->pointer.y - area.y) / area.height * (area.height + s->hidden) - area.height / 2;
    }
    s->offset = chalk_clamp(s->offset, 0, s->hidden);
    canvas_clip(&g->canvas, rect_inset(area, -4, 0));
    return (rect){area.x, area.y - s->offset, area.width, 0};
}

void scroller_end(scroller *s, gui *g, rect area, rect rest) {
    s->hidden = chalk_max(rest.y + s->offset - area.y - area.height, 0);
    for (int i = 0; i < FADE_POINTS && s->offset < s->hidden - 1; i += 2) {
        draw_box(&g->canvas, (rect){area.x - 4, area.y + area.height - i, area.width + 8, i + 1}, 0,
                 faded(g->theme->background, 0.18));
    }
    canvas_clip(&g->canvas, canvas_area(&g->canvas));
    if (s->hidden > 0) {
        const rect track = {area.x + area.width + BAR_WIDTH - 1, area.y, BAR_WIDTH, area.height};
        const double thumb =
            chalk_max(area.height * area.height / (area.height + s->hidden), LEAST_THUMB);
        draw_box(&g->canvas, track, BAR_WIDTH, g->theme->panel);
        draw_box(&g->canvas,
                 (rect){track.x,
                        track.y + (track.height - thumb) * chalk_min(s->offset / s->hidden, 1),
                        BAR_WIDTH, thumb},
                 BAR_WIDTH, g->theme->muted);
    }
}

/* Setting text is what a long list costs, so rows that are out of view get none. */
static bool is_in_view(rect area, rect row) {
    return row.y + row.height >= area.y && row.y <= area.y + area.height;
}

bool scroller_button(scroller *s, gui *g, rect area, rect row, button b) {
    const chalk_vec pointer = g->pointer;
    if (!rect_contains(area, pointer)) {
        g->pointer = (chalk_vec){-1, -1}; /* a row that is scrolled away cannot be clicked */
    }
    if (g->focus == g->focusable_count && g->focus != s->followed_focus) {
        s->followed_focus = g->focus;
        s->offset += chalk_min(row.y - area.y, 0) +
                     chalk_max(row.y + row.height + FADE_POINTS - area.y - area.height, 0);
    }
    const bool is_chosen = gui_button(g, row, is_in_view(area, row) ? b : (button){.label = ""});
    g->pointer = pointer;
    return is_chosen;
}

bool scroller_row(scroller *s, gui *g, rect area, rect row, const char *text) {
    const bool is_chosen = scroller_button(s, g, area, row, (button){.label = ""});
    gui_text(g, rect_inset(row, 1.5 * SPACING, 0), is_in_view(area, row) ? text : "",
             (text_style){.size = TEXT_BODY, .ink = g->theme->text});
    return is_chosen;
}
