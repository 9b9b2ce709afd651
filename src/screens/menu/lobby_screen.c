#include "screens/menu/lobby_screen.h"

#include "screens/menu/options_form.h"
#include "text/text.h"

#include <string.h>

enum {
    WIDEST = 860,
    TALLEST = 700,
    ROW_HEIGHT = 56,
    ROW_BUTTON_WIDTH = 76,
    ROW_BUTTON_HEIGHT = 36
};

static void open_dialog(lobby_screen *screen, gui *g, lobby_dialog dialog) {
    screen->dialog = dialog;
    screen->has_asked = false;
    gui_focus_first(g);
}

static void draw_listing(gui *g, rect row, const table_listing *table) {
    const text_style detail = {.size = TEXT_SMALL, .ink = g->theme->muted};
    const char *first = table->players[0];
    const char *second = table->players[1];
    char text[NOTICE_SIZE];
    rect left = cut_left(&row, 0.48 * row.width, SPACING);
    gui_text(g, cut_top(&left, left.height * 0.55, 0), table->name,
             (text_style){TEXT_BODY + 1, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    describe_options(table->options, text, sizeof text);
    gui_text(g, left, text, detail);

    if (*first && *second) {
        chalk_text_format(text, sizeof text, "%d – %d   %s v %s", table->racks[0], table->racks[1],
                          first, second);
    } else {
        chalk_text_format(text, sizeof text, "%s%s%s", first, second,
                          *first || *second ? " is waiting" : "Both seats are free");
    }
    gui_text(g, cut_top(&row, row.height * 0.55, 0), text,
             (text_style){.size = TEXT_BODY, .ink = g->theme->text});
    char watchers[NAME_SIZE];
    chalk_text_format(watchers, sizeof watchers, "%d watching", table->watcher_count);
    chalk_text_format(text, sizeof text, "%s%s%s", table->has_password ? "needs a password" : "",
                      table->has_password && table->watcher_count ? "  ·  " : "",
                      table->watcher_count ? watchers : "");
    gui_text(g, row, text, detail);
}

/* A player whose name is on a full table may hold a ticket for it. */
static bool may_sit(const table_listing *table, const client *c) {
    return table->has_room || strcmp(table->players[0], c->table.viewer) == 0 ||
           strcmp(table->players[1], c->table.viewer) == 0;
}

static bool run_listing(lobby_screen *screen, gui *g, rect area, rect row,
                        const table_listing *table, const client *c) {
    draw_box(&g->canvas, row, CORNER_RADIUS, g->theme->card);
    row = rect_inset(row, 1.5 * SPACING, SPACING - 2);
    const rect watch =
        centred_in(cut_right(&row, ROW_BUTTON_WIDTH, 6), ROW_BUTTON_WIDTH, ROW_BUTTON_HEIGHT);
    const rect sit =
        centred_in(cut_right(&row, ROW_BUTTON_WIDTH, SPACING), ROW_BUTTON_WIDTH, ROW_BUTTON_HEIGHT);
    draw_listing(g, row, table);
    if (!table->options.game) {
        return false;
    }
    const bool sits =
        may_sit(table, c) &&
        scroller_button(&screen->scroller, g, area, sit,
                        (button){.label = table->has_room ? "Sit" : "Return", .is_accented = true});
    const bool watches =
        scroller_button(&screen->scroller, g, area, watch, (button){.label = "Watch"});
    if (!sits && !watches) {
        return false;
    }
    screen->request =
        (join_request){.intent = sits ? JOIN_SIT : JOIN_WATCH, .options = table->options};
    memcpy(screen->request.table, table->name, NAME_SIZE);
    if (table->has_password && (watches || table->has_room)) {
        open_dialog(screen, g, LOBBY_ASKING_PASSWORD);
    }
    return screen->dialog == LOBBY_NO_DIALOG;
}

static bool run_tables(lobby_screen *screen, gui *g, rect area, const client *c) {
    bool joins = false;
    rect column = scroller_begin(&screen->scroller, g, area);
    for (int i = 0; i < c->lobby.page.count; i++) {
        joins |= run_listing(screen, g, area, cut_top(&column, ROW_HEIGHT, 6),
                             &c->lobby.page.tables[i], c);
    }
    scroller_end(&screen->scroller, g, area, column);
    if (c->lobby.page.count == 0) {
        gui_text(g, area, "There are no tables yet. Create one, and others will see it here.",
                 (text_style){TEXT_BODY, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
    }
    return joins;
}

/* Returns whether another page is wanted. */
static bool run_pages(lobby_screen *screen, gui *g, rect row, const lobby_page *page) {
    if (page->total <= MESSAGE_MAX_TABLES) {
        return false;
    }
    const rect later = cut_right(&row, FORM_BUTTON_HEIGHT, 4);
    const int direction =
        -gui_button(g, cut_right(&row, FORM_BUTTON_HEIGHT, SPACING), (button){.label = "‹"});
    const int first = page->first + (direction + gui_button(g, later, (button){.label = "›"})) *
                                        MESSAGE_MAX_TABLES;
    char text[NAME_SIZE];
    chalk_text_format(text, sizeof text, "%d to %d of %d", page->first + 1,
                      page->first + page->count, page->total);
    gui_text(g, row, text, (text_style){TEXT_SMALL, g->theme->muted, FONT_REGULAR, ALIGN_RIGHT});
    if (first == page->first || first < 0 || first >= page->total) {
        return false;
    }
    screen->first_table = first;
    screen->scroller.offset = 0;
    return true;
}

static bool run_dialog(lobby_screen *screen, gui *g, const client *c) {
    const bool creates = screen->dialog == LOBBY_CREATING;
    join_request *request = &screen->request;
    rect column = gui_dialog(g, FORM_WIDTH + 6 * SPACING, creates ? 400 : 256);
    gui_dialog_heading(g, &column, creates ? "Create a table" : request->table);
    bool is_sent = false;
    if (creates) {
        rect places[2];
        form_pair(&column, places);
        is_sent |= gui_field(g, places[0], "Its name", request->table, NAME_SIZE);
        is_sent |=
            gui_field(g, places[1], "Password, if you want one", request->password, NAME_SIZE);
        is_sent |= form_options(g, &column, &request->options);
    } else {
        is_sent |= gui_field(g, cut_top(&column, FORM_FIELD_HEIGHT, FORM_GAP),
                             "The table's password", request->password, NAME_SIZE);
    }
    const form_answer answer = form_buttons(g, &column, creates ? "Create" : "Join");
    form_complaint(g, &column, screen->has_asked ? c->notice : "");
    if (answer == FORM_CANCELLED) {
        open_dialog(screen, g, LOBBY_NO_DIALOG);
    }
    if (creates && (is_sent || answer == FORM_SENT)) {
        chalk_text_trim(request->table);
    }
    return is_sent || answer == FORM_SENT;
}

static void draw_heading(gui *g, rect *column, const client *c, const char *address) {
    char text[NOTICE_SIZE];
    rect row = cut_top(column, 36, FORM_GAP);
    chalk_text_format(text, sizeof text, "round trip %.0f ms", 1000 * c->link.health.round_trip_s);
    gui_text(g, cut_right(&row, 150, SPACING), c->link.health.is_up ? text : "reconnecting…",
             (text_style){TEXT_SMALL, c->link.health.is_up ? g->theme->muted : g->theme->warning,
                          FONT_REGULAR, ALIGN_RIGHT});
    chalk_text_format(text, sizeof text, "Tables at %s", address);
    form_heading(g, &row, text);
}

lobby_outcome lobby_screen_run(lobby_screen *screen, gui *g, const client *c, const char *address) {
    const rect whole = rect_inset(canvas_area(&g->canvas), 2.5 * SPACING, 2 * SPACING);
    rect column = centred_in(whole, fmin(whole.width, WIDEST), fmin(whole.height, TALLEST));
    const bool had_dialog = screen->dialog != LOBBY_NO_DIALOG;
    g->is_inert = had_dialog;
    g->is_navigable = true;
    draw_heading(g, &column, c, address);
    rect row = cut_bottom(&column, FORM_BUTTON_HEIGHT, FORM_GAP);
    if (c->notice[0] && screen->has_asked && !had_dialog) {
        rect place = cut_bottom(&column, 44, 0);
        form_complaint(g, &place, c->notice);
    }
    bool joins = run_tables(screen, g, column, c);
    if (gui_dialog_button(g, &row,
                          (button){"Create a table", NULL, KEY_F2, c->lobby.page.count == 0})) {
        screen->request = (join_request){.intent = JOIN_CREATE, .options = default_table_options()};
        chalk_text_format(screen->request.table, NAME_SIZE, "%.56s's table", c->table.viewer);
        open_dialog(screen, g, LOBBY_CREATING);
    }
    const bool leaves =
        gui_dialog_button(g, &row, (button){.label = "Back"}) || gui_take_key(g, KEY_ESCAPE);
    if (run_pages(screen, g, row, &c->lobby.page)) {
        return LOBBY_TURNS_PAGE;
    }
    joins |= had_dialog && run_dialog(screen, g, c);
    if (joins && c->status == CLIENT_IN_LOBBY) {
        screen->has_asked = true;
        return LOBBY_JOINS;
    }
    return leaves ? LOBBY_LEAVES : LOBBY_STAYS;
}
