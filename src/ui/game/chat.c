/* What is said at the table. */
#include "ui/game/parts.h"

#include "text/text.h"

#include <string.h>

enum {

    FIELD_HEIGHT = 62,
    BUTTON_HEIGHT = 36
};

void spell_chat_line(const chat_line *line, char *text, size_t size) {
    chalk_text_format(text, size, "%s%s: %s", line->name,
                      line->seat == CHALK_NOBODY ? " (watching)" : "", line->text);
}

static void draw_log(game_screen *screen, gui *g, rect area, const client *c) {
    rect column = scroller_begin(&screen->chat_scroller, g, area);
    for (size_t i = c->chat_count > CLIENT_CHAT_LINES ? c->chat_count - CLIENT_CHAT_LINES : 0;
         i < c->chat_count; i++) {
        const chat_line *line = &c->chat[i % CLIENT_CHAT_LINES];
        const bool is_own =
            line->seat == c->seat && (c->seat != CHALK_NOBODY || strcmp(line->name, c->name) == 0);
        char text[2 * NOTICE_SIZE];
        spell_chat_line(line, text, sizeof text);
        cut_top(&column,
                gui_paragraph(g, column, text,
                              (text_style){.size = TEXT_BODY,
                                           .ink = is_own ? g->theme->muted : g->theme->text}),
                4);
    }
    scroller_end(&screen->chat_scroller, g, area, column);
    if (screen->read_chat_count != c->chat_count) {
        screen->read_chat_count = c->chat_count;
        screen->chat_scroller.offset = screen->chat_scroller.hidden;
    }
}

bool run_chat_dialog(game_screen *screen, gui *g, client *c) {
    char heading[NOTICE_SIZE];
    chalk_text_format(heading, sizeof heading, "Chat  ·  %s", game_screen_summary(c));
    rect area = gui_dialog(g, 600, 440);
    gui_dialog_heading(g, &area, heading);
    rect row = cut_bottom(&area, BUTTON_HEIGHT, SPACING);
    const rect field = cut_bottom(&area, FIELD_HEIGHT, SPACING);
    draw_log(screen, g, area, c);
    bool is_sent =
        gui_field(g, field, "To everybody at the table. Enter on an empty line closes this.",
                  screen->unsent, sizeof screen->unsent);
    const bool is_empty = is_sent && !screen->unsent[0];
    is_sent |= gui_dialog_button(g, &row, (button){.label = "Send", .is_accented = true});
    if (is_sent && screen->unsent[0] && c->is_online) {
        client_say(c, screen->unsent);
        screen->unsent[0] = '\0';
    }
    const bool closes = gui_dialog_button(g, &row, (button){.label = "Close"}) ||
                        gui_take_key(g, SDLK_ESCAPE) || is_empty;
    gui_text(g, row, c->is_online ? c->notice : "Reconnecting: nothing can be sent yet.",
             (text_style){.size = TEXT_SMALL, .ink = INK_WARNING});
    return !closes;
}
