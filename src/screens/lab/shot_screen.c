#include "screens/lab/shot_screen.h"

#include "lab/draft.h"
#include "screens/lab/shot_viewer.h"

#include <stdlib.h>

/* A time that has been streamed may be this much before its event. */
#define ROUNDING_S 2e-5

struct shot_screen {
    draft shot;
    timeline timeline;
    shot_viewer viewer;
};

shot_screen *shot_screen_create(const chalk_game *game, const chalk_position *position,
                                const chalk_shot *shot) {
    shot_screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        return NULL;
    }
    screen->shot = draft_of_shot(game, position, shot);
    if (!screen->shot.scene || !timeline_run(&screen->timeline, screen->shot.scene, SIZE_MAX)) {
        shot_screen_destroy(screen);
        return NULL;
    }
    shot_viewer_rewind(&screen->viewer, &screen->timeline, true);
    screen->viewer.is_close_up = true; /* on a whole table, a collision is a speck */
    return screen;
}

void shot_screen_destroy(shot_screen *screen) {
    if (screen) {
        shot_viewer_free(&screen->viewer);
        timeline_free(&screen->timeline);
        draft_free(&screen->shot);
        free(screen);
    }
}

void shot_screen_show_time(shot_screen *screen, double time) {
    size_t event = timeline_at_time(&screen->timeline, time + ROUNDING_S).event;
    while (event > 0 && screen->timeline.trace.events[event].kind == CHALK_EVENT_PHASE) {
        event--;
    }
    shot_viewer_select(&screen->viewer, &screen->timeline, event);
}

bool shot_screen_run(shot_screen *screen, gui *g, const char *title) {
    static const key_help keys[] = {
        {"Click an event", "open its working"},
        {"Esc", "close the working"},
        {"M", "back to the game"},
        {0},
    };
    shot_viewer *v = &screen->viewer;
    rect body;
    bool goes_back = lab_page_begin(g, "Table", title, &body) || gui_take_key(g, 'm');
    const lab_page page = lab_page_divide(g, body);
    figure_begin(&v->figure, g, page.figure);
    shot_viewer_draw(v, g, &screen->timeline);
    figure_end(&v->figure, g);
    shot_viewer_run_panel(v, g, &screen->timeline, page.panel);
    shot_viewer_run_bar(v, g, &screen->timeline, &page);
    if (gui_take_key(g, 'r')) {
        shot_viewer_rewind(v, &screen->timeline, true);
    }
    goes_back |= gui_take_key(g, KEY_ESCAPE);
    lab_page_end(g, keys);
    return !goes_back;
}
