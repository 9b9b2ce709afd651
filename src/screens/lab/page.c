#include "screens/lab/page.h"

#include "geom/scalar.h"
#include "screens/context.h"

#include <string.h>

enum {
    TITLE_HEIGHT = 52,
    BAR_HEIGHT = 64,
    NARROWEST_CARD = 330,
    WIDEST_CARD = 480,
    CARD_PADDING = 16,
    SUMMARY_ROW = 23,
    SMALL_SUMMARY_ROW = 18,
    HELP_ROW = 23,
    HELP_WIDTH = 700
};

static void draw_full_screen_icon(gui *g, rect area) {
    const chalk_vec centre = rect_centre(area);
    for (int i = 0; i < 4; i++) {
        const chalk_vec way = {i % 2 ? 1 : -1, i / 2 ? 1 : -1};
        const chalk_vec corner = chalk_add_scaled(centre, 7, way);
        const chalk_vec points[] = {
            {corner.x - 4 * way.x, corner.y}, corner, {corner.x, corner.y - 4 * way.y}};
        draw_polyline(&g->canvas, points, 3, 1.6, 0, g->theme->text);
    }
}

static bool small_button(gui *g, rect *row, const char *text) {
    return gui_button(g, cut_right(row, LAB_BUTTON_HEIGHT + 4, 4), (button){.label = text});
}

static void run_room_buttons(gui *g, rect *row) {
    const button help = {.label = "Help", .shortcut = KEY_F1};
    if (gui_button(g, cut_right(row, gui_button_width(g, help), 4), help)) {
        g->is_help_open = true;
        g->is_inert = true;
    }
    const rect full = cut_right(row, LAB_BUTTON_HEIGHT + 4, 4);
    g->is_full_screen ^= gui_button(g, full, (button){.label = ""});
    draw_full_screen_icon(g, full);
    if (small_button(g, row, "◐") || gui_take_key(g, KEY_F2)) {
        g->context->settings.theme =
            g->context->settings.theme == THEME_DARK ? THEME_MIXED : THEME_DARK;
    }
    zoom_by(g, small_button(g, row, "A+"));
    zoom_by(g, -small_button(g, row, "A−"));
}

bool lab_page_begin(gui *g, const char *back_label, const char *title, rect *body) {
    gui_use_theme(g, g->context->settings.theme == THEME_DARK ? &dark_theme : &light_theme);
    g->is_inert = g->is_inert || g->is_help_open;
    *body = canvas_area(&g->canvas);
    const rect bar = cut_top(body, TITLE_HEIGHT, 0);
    draw_box(&g->canvas, bar, 0, g->theme->card);
    rect row = centred_in(bar, bar.width - 2 * SPACING, LAB_BUTTON_HEIGHT);
    const written back = label("‹ %s", back_label);
    const button b = {.label = back.text};
    const bool goes_back = gui_button(g, cut_left(&row, gui_button_width(g, b), 2 * SPACING), b) ||
                           gui_take_key(g, KEY_F10);
    run_room_buttons(g, &row);
    gui_text(g, row, title,
             (text_style){row.width < 500 ? TEXT_LARGE : TEXT_HEADING - 2, g->theme->text,
                          FONT_BOLD, ALIGN_LEFT});
    return goes_back;
}

lab_page lab_page_divide(gui *g, rect body) {
    lab_page page;
    const double card_width = chalk_clamp(0.4 * body.width, NARROWEST_CARD, WIDEST_CARD);
    const rect bar = cut_bottom(&body, BAR_HEIGHT, 0);
    draw_box(&g->canvas, bar, 0, g->theme->card);
    page.bar = rect_inset(bar, SPACING, 0);
    page.summary = cut_right(&page.bar, card_width - CARD_PADDING, 2 * CARD_PADDING);

    const rect card = rect_inset(cut_right(&body, card_width + 2 * SPACING, 0), SPACING, SPACING);
    draw_box(&g->canvas, card, 1.5 * CORNER_RADIUS, g->theme->card);
    draw_outline(&g->canvas, card, 1.5 * CORNER_RADIUS, 1, g->theme->line);
    page.panel = rect_inset(card, CARD_PADDING, CARD_PADDING - 4);
    page.figure = body;
    return page;
}

/* A second line that is too long is broken at its semicolon. */
void lab_page_summary(gui *g, rect area, const sheet *s) {
    const text_style small = {.size = TEXT_SMALL, .ink = g->theme->text};
    const char *second = s->summary[1];
    const char *rest = gui_text_width(g, second, small) > area.width ? strstr(second, "; ") : NULL;
    const written middle =
        label("%.*s", (int)(rest ? (size_t)(rest - second) + 1 : strlen(second)), second);
    const char *const lines[] = {s->summary[0], middle.text, rest ? rest + 2 : ""};
    const int count = 1 + (second[0] != '\0') + (rest != NULL);
    const double pitch = rest ? SMALL_SUMMARY_ROW : SUMMARY_ROW;
    area = centred_in(area, area.width, count * pitch);
    for (int i = 0; i < count; i++) {
        gui_text(g, cut_top(&area, pitch, 0), lines[i],
                 (text_style){.size = rest ? TEXT_SMALL : TEXT_BODY, .ink = g->theme->text});
    }
}

static int count_keys(const key_help *keys) {
    int count = 0;
    for (; keys->key; keys++) {
        count++;
    }
    return count;
}

static void draw_keys(gui *g, rect column, const key_help *keys) {
    for (; keys->key; keys++) {
        rect row = cut_top(&column, HELP_ROW, 0);
        gui_text(g, cut_left(&row, 116, 4), keys->key,
                 (text_style){TEXT_SMALL, g->theme->accent, FONT_BOLD, ALIGN_LEFT});
        gui_text(g, row, keys->action, (text_style){.size = TEXT_SMALL, .ink = g->theme->text});
    }
}

void lab_page_end(gui *g, const key_help *keys) {
    static const key_help shared[] = {
        {"Space", "play or pause"},
        {", and .", "step by event"},
        {"Shift , and .", "scrub"},
        {"Home, End", "go to the start or the end"},
        {"S", "slow down"},
        {"L", "light each term in turn"},
        {"PgUp, PgDn", "scroll the working"},
        {"+ and −", "zoom (or the wheel)"},
        {"Ctrl arrows", "pan (or drag the grid)"},
        {"R", "reset"},
        {"Ctrl + and −", "text size"},
        {"F2", "light or dark"},
        {"F11", "full screen"},
        {"F10", "go back"},
        {0},
    };
    if (!g->is_help_open) {
        return;
    }
    const int rows = count_keys(keys) > count_keys(shared) ? count_keys(keys) : count_keys(shared);
    rect area = gui_dialog(g, HELP_WIDTH, 124 + HELP_ROW * rows);
    gui_dialog_heading(g, &area, "Keys");
    rect row = cut_bottom(&area, LAB_BUTTON_HEIGHT, 0);
    draw_keys(g, cut_left(&area, area.width * 0.54, SPACING), keys);
    draw_keys(g, area, shared);
    if (gui_dialog_button(g, &row, (button){.label = "Close"}) || gui_take_key(g, KEY_ESCAPE) ||
        gui_take_key(g, KEY_F1)) {
        g->is_help_open = false;
    }
}
