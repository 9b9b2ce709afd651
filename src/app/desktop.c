#include "app/desktop.h"

#include "app/os.h"
#include "app/session.h"
#include "ui/game/game_screen.h"
#include "ui/window.h"

#include <stdlib.h>

typedef struct {
    ui_window windows[CHALK_SEATS];
    game_screen games[CHALK_SEATS];
    int window_count;
    menu_screen menu;
    session session;
    lab_screen *lab;
    bool is_in_lab;
    chalk_seat raised_for; /* in two windows: whose turn it was when one was last brought forward */

    /* What a screen asked for. It is done between passes, when nothing refers to what it frees. */
    menu_action request;
    bool wants_menu;
    bool has_failed;
} desktop;

static bool add_window(desktop *d, window_place place) {
    if (!window_open(&d->windows[d->window_count], place)) {
        chalk_text_format(d->menu.complaint, sizeof d->menu.complaint,
                          "A window could not be opened: %s.", SDL_GetError());
        window_close(&d->windows[d->window_count]);
        return false;
    }
    d->window_count++;
    return true;
}

static void return_to_menu(desktop *d) {
    session_end(&d->session);
    for (int i = 0; i < CHALK_SEATS; i++) {
        game_screen_free(&d->games[i]);
    }
    if (d->window_count == 2) {
        window_close(&d->windows[--d->window_count]);
        window_move(&d->windows[0], PLACE_CENTRE);
    }
    d->windows[0].gui.focus = 0;
    d->has_failed = false;
    d->is_in_lab = false;
}

/* On failure the menu's complaint says why. */
static bool begin(desktop *d, menu_action mode) {
    d->is_in_lab = mode == MENU_LAB;
    if (mode != MENU_NOTHING && mode != MENU_LAB && !session_begin(&d->session, mode, &d->menu)) {
        return false;
    }
    const bool is_pair = mode == MENU_LOCAL;
    const bool is_from_menu = d->window_count > 0;
    if ((!is_from_menu && !add_window(d, is_pair ? PLACE_LEFT : PLACE_CENTRE)) ||
        (is_pair && !add_window(d, PLACE_RIGHT))) {
        return_to_menu(d);
        return false;
    }
    if (is_from_menu && is_pair) {
        /* Both, since a window that is moved may not land where a new one would. */
        window_move(&d->windows[0], PLACE_LEFT);
        window_move(&d->windows[1], PLACE_RIGHT);
    }
    d->raised_for = CHALK_NOBODY;
    d->games[0].is_hosted_here = d->games[1].is_hosted_here = mode != MENU_JOIN;
    if (d->session.invitation[0]) {
        chalk_text_format(d->games[0].invitation, NOTICE_SIZE, "%s", d->session.invitation);
        printf("Hosting on port %d. Your friend joins %s\n", d->session.address.port,
               d->session.invitation);
        fflush(stdout);
    }
    return true;
}

static void run_player_screen(desktop *d, int index, char *title, size_t title_size) {
    gui *g = &d->windows[index].gui;
    connection *link = &d->session.players[index];
    client *c = connection_seated(link);
    const char *failure = connection_failure(link);
    if (c) {
        g->is_inert = failure != NULL;
        d->wants_menu |= !game_screen_run(&d->games[index], g, c);
        chalk_text_format(title, title_size, "chalkline - %s - %s", c->state.players[c->seat].name,
                          failure ? "disconnected" : game_screen_summary(c));
    }
    if (failure) {
        if (!d->has_failed) {
            complain("%s", failure);
        }
        d->has_failed = true;
        d->wants_menu |= notice_screen_run(g, c ? "Disconnected" : "Could not join", failure,
                                           (button){.label = "Back"});
    } else if (!c) {
        char text[NOTICE_SIZE];
        chalk_text_format(text, sizeof text, "Calling %s on port %d.", d->session.address.host,
                          d->session.address.port);
        d->wants_menu |= notice_screen_run(g, "Connecting…", text, (button){.label = "Cancel"});
    }
}

static void run_pass(desktop *d, int index, input_event input) {
    ui_window *w = &d->windows[index];
    char title[NOTICE_SIZE] = "chalkline";
    window_begin(w, os_now(), input);
    d->is_in_lab |= input.kind == INPUT_DROP && d->session.mode == MENU_NOTHING;
    if (d->is_in_lab) {
        const lab_outcome outcome = lab_screen_run(d->lab, &w->gui);
        d->wants_menu |= outcome == LAB_LEAVES;
        d->request = outcome == LAB_QUITS ? MENU_QUIT : d->request;
        chalk_text_format(title, sizeof title, "chalkline - lab");
    } else if (d->session.mode == MENU_NOTHING) {
        const menu_action action = menu_screen_run(&d->menu, &w->gui);
        d->request = action == MENU_NOTHING ? d->request : action;
    } else if (d->session.mode == MENU_SERVE) {
        char text[2 * NOTICE_SIZE];
        chalk_text_format(text, sizeof text,
                          "Players join %s and name a table. Each table seats two.",
                          d->session.invitation);
        d->wants_menu |= notice_screen_run(&w->gui, "The server is running", text,
                                           (button){.label = "Stop", .shortcut = SDLK_F10});
    } else {
        run_player_screen(d, index, title, sizeof title);
    }
    gui_end(&w->gui);
    window_set_title(w, title);
}

static void dispatch(desktop *d, const SDL_Event *event) {
    for (int i = 0; i < d->window_count; i++) {
        const input_event input = window_translate(&d->windows[i], event);
        if (event->type == SDL_QUIT || (window_is_closed_by(&d->windows[i], event) &&
                                        lab_screen_may_quit(d->lab, &d->windows[i].gui))) {
            d->request = MENU_QUIT;
        } else if (input.kind != INPUT_NONE) {
            run_pass(d, i, input);
        }
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
    if (d->request != MENU_NOTHING && d->request != MENU_QUIT) {
        begin(d, d->request);
        d->request = MENU_NOTHING;
    } else if (d->wants_menu) {
        return_to_menu(d);
    }
    d->wants_menu = false;
}

/* With two windows, the keyboard follows the turn, but is never taken from another program. */
static void follow_turn(desktop *d) {
    for (int i = 0; d->window_count == 2 && i < d->session.player_count; i++) {
        const client *c = connection_seated(&d->session.players[i]);
        if (c && client_may_act(c) && d->raised_for != c->seat && SDL_GetKeyboardFocus()) {
            d->raised_for = c->seat;
            window_take_focus(&d->windows[i]);
        }
    }
}

static void run_frames(desktop *d) {
    double next_frame = os_now();
    while (d->request != MENU_QUIT) {
        SDL_Event event;
        while (d->request != MENU_QUIT && SDL_PollEvent(&event)) {
            dispatch(d, &event);
        }
        session_step(&d->session);
        follow_turn(d);
        /* The first window is the one that waits for the display, so it goes last. */
        for (int i = d->window_count - 1; i >= 0; i--) {
            run_pass(d, i, NO_INPUT);
            window_present(&d->windows[i]);
        }
        const double now = os_now();
        next_frame = fmax(next_frame + window_frame_period(&d->windows[0]), now);
        SDL_Delay((Uint32)(1000 * (next_frame - now)));
    }
}

exit_status desktop_run(menu_action first, const menu_screen *menu, lab_screen *lab) {
    const char *fault = display_open();
    desktop *d = fault || !lab ? NULL : calloc(1, sizeof *d);
    if (!d) {
        complain("%s", fault ? fault : "out of memory");
        SDL_Quit();
        return EXIT_FAILED;
    }
    d->menu = *menu;
    d->lab = lab;
    if (begin(d, first)) {
        run_frames(d);
    } else {
        complain("%s", d->menu.complaint);
        d->has_failed = true;
    }
    const exit_status status = d->has_failed ? EXIT_FAILED : EXIT_DONE;
    session_end(&d->session);
    for (int i = 0; i < d->window_count; i++) {
        game_screen_free(&d->games[i]);
        window_close(&d->windows[i]);
    }
    free(d);
    SDL_Quit();
    return status;
}
