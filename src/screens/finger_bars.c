#include "screens/finger_bars.h"

#include "geom/scalar.h"

/* Returns how far the bar has grown inwards, for want of spare room outside it. */
static double grow(rect *bar, double height, double spare) {
    const double extra = chalk_max(height - bar->height, 0);
    bar->height += extra;
    return chalk_max(extra - chalk_max(spare, 0), 0);
}

void finger_bars_make_room(const gui *g, play_layout *l, double toolbar_height, double bar_height) {
    const double k = g->usual_scale / g->canvas.scale;
    const double margin = k * SPACING / 2;

    const double toolbar_end = l->toolbar.y + l->toolbar.height;
    const double down = grow(&l->toolbar, k * toolbar_height, l->toolbar.y - margin);
    l->toolbar.y = toolbar_end + down - l->toolbar.height;
    l->scoreboard.y += down;
    cut_top(&l->table, down, 0);

    const double below = canvas_area(&g->canvas).height - l->bar.y - l->bar.height;
    const double up = grow(&l->bar, k * bar_height, below - margin);
    l->bar.y -= up;
    l->prompt.y -= up;
    l->ruling.y -= up;
    cut_bottom(&l->table, up, 0);
}

static rect scaled(rect area, double k) {
    return (rect){k * area.x, k * area.y, k * area.width, k * area.height};
}

void finger_bars_enter(gui *g, play_layout *l) {
    const double k = g->canvas.scale / g->usual_scale;
    l->toolbar = scaled(l->toolbar, k);
    l->bar = scaled(l->bar, k);
    gui_rescale(g, g->usual_scale);
}
