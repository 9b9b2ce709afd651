#include "ui/menu_screen.h"

#include "ui/table/ball_art.h"

enum {
    COLUMN_WIDTH = 460,
    COLUMN_HEIGHT = 516,
    ENTRY_HEIGHT = 52,
    FIELD_HEIGHT = 62,
    BUTTON_HEIGHT = 42
};

typedef struct {
    menu_action action;
    const char *label, *detail;
    const char *verb; /* on its form's button; NULL if it has no form */
} menu_entry;

static const menu_entry entries[] = {
    {MENU_LOCAL, "Two players here", "Two windows side by side on this machine", NULL},
    {MENU_COMPUTER, "Play the computer", "One window, and an opponent that goes for every ball",
     NULL},
    {MENU_HOST, "Host a game", "Get an address to give a friend", "Host"},
    {MENU_JOIN, "Join a game", "Type the address that the host gave you", "Join"},
    {MENU_SERVE, "Run a server", "Serve tables for others without playing", "Start"},
    {MENU_LAB, "The lab", "Lessons and a sandbox: the math behind any collision", NULL},
};
enum {
    ENTRY_COUNT = sizeof entries / sizeof entries[0]
};

static void draw_complaint(gui *g, rect area, const char *complaint) {
    gui_paragraph(g, area, complaint, (text_style){.size = TEXT_BODY, .ink = INK_WARNING});
}

static void draw_masthead(gui *g, rect area) {
    enum {
        RADIUS = 30,
        EIGHT = 8
    };
    const rect ball = cut_left(&area, 2 * RADIUS, 2.5 * SPACING);
    draw_disc(&g->canvas, rect_centre(ball), RADIUS + 5, INK_CLOTH);
    draw_ball_icon(g, rect_centre(ball), RADIUS, &chalk_eight_ball.balls[EIGHT], 1);
    gui_text(g, cut_top(&area, 60, 0), "chalkline",
             (text_style){TEXT_TITLE, INK_TEXT, FONT_BOLD, ALIGN_LEFT});
    gui_text(g, area, "Billiards with exact collisions",
             (text_style){.size = TEXT_BODY, .ink = INK_MUTED});
}

static void turn_to(menu_screen *menu, gui *g, menu_action form) {
    menu->form = form;
    menu->complaint[0] = '\0';
    gui_focus_first(g);
}

static menu_action run_list(menu_screen *menu, gui *g, rect column) {
    menu_action action = MENU_NOTHING;
    draw_masthead(g, cut_top(&column, 82, 1.5 * SPACING));
    for (const menu_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        const button b = {.label = entry->label, .detail = entry->detail};
        if (gui_button(g, cut_top(&column, ENTRY_HEIGHT, SPACING - 2), b)) {
            turn_to(menu, g, entry->verb ? entry->action : MENU_NOTHING);
            action = entry->verb ? MENU_NOTHING : entry->action;
        }
    }
    if (gui_button(g, cut_top(&column, BUTTON_HEIGHT - 6, SPACING), (button){.label = "Quit"})) {
        action = MENU_QUIT;
    }
    draw_complaint(g, column, menu->complaint);
    return action;
}

static bool ask(gui *g, rect *column, const char *caption, char *text, size_t size) {
    return gui_field(g, cut_top(column, FIELD_HEIGHT, 1.5 * SPACING), caption, text, size);
}

static menu_action run_form(menu_screen *menu, gui *g, rect column, const menu_entry *entry) {
    cut_top(&column, 3 * SPACING, 0);
    gui_text(g, cut_top(&column, 40, 2 * SPACING), entry->label,
             (text_style){TEXT_HEADING, INK_TEXT, FONT_BOLD, ALIGN_LEFT});
    bool is_sent = false;
    if (entry->action == MENU_JOIN) {
        is_sent |= ask(g, &column, "The host's address, such as 192.168.1.20", menu->address,
                       sizeof menu->address);
    }
    if (entry->action != MENU_SERVE) {
        is_sent |= ask(g, &column, "Your name", menu->name, sizeof menu->name);
    }
    if (entry->action == MENU_JOIN) {
        is_sent |= ask(g, &column, "Table", menu->table, sizeof menu->table);
    } else {
        is_sent |= ask(g, &column, "Port", menu->port, sizeof menu->port);
    }
    cut_top(&column, SPACING, 0);
    rect row = cut_top(&column, BUTTON_HEIGHT, 2 * SPACING);
    const rect left = cut_left(&row, (row.width - SPACING) / 2, SPACING);
    is_sent |= gui_button(g, left, (button){.label = entry->verb, .is_accented = true});
    if (gui_button(g, row, (button){.label = "Back"}) || gui_take_key(g, SDLK_ESCAPE)) {
        turn_to(menu, g, MENU_NOTHING);
    }
    draw_complaint(g, column, menu->complaint);
    return is_sent ? entry->action : MENU_NOTHING;
}

menu_action menu_screen_run(menu_screen *menu, gui *g) {
    const rect column = centred_in(canvas_area(&g->canvas), COLUMN_WIDTH, COLUMN_HEIGHT);
    g->is_navigable = true;
    for (const menu_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        if (entry->action == menu->form) {
            return run_form(menu, g, column, entry);
        }
    }
    return run_list(menu, g, column);
}

bool notice_screen_run(gui *g, const char *heading, const char *text, button way_out) {
    rect area = gui_dialog(g, 520, 230);
    g->is_navigable = !way_out.shortcut;
    gui_dialog_heading(g, &area, heading);
    rect row = cut_bottom(&area, BUTTON_HEIGHT, SPACING);
    gui_paragraph(g, area, text, (text_style){.size = TEXT_BODY, .ink = g->theme->text});
    return gui_dialog_button(g, &row, way_out) || (g->is_navigable && gui_take_key(g, SDLK_ESCAPE));
}
