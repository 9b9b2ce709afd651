/* Looking closer: the zoom, and a ruling's moment played slowly. */
#include "ui/game/parts.h"

enum {
    BUTTON_WIDTH = 78,
    ROOMY_WIDTH = 900,
    BUTTON_HEIGHT = 30
};

/* The view moves when the aim comes within this share of its edge. */
#define EDGE_SHARE 0.12

static chalk_vec aimed_place(const aiming *a) {
    const guide_line *line = &a->guide.approach;
    return a->aid == AID_NONE || line->count == 0 || aiming_is_moving_ball(a)
               ? a->shot.from
               : line->points[line->count - 1];
}

void follow_aim(game_screen *screen) {
    table_view *view = &screen->view;
    const chalk_vec place = aimed_place(&screen->aiming);
    if (!rect_contains(rect_inset(view->frame, EDGE_SHARE * view->frame.width,
                                  EDGE_SHARE * view->frame.height),
                       to_screen(view, place))) {
        view->focus = place;
    }
}

void run_views(game_screen *screen, gui *g, const client *c) {
    const bool was_reviewing = screen->review.is_active;
    if (was_reviewing && (gui_take_key(g, SDLK_ESCAPE) || gui_take_key(g, SDLK_RETURN) ||
                          gui_click(g, screen->view.frame))) {
        screen->review.is_active = false;
    }
    review_step(&screen->review, c);
    /* A player who shoots wants to see the whole shot. */
    if ((c->playback.is_active && c->seat != CHALK_NOBODY) || was_reviewing) {
        screen->view.is_zoomed = screen->review.is_active && !screen->review.is_spread;
    }
}

static void toggle_zoom(game_screen *screen, const gui *g, const client *c) {
    table_view *view = &screen->view;
    const chalk_match *match = &c->state.match;
    const bool is_aiming = stage_of(c) == STAGE_MY_SHOT;
    if (rect_contains(view->frame, g->pointer) && !(is_aiming && screen->aiming.is_resting)) {
        view->focus = to_table(view, g->pointer);
    } else {
        view->focus = is_aiming
                          ? aimed_place(&screen->aiming)
                          : match->position.balls[chalk_cue_ball(match->game, &match->position)];
    }
    view->is_zoomed = !view->is_zoomed;
    aiming_turn_to(&screen->aiming, screen->aiming.shot.stroke.angle, g->pointer);
}

static rect button_place(rect strip) {
    return centred_in(strip, BUTTON_WIDTH, BUTTON_HEIGHT);
}

rect run_view_buttons(game_screen *screen, gui *g, rect row, const client *c, bool may_shoot) {
    review *r = &screen->review;
    const bool has_shoot = may_shoot && stage_of(c) == STAGE_MY_SHOT && !r->is_active;
    const bool is_roomy = row.width > ROOMY_WIDTH;
    const rect left = button_place(cut_left(&row, BUTTON_WIDTH, SPACING));
    const rect second =
        review_is_possible(c) ? button_place(cut_left(&row, BUTTON_WIDTH, SPACING)) : left;
    const rect right = button_place(cut_right(&row, BUTTON_WIDTH, SPACING));
    if (review_is_possible(c) && is_roomy) {
        cut_right(&row, BUTTON_WIDTH, SPACING); /* so that the prompt stays in the middle */
    }
    screen->is_shoot_pressed =
        has_shoot && gui_button(g, right, (button){.label = "Shoot", .is_accented = true}) &&
        !g->press_gave_focus && screen->aiming.mode == AIM_POINTING;
    if ((!c->playback.is_active || c->seat == CHALK_NOBODY) && !r->is_active &&
        gui_button(g, left, (button){"Zoom", NULL, SDLK_z, screen->view.is_zoomed})) {
        toggle_zoom(screen, g, c);
    }
    if (review_is_possible(c) &&
        gui_button(g, second,
                   (button){r->is_active ? "Done" : "See it", NULL, SDLK_v, r->is_active})) {
        if (r->is_active) {
            r->is_active = false;
        } else {
            review_begin(r, c);
        }
        screen->view.is_zoomed = r->is_active && !r->is_spread;
        screen->view.focus = r->place;
    }
    return row;
}
