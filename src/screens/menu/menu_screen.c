#include "screens/menu/menu_screen.h"

#include "screens/menu/options_form.h"
#include "screens/menu/settings_dialog.h"
#include "screens/table/ball_art.h"

#include <string.h>

enum {
    LIST_WIDTH = 680,
    SCREEN_HEIGHT = 516,
    ONE_COLUMN_HEIGHT = 600,
    ENTRY_HEIGHT = 60
};

#define NO_CHOICE ((menu_choice){.action = MENU_NOTHING})

typedef struct {
    menu_choice choice;
    const char *label, *detail;
    const char *verb; /* on its form's button; NULL if it has no form */
} menu_entry;

static const menu_entry entries[] = {
    {{MENU_PLAY, SESSION_TWO_WINDOWS}, "Two players here", "Two windows side by side", "Play"},
    {{MENU_PLAY, SESSION_COMPUTER},
     "Play the computer",
     "Five levels, from a child's to a professional's",
     "Play"},
    {{MENU_PRACTICE, SESSION_NONE}, "Practice", "Any position, hints and ten drills", NULL},
    {{MENU_LAB, SESSION_NONE}, "The lab", "The math behind any collision", NULL},
    {{MENU_PLAY, SESSION_HOST}, "Host a game", "Friends find you, or type your address", "Host"},
    {{MENU_PLAY, SESSION_LOBBY}, "Find a game", "On this network, or by its address", "Connect"},
    {{MENU_PLAY, SESSION_SERVE}, "Run a server", "Tables for others, without playing", "Start"},
    {{MENU_REPLAY, SESSION_NONE}, "Recent matches", "Replay one, and play on from any shot", NULL},
};
enum {
    ENTRY_COUNT = sizeof entries / sizeof entries[0]
};

static void draw_masthead(gui *g, rect area) {
    enum {
        RADIUS = 30,
        EIGHT = 8,
        WIDTH = 360
    };
    area = centred_in(area, fmin(WIDTH, area.width - SPACING), area.height);
    const rect ball = cut_left(&area, 2 * RADIUS, (gui_is_narrow(g) ? 1.5 : 2.5) * SPACING);
    draw_disc(&g->canvas, rect_centre(ball), RADIUS + 5, INK_CLOTH);
    draw_ball_icon(g, rect_centre(ball), RADIUS, &chalk_eight_ball.balls[EIGHT], 1);
    gui_text(g, cut_top(&area, 60, 0), "chalkline",
             (text_style){TEXT_TITLE, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, area, "Billiards with exact collisions",
             (text_style){.size = TEXT_BODY, .ink = g->theme->muted});
}

static void turn_to(menu_screen *menu, gui *g, session_kind form) {
    menu->form = form;
    menu->shows_settings = false;
    menu->complaint[0] = '\0';
    menu->scroller = (scroller){0};
    gui_focus_first(g);
}

static bool is_offered(const services *with, const menu_entry *entry) {
    switch (entry->choice.session) {
    case SESSION_TWO_WINDOWS:
    case SESSION_HOST:
    case SESSION_SERVE:
        return !is_in_browser(with);
    case SESSION_LOBBY:
        return !is_in_browser(with) || with->has_page_server;
    default:
        return true;
    }
}

/* A page has only its own server to call. */
static menu_entry as_shown(const services *with, menu_entry entry) {
    if (is_in_browser(with) && entry.choice.session == SESSION_LOBBY) {
        entry = (menu_entry){entry.choice, "Play a friend", "Open a table, or join one", NULL};
    }
    return entry;
}

/* In two columns where there is room, each from the top down. */
static menu_choice run_entries(menu_screen *menu, gui *g, rect *area) {
    const services *with = g->context->services;
    menu_entry shown[ENTRY_COUNT];
    int count = 0;
    for (int i = 0; i < ENTRY_COUNT; i++) {
        if (is_offered(with, &entries[i])) {
            shown[count++] = as_shown(with, entries[i]);
        }
    }
    const int rows = gui_is_narrow(g) ? count : (count + 1) / 2;
    rect columns[2] = {cut_top(area, rows * (ENTRY_HEIGHT + SPACING), 0)};
    if (rows < count) {
        columns[1] = cut_right(&columns[0], (area->width - SPACING) / 2, SPACING);
        gui_columns(g, rows, count);
    }
    menu_choice choice = NO_CHOICE;
    for (int i = 0; i < count; i++) {
        if (gui_button(g, cut_top(&columns[i / rows], ENTRY_HEIGHT, SPACING),
                       (button){.label = shown[i].label, .detail = shown[i].detail})) {
            turn_to(menu, g, shown[i].verb ? shown[i].choice.session : SESSION_NONE);
            choice = shown[i].verb ? NO_CHOICE : shown[i].choice;
        }
    }
    return choice;
}

static menu_choice run_list(menu_screen *menu, gui *g, rect *area) {
    draw_masthead(g, cut_top(area, 82, 2 * SPACING));
    const bool resumes = menu->unfinished[0] &&
                         gui_button(g, cut_top(area, ENTRY_HEIGHT, SPACING),
                                    (button){"Go back to your match", menu->unfinished, 0, true});
    menu_choice choice = run_entries(menu, g, area);
    const bool may_quit = !is_in_browser(g->context->services);
    rect row = cut_top(area, gui_target_height(g, FORM_BUTTON_HEIGHT - 4), 4);
    if (gui_button(g, cut_share(&row, may_quit ? 2 : 1, SPACING), (button){.label = "Settings"})) {
        turn_to(menu, g, SESSION_NONE);
        menu->shows_settings = true;
    }
    if (may_quit && gui_button(g, row, (button){.label = "Quit"})) {
        choice.action = MENU_QUIT;
    }
    form_complaint(g, area, menu->complaint);
    return resumes ? (menu_choice){MENU_PLAY, SESSION_RESUME} : choice;
}

static bool ask_for_table(menu_screen *menu, gui *g, rect *column, session_kind kind) {
    bool is_sent = false;
    if (kind == SESSION_COMPUTER) {
        g->context->settings.level = form_level(g, cut_top(column, FORM_FIELD_HEIGHT, FORM_GAP),
                                                "The computer's level", g->context->settings.level);
        is_sent = g->focus == 0 && gui_take_key(g, KEY_ENTER);
    }
    is_sent |= kind != SESSION_SERVE && form_options(g, column, &menu->request.options);
    if (kind == SESSION_HOST) {
        rect places[2];
        form_pair(column, places);
        is_sent |= gui_field(g, places[0], "Your name", menu->name, sizeof menu->name);
        is_sent |=
            gui_field(g, places[1], "Password, if you want one", menu->request.password, NAME_SIZE);
    } else if (kind != SESSION_TWO_WINDOWS && kind != SESSION_SERVE) {
        is_sent |= gui_field(g, form_single(column), "Your name", menu->name, sizeof menu->name);
    }
    if (kind == SESSION_HOST || kind == SESSION_SERVE) {
        is_sent |= gui_field(g, form_single(column), "Port", menu->port, sizeof menu->port);
    }
    return is_sent;
}

/* Returns whether it was sent. */
static bool run_form(menu_screen *menu, gui *g, const menu_entry *entry,
                     const found_servers *found) {
    const bool is_finding = entry->choice.session == SESSION_LOBBY;
    rect column = gui_dialog(g, (is_finding ? 1.25 : 1) * FORM_WIDTH + 6 * SPACING, 0);
    form_heading(g, &column, entry->label);
    const bool is_sent = is_finding ? find_form_run(menu, g, &column, found)
                                    : ask_for_table(menu, g, &column, entry->choice.session);
    const form_answer answer = form_buttons(g, &column, entry->verb);
    if (answer == FORM_CANCELLED) {
        turn_to(menu, g, SESSION_NONE);
    }
    form_complaint(g, &column, menu->complaint);
    return is_sent || answer == FORM_SENT;
}

static void run_settings(menu_screen *menu, gui *g) {
    if (!settings_dialog_run(g, menu->name)) {
        turn_to(menu, g, SESSION_NONE);
        chalk_text_trim(menu->name);
        memcpy(g->context->settings.name, menu->name, NAME_SIZE);
    }
}

menu_choice menu_screen_run(menu_screen *menu, gui *g, const found_servers *found) {
    g->is_navigable = true;
    if (menu->shows_settings) {
        run_settings(menu, g);
        return NO_CHOICE;
    }
    for (const menu_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        if (entry->verb && entry->choice.session == menu->form) {
            return run_form(menu, g, entry, found) ? entry->choice : NO_CHOICE;
        }
    }
    const rect screen = rect_inset(canvas_area(&g->canvas), 2 * SPACING, SPACING);
    const double height = gui_is_narrow(g) ? ONE_COLUMN_HEIGHT : SCREEN_HEIGHT;
    const rect area =
        centred_in(screen, fmin(LIST_WIDTH, screen.width), fmin(height, screen.height));
    rect column = scroller_begin(&menu->scroller, g, area);
    const menu_choice choice = run_list(menu, g, &column);
    scroller_end(&menu->scroller, g, area, column);
    return choice;
}
