#include "app/desktop.h"

#include "app/player_window.h"
#include "app/settings.h"
#include "net/beacon.h"
#include "ui/window.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    ui_window windows[CHALK_SEATS];
    player_window players[CHALK_SEATS];
    int window_count;
    preferences preferences;
    menu_screen menu;
    net_finder finder;
    session session;
    lab_screen *lab;
    bool is_in_lab;
    chalk_seat raised_for; /* in two windows: whose turn it was when one was last brought forward */

    /* What a screen asked for. It is done between passes, when nothing refers to what it frees. */
    menu_action request;
    bool wants_menu;
} desktop;

static bool add_window(desktop *d, window_place place) {
    if (!window_open(&d->windows[d->window_count], place, &d->preferences)) {
        chalk_text_format(d->menu.complaint, sizeof d->menu.complaint,
                          "A window could not be opened: %s.", SDL_GetError());
        window_close(&d->windows[d->window_count]);
        return false;
    }
    d->window_count++;
    return true;
}

static void offer_unfinished_match(menu_screen *menu) {
    seat_place place;
    char address[ADDRESS_SIZE];
    menu->unfinished[0] = '\0';
    if (ticket_find(&place)) {
        net_write_address(&place.address, address, sizeof address);
        chalk_text_format(menu->unfinished, sizeof menu->unfinished, "As %s at \"%s\", on %s",
                          place.name, place.table, place.is_hosted_here ? "this machine" : address);
    }
}

static void end_session(desktop *d) {
    session_end(&d->session);
    for (int i = 0; i < CHALK_SEATS; i++) {
        player_window_free(&d->players[i]);
    }
    settings_save(&d->preferences);
}

static void return_to_menu(desktop *d) {
    const bool was_finding = d->session.mode == MENU_FIND || d->session.mode == MENU_JOIN;
    end_session(d);
    if (d->window_count == 2) {
        window_close(&d->windows[--d->window_count]);
        window_move(&d->windows[0], PLACE_CENTRE);
    }
    gui_focus_first(&d->windows[0].gui);
    d->is_in_lab = false;
    offer_unfinished_match(&d->menu);
    d->menu.form = was_finding && d->menu.form == MENU_FIND && !d->menu.unfinished[0]
                       ? MENU_FIND
                       : MENU_NOTHING;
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
    if (is_from_menu && d->session.player_count > 0 && mode != MENU_LOCAL) {
        memcpy(d->preferences.name, d->menu.name, NAME_SIZE);
    }
    d->raised_for = CHALK_NOBODY;
    if (d->session.invitation[0]) {
        printf("Hosting on port %d. Your friend joins %s\n", d->session.place.address.port,
               d->session.invitation);
        fflush(stdout);
    }
    return true;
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
        const menu_action action = menu_screen_run(&d->menu, &w->gui, &d->finder.found);
        d->request = action == MENU_NOTHING ? d->request : action;
    } else if (d->session.mode == MENU_SERVE) {
        char text[2 * NOTICE_SIZE];
        chalk_text_format(
            text, sizeof text,
            "Players on this network find it under \"Find a game\". Its address is %s.",
            d->session.invitation);
        d->wants_menu |= notice_screen_run(&w->gui, "The server is running", text,
                                           (button){.label = "Stop", .shortcut = SDLK_F10});
    } else {
        d->wants_menu |= !player_window_run(&d->players[index], &w->gui, &d->session, index, title);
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
        const client *c = &d->session.players[i].client;
        if (client_may_act(c) && d->raised_for != c->seat && SDL_GetKeyboardFocus()) {
            d->raised_for = c->seat;
            window_take_focus(&d->windows[i]);
        }
    }
}

/* The network is asked only while the list of servers is on screen. */
static void look_for_servers(desktop *d) {
    if (d->session.mode == MENU_NOTHING && !d->is_in_lab && d->menu.form == MENU_FIND) {
        net_finder_step(&d->finder, os_now());
    } else if (d->finder.socket) {
        net_finder_stop(&d->finder);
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
        look_for_servers(d);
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

static void fill_menu(desktop *d, menu_action first, const arguments *args) {
    menu_screen *menu = &d->menu;
    const char *usual_name = name_fault(d->preferences.name) ? os_user_name() : d->preferences.name;
    menu->request = args->request;
    menu->level = args->level;
    chalk_text_format(menu->name, sizeof menu->name, "%s", args->name ? args->name : usual_name);
    chalk_text_format(menu->port, sizeof menu->port, "%d", args->port);
    chalk_text_format(menu->address, sizeof menu->address, "%s",
                      first == MENU_JOIN ? args->operand : "");
    offer_unfinished_match(menu);
}

exit_status desktop_run(menu_action first, const arguments *args, lab_screen *lab) {
    const char *fault = display_open();
    desktop *d = fault || !lab ? NULL : calloc(1, sizeof *d);
    if (!d) {
        complain("%s", fault ? fault : "out of memory");
        SDL_Quit();
        return EXIT_FAILED;
    }
    d->lab = lab;
    settings_load(&d->preferences);
    fill_menu(d, first, args);
    const bool has_begun = begin(d, first);
    if (has_begun) {
        run_frames(d);
    } else {
        complain("%s", d->menu.complaint);
    }
    const bool has_failed = !has_begun || d->session.players[0].client.status == CLIENT_ENDED;
    end_session(d);
    net_finder_stop(&d->finder);
    for (int i = 0; i < d->window_count; i++) {
        window_close(&d->windows[i]);
    }
    free(d);
    SDL_Quit();
    return has_failed ? EXIT_FAILED : EXIT_DONE;
}
