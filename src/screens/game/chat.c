/* What is said at the table. */
#include "screens/game/parts.h"

#include "text/text.h"

#include <string.h>

#define NEWS_SHOWN_S 12.0

enum {
    FIELD_HEIGHT = 62,
    BUTTON_HEIGHT = 36
};

static void spell_chat_line(const chat_line *line, char *text, size_t size) {
    chalk_text_format(text, size, "%s%s: %s", line->name,
                      line->seat == CHALK_NOBODY ? " (watching)" : "", line->text);
}

void chat_news(const chat_box *chat, const play_table *table, char *text, size_t size) {
    const chat_log *log = &table->chat;
    text[0] = '\0';
    if (chat->read_count != log->count && log->count > 0 &&
        table->clock < log->latest_at + NEWS_SHOWN_S) {
        spell_chat_line(&log->lines[(log->count - 1) % CHAT_LINES], text, size);
    }
}

static void draw_log(chat_box *chat, gui *g, rect area, const play_table *table) {
    rect column = scroller_begin(&chat->scroller, g, area);
    for (size_t i = table->chat.count > CHAT_LINES ? table->chat.count - CHAT_LINES : 0;
         i < table->chat.count; i++) {
        const chat_line *line = &table->chat.lines[i % CHAT_LINES];
        const bool is_own = line->seat == table->seat &&
                            (table->seat != CHALK_NOBODY || strcmp(line->name, table->viewer) == 0);
        char text[2 * NOTICE_SIZE];
        spell_chat_line(line, text, sizeof text);
        cut_top(&column,
                gui_paragraph(g, column, text,
                              (text_style){.size = TEXT_BODY,
                                           .ink = is_own ? g->theme->muted : g->theme->text}),
                4);
    }
    scroller_end(&chat->scroller, g, area, column);
    if (chat->read_count != table->chat.count) {
        chat->read_count = table->chat.count;
        chat->scroller.offset = chat->scroller.hidden;
    }
}

bool run_chat_dialog(chat_box *chat, gui *g, const play_table *table, table_command *command) {
    char heading[NOTICE_SIZE];
    chalk_text_format(heading, sizeof heading, "Chat  ·  %s", table_summary(table));
    rect area = gui_dialog(g, 600, 440);
    gui_dialog_heading(g, &area, heading);
    rect row = cut_bottom(&area, BUTTON_HEIGHT, SPACING);
    const rect field = cut_bottom(&area, FIELD_HEIGHT, SPACING);
    draw_log(chat, g, area, table);
    bool is_sent =
        gui_field(g, field, "To everybody at the table. Enter on an empty line closes this.",
                  chat->unsent, sizeof chat->unsent);
    const bool is_empty = is_sent && !chat->unsent[0];
    is_sent |= gui_dialog_button(g, &row, (button){.label = "Send", .is_accented = true});
    if (is_sent && chat->unsent[0] && !play_is_cut_off(table)) {
        command->kind = COMMAND_SAY;
        memcpy(command->text, chat->unsent, sizeof command->text);
        chat->unsent[0] = '\0';
    }
    const bool closes = gui_dialog_button(g, &row, (button){.label = "Close"}) ||
                        gui_take_key(g, KEY_ESCAPE) || is_empty;
    gui_text(g, row,
             play_is_cut_off(table) ? "Reconnecting: nothing can be sent yet." : table->notice,
             (text_style){.size = TEXT_SMALL, .ink = INK_WARNING});
    return !closes;
}
