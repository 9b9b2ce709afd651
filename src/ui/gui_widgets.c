/* Buttons and text fields. */
#include "ui/gui.h"

#include "text/text.h"

#include <string.h>

enum {
    BUTTON_PADDING = 10,
    BUTTON_TEXT = 14,
    SHORTCUT_GAP = 7,
    CAPTION_HEIGHT = 20
};
#define CARET_BLINK_S 1.06

/* Gives the widget its place in the keyboard's order, and returns whether it has the focus. */
static bool take_focus_slot(gui *g, rect area) {
    if (g->is_inert || !g->is_navigable) {
        return false;
    }
    const int slot = g->focusable_count++;
    if (g->input.kind == INPUT_PRESS && rect_contains(area, g->pointer)) {
        g->focus = slot;
    }
    return g->focus == slot;
}

static text_style label_style(button b) {
    return (text_style){b.detail ? TEXT_LARGE : BUTTON_TEXT,
                        b.is_accented ? INK_BACKGROUND : INK_TEXT,
                        b.detail ? FONT_BOLD : FONT_REGULAR, ALIGN_LEFT};
}

static text_style shortcut_style(button b) {
    return (text_style){TEXT_SMALL - 1, b.is_accented ? INK_PANEL_LIT : INK_MUTED, FONT_BOLD,
                        ALIGN_LEFT};
}

static double shortcut_width(gui *g, button b) {
    return b.shortcut
               ? gui_text_width(g, SDL_GetKeyName(b.shortcut), shortcut_style(b)) + SHORTCUT_GAP
               : 0;
}

double gui_button_width(gui *g, button b) {
    return shortcut_width(g, b) + gui_text_width(g, b.label, label_style(b)) + 2 * BUTTON_PADDING;
}

static void draw_button_text(gui *g, rect area, button b) {
    if (b.detail) {
        rect inner = centred_in(area, area.width - 4 * BUTTON_PADDING, 42);
        gui_text(g, cut_top(&inner, 22, 0), b.label, label_style(b));
        gui_text(g, inner, b.detail, (text_style){.size = TEXT_SMALL, .ink = INK_MUTED});
        return;
    }
    const double width = fmin(gui_button_width(g, b), area.width) - 2 * BUTTON_PADDING;
    rect inner = centred_in(area, width, area.height);
    if (b.shortcut) {
        const rect place = cut_left(&inner, shortcut_width(g, b), 0);
        gui_text(g, place, SDL_GetKeyName(b.shortcut), shortcut_style(b));
    }
    gui_text(g, inner, b.label, label_style(b));
}

bool gui_button(gui *g, rect area, button b) {
    const bool has_focus = take_focus_slot(g, area);
    const bool is_pointed_at = !g->is_inert && rect_contains(area, g->pointer);
    const colour face = b.is_accented ? INK_ACCENT : INK_PANEL;
    draw_box(&g->canvas, area, CORNER_RADIUS, is_pointed_at ? mixed(face, INK_WHITE, 0.1) : face);
    if (has_focus) {
        draw_outline(&g->canvas, area, CORNER_RADIUS, 2, b.is_accented ? INK_TEXT : INK_ACCENT);
    }
    draw_button_text(g, area, b);

    if (is_pointed_at && g->input.kind == INPUT_RELEASE && rect_contains(area, g->pressed_at)) {
        gui_consume(g);
        return true;
    }
    return (b.shortcut && gui_take_key(g, b.shortcut)) ||
           (has_focus && (gui_take_key(g, SDLK_RETURN) || gui_take_key(g, SDLK_SPACE)));
}

static void append(char *text, size_t size, const char *more) {
    const size_t used = strlen(text);
    chalk_text_format(text + used, size - used, "%s", more);
}

static void edit(gui *g, char *text, size_t size) {
    const input_event *input = &g->input;
    const bool is_key = input->kind == INPUT_KEY;
    if (input->kind == INPUT_TEXT) {
        append(text, size, input->text);
    } else if (is_key && input->key == SDLK_BACKSPACE && input->control) {
        text[0] = '\0';
    } else if (is_key && input->key == SDLK_BACKSPACE) {
        chalk_utf8_drop_last(text);
    } else if (is_key && input->key == SDLK_v && input->control) {
        char *pasted = SDL_GetClipboardText();
        chalk_text_trim(pasted);
        append(text, size, pasted);
        SDL_free(pasted);
    }
}

bool gui_field(gui *g, rect area, const char *caption, char *text, size_t size) {
    gui_text(g, cut_top(&area, CAPTION_HEIGHT, 2), caption,
             (text_style){.size = TEXT_SMALL, .ink = INK_MUTED});
    const bool has_focus = take_focus_slot(g, area);
    if (has_focus) {
        edit(g, text, size);
    }
    draw_box(&g->canvas, area, CORNER_RADIUS, INK_BLACK);
    draw_outline(&g->canvas, area, CORNER_RADIUS, has_focus ? 2 : 1,
                 has_focus ? INK_ACCENT : INK_PANEL_LIT);

    /* A long line slides left, to keep its end in view. */
    const text_style style = {.size = TEXT_LARGE, .ink = INK_TEXT};
    const rect inner = rect_inset(area, BUTTON_PADDING + 2, SPACING);
    const double width = gui_text_width(g, text, style);
    const double left = inner.x + fmin(inner.width - width, 0);
    canvas_clip(&g->canvas, rect_inset(inner, 0, -SPACING));
    gui_text(g, (rect){left, inner.y, width, inner.height}, text, style);
    canvas_clip(&g->canvas, canvas_area(&g->canvas));
    if (has_focus && fmod(g->now, CARET_BLINK_S) < CARET_BLINK_S * 0.6) {
        draw_box(&g->canvas, (rect){left + width + 1, inner.y, 2, inner.height}, 0, INK_TEXT);
    }
    return has_focus && gui_take_key(g, SDLK_RETURN);
}
