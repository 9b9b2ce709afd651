#include "app/desktop.h"

#include "app/player_window.h"
#include "app/settings.h"
#include "net/beacon.h"
#include "ui/window.h"

#include <stdlib.h>
#include <string.h>

#define LIVELY_S 0.15
#define STILL_FRAME_S 0.2
#define CHORES_S 2.0

typedef struct {
    ui_window windows[CHALK_SEATS];
    player_window players[CHALK_SEATS];
    int window_count;
    preferences preferences, saved_preferences;
    speaker *speaker;
    menu_screen menu;
    net_finder finder;
    session session;
    rooms *rooms;
    uint32_t raised_at; /* in two windows: the move for which one was last brought forward */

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
}

static void return_to_menu(desktop *d) {
    const bool was_finding = d->session.mode == MENU_FIND || d->session.mode == MENU_JOIN;
    end_session(d);
    if (d->window_count == 2) {
        window_close(&d->windows[--d->window_count]);
        window_move(&d->windows[0], PLACE_CENTRE);
    }
    gui_focus_first(&d->windows[0].gui);

    offer_unfinished_match(&d->menu);
    d->menu.form = was_finding && d->menu.form == MENU_FIND && !d->menu.unfinished[0]
                       ? MENU_FIND
                       : MENU_NOTHING;
}

/* On failure the menu's complaint says why. */
static bool begin(desktop *d, menu_action mode) {
    if (mode != MENU_NOTHING && !session_begin(&d->session, mode, &d->menu, d->preferences.level)) {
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
    d->raised_at = 0;
    if (d->session.invitation[0]) {
        printf("Hosting on port %d. Your friend joins %s\n", d->session.place.address.port,
               d->session.invitation);
        fflush(stdout);
    }
    return true;
}

static void carry_out(desktop *d, menu_action action) {
    static const room rooms_for[] = {[MENU_LAB] = ROOM_LAB,
                                     [MENU_PRACTICE] = ROOM_PRACTICE,
                                     [MENU_REPLAY] = ROOM_MATCH_LIST,
                                     [MENU_QUIT] = ROOM_NONE};
    if (rooms_for[action] != ROOM_NONE) {
        rooms_enter(d->rooms, rooms_for[action]);
    } else if (action == MENU_SETTINGS) {
        chalk_text_trim(d->menu.name);
        memcpy(d->preferences.name, d->menu.name, NAME_SIZE);
    } else {
        begin(d, action);
    }
}

static void run_pass(desktop *d, int index, input_event input) {
    ui_window *w = &d->windows[index];
    char title[NOTICE_SIZE] = "chalkline";
    window_begin(w, os_now(), input);
    if (input.kind == INPUT_DROP && d->session.mode == MENU_NOTHING) {
        rooms_take_drop(d->rooms, &w->gui);
    }
    if (d->rooms->present != ROOM_NONE) {
        chalk_text_format(title, sizeof title, "chalkline - %s", rooms_run(d->rooms, &w->gui));
        d->request = d->rooms->wants_to_quit ? MENU_QUIT : d->request;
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
                                        rooms_may_quit(d->rooms, &d->windows[i].gui))) {
            d->request = MENU_QUIT;
        } else if (input.kind != INPUT_NONE) {
            run_pass(d, i, input);
        }
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
    if (d->request != MENU_NOTHING && d->request != MENU_QUIT) {
        carry_out(d, d->request);
        d->request = MENU_NOTHING;
    } else if (d->wants_menu) {
        return_to_menu(d);
    }
    d->wants_menu = false;
}

static bool is_awaited(const client *c) {
    const bool holds_up_rack = c->status == CLIENT_AT_TABLE && table_is_between_racks(&c->state) &&
                               !c->state.players[c->seat].is_ready && client_opponent(c)->is_ready;
    return holds_up_rack || client_may_act(c);
}

/* With two windows, the keyboard follows the turn, but is never taken from another program. */
static void follow_turn(desktop *d) {
    for (int i = 0; d->window_count == 2 && i < d->session.player_count; i++) {
        const client *c = &d->session.players[i].client;
        if (is_awaited(c) && d->raised_at != c->state.match.move && SDL_GetKeyboardFocus()) {
            d->raised_at = c->state.match.move;
            window_take_focus(&d->windows[i]);
        }
    }
}

/* The network is asked only while the list of servers is on screen. */
static void look_for_servers(desktop *d) {
    if (d->session.mode == MENU_NOTHING && d->rooms->present == ROOM_NONE &&
        d->menu.form == MENU_FIND) {
        net_finder_step(&d->finder, os_now());
    } else if (d->finder.socket) {
        net_finder_stop(&d->finder);
    }
}

static uint64_t news_count(const desktop *d) {
    return d->session.players[0].client.news_count + d->session.players[1].client.news_count;
}

/* Returns whether any window changed. The first waits for the display, so it goes last. */
static bool show_frame(desktop *d) {
    bool has_changed = false;
    for (int i = d->window_count - 1; i >= 0; i--) {
        run_pass(d, i, NO_INPUT);
        has_changed |= window_present(&d->windows[i]);
    }
    return has_changed;
}

/* A still picture is described only now and then, until input or news wakes it. */
static void run_frames(desktop *d) {
    double next_frame = os_now();
    double lively_until = next_frame + LIVELY_S;
    double next_still_frame = next_frame;
    double next_chores = next_frame + CHORES_S;
    bool can_save = true;
    while (d->request != MENU_QUIT) {
        const uint64_t old_news = news_count(d);
        bool has_input = false;
        SDL_Event event;
        while (d->request != MENU_QUIT && SDL_PollEvent(&event)) {
            dispatch(d, &event);
            has_input = true;
        }
        session_step(&d->session);
        look_for_servers(d);
        follow_turn(d);
        const bool is_moving = has_input || d->session.players[0].client.playback.is_active;
        if (is_moving || news_count(d) != old_news || os_now() < lively_until ||
            os_now() >= next_still_frame) {
            lively_until = show_frame(d) || is_moving ? os_now() + LIVELY_S : lively_until;
            next_still_frame = os_now() + STILL_FRAME_S;
        }
        if (os_now() >= next_chores) {
            speaker_rest(d->speaker);
            /* After a failure, it tries again only on the way out. */
            can_save = can_save && settings_save(&d->preferences, &d->saved_preferences);
            next_chores = os_now() + CHORES_S;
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

    chalk_text_format(menu->name, sizeof menu->name, "%s", args->name ? args->name : usual_name);
    chalk_text_format(menu->port, sizeof menu->port, "%d", args->port);
    chalk_text_format(menu->address, sizeof menu->address, "%s",
                      first == MENU_JOIN ? args->operand : "");
    offer_unfinished_match(menu);
}

exit_status desktop_run(menu_action first, const arguments *args, rooms *r) {
    const char *fault = display_open();
    desktop *d = fault ? NULL : calloc(1, sizeof *d);
    if (!d) {
        complain("%s", fault ? fault : "out of memory");
        SDL_Quit();
        return EXIT_FAILED;
    }
    d->rooms = r;
    settings_load(&d->preferences);
    d->saved_preferences = d->preferences;
    fill_menu(d, first, args);
    const bool has_begun = begin(d, first);
    if (has_begun) {
        /* A sound device can be slow to open, and must not hold up the first picture. */
        show_frame(d);
        d->windows[0].gui.speaker = d->speaker = speaker_open(&d->preferences);
        run_frames(d);
    } else {
        complain("%s", d->menu.complaint);
    }
    const bool has_failed = !has_begun || d->session.players[0].client.status == CLIENT_ENDED;
    end_session(d);
    settings_save(&d->preferences, &d->saved_preferences);
    speaker_close(d->speaker);
    net_finder_stop(&d->finder);
    for (int i = 0; i < d->window_count; i++) {
        window_close(&d->windows[i]);
    }
    free(d);
    SDL_Quit();
    return has_failed ? EXIT_FAILED : EXIT_DONE;
}
