/* Looking closer: the zoom, and a ruling's moment played slowly. */
#include "screens/game/parts.h"

enum {
    BUTTON_WIDTH = 78,
    ROOMY_WIDTH = 900,
    BUTTON_HEIGHT = 30
};

/* The view moves when the aim comes within this share of its edge. */
#define EDGE_SHARE 0.12

#define CLOSE_ZOOM 3.0

static chalk_vec aimed_place(const aiming *a) {
    const guide_line *line = &a->guide.approach;
    return a->aid == AID_NONE || line->count == 0 || aiming_is_moving_ball(a)
               ? a->shot.from
               : line->points[line->count - 1];
}

void follow_aim(play_area *play) {
    table_view *view = &play->view;
    const chalk_vec place = aimed_place(&play->aiming);
    if (!rect_contains(rect_inset(view->frame, EDGE_SHARE * view->frame.width,
                                  EDGE_SHARE * view->frame.height),
                       to_screen(view, place))) {
        view->focus = place;
    }
}

void run_views(play_area *play, gui *g, const play_table *table) {
    const bool was_reviewing = play->review.is_active;
    if (was_reviewing && (gui_take_key(g, KEY_ESCAPE) || gui_take_key(g, KEY_ENTER) ||
                          gui_click(g, play->view.frame))) {
        play->review.is_active = false;
    }
    review_step(&play->review, table);
    /* A player who shoots wants to see the whole shot. */
    if ((table->playback.is_active && table->seat != CHALK_NOBODY) || was_reviewing) {
        play->view.zoom = play->review.is_active && !play->review.is_spread ? CLOSE_ZOOM : 1;
    }
}

static void toggle_zoom(play_area *play, const gui *g, const play_table *table) {
    table_view *view = &play->view;
    const chalk_match *match = &table->state.match;
    const bool is_aiming = stage_of(table) == STAGE_MY_SHOT;
    if (rect_contains(view->frame, g->pointer) && !(is_aiming && play->aiming.is_resting)) {
        view->focus = to_table(view, g->pointer);
    } else {
        view->focus = is_aiming
                          ? aimed_place(&play->aiming)
                          : match->position.balls[chalk_cue_ball(match->game, &match->position)];
    }
    view->zoom = table_view_is_zoomed(view) ? 1 : CLOSE_ZOOM;
    aiming_turn_to(&play->aiming, play->aiming.shot.stroke.angle, g->pointer);
}

static rect button_place(rect strip) {
    return centred_in(strip, BUTTON_WIDTH, BUTTON_HEIGHT);
}

rect run_view_buttons(play_area *play, gui *g, rect row, const play_table *table, bool may_shoot) {
    review *r = &play->review;
    const bool has_shoot = may_shoot && stage_of(table) == STAGE_MY_SHOT && !r->is_active;
    const bool is_roomy = row.width > ROOMY_WIDTH;
    const rect left = button_place(cut_left(&row, BUTTON_WIDTH, SPACING));
    const rect second =
        review_is_possible(table) ? button_place(cut_left(&row, BUTTON_WIDTH, SPACING)) : left;
    const rect right = button_place(cut_right(&row, BUTTON_WIDTH, SPACING));
    if (review_is_possible(table) && is_roomy) {
        cut_right(&row, BUTTON_WIDTH, SPACING); /* so that the prompt stays in the middle */
    }
    play->is_shoot_pressed =
        has_shoot && gui_button(g, right, (button){.label = "Shoot", .is_accented = true}) &&
        !g->press_gave_focus && play->aiming.mode == AIM_POINTING;
    if ((!table->playback.is_active || table->seat == CHALK_NOBODY) && !r->is_active &&
        gui_button(g, left, (button){"Zoom", NULL, 'z', table_view_is_zoomed(&play->view)})) {
        toggle_zoom(play, g, table);
    }
    if (review_is_possible(table) &&
        gui_button(g, second,
                   (button){r->is_active ? "Done" : "See it", NULL, 'v', r->is_active})) {
        if (r->is_active) {
            r->is_active = false;
        } else {
            review_begin(r, table);
        }
        play->view.zoom = r->is_active && !r->is_spread ? CLOSE_ZOOM : 1;
        play->view.focus = r->place;
    }
    return row;
}
