#include "screens/game/parts.h"

void prompt_say(prompt *p, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(p->headline, sizeof p->headline, format, values);
    va_end(values);
}

void prompt_hint(prompt *p, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(p->hint, sizeof p->hint, format, values);
    va_end(values);
    p->hint_tone = TONE_PLAIN;
}

void prompt_warn(prompt *p, const char *warning) {
    if (warning && *warning) {
        prompt_hint(p, "%s", warning);
        p->hint_tone = TONE_WARNING;
    }
}

static colour ink_of(const gui *g, tone t, colour plain) {
    const colour inks[] = {[TONE_PLAIN] = plain,
                           [TONE_NEWS] = g->theme->accent,
                           [TONE_NOTICE] = g->theme->blue,
                           [TONE_WARNING] = g->theme->warning};
    return inks[t];
}

void draw_prompt(gui *g, rect area, const prompt *p) {
    gui_announce(g, ANNOUNCE_PROMPT, p->headline);
    const bool is_news = p->headline_tone == TONE_NEWS;
    gui_text(g, cut_top(&area, 23, 0), p->headline,
             (text_style){is_news ? TEXT_LARGE + 2 : TEXT_LARGE,
                          ink_of(g, p->headline_tone, g->theme->text),
                          is_news ? FONT_BOLD : FONT_REGULAR, ALIGN_CENTRE});
    gui_text(g, area, p->hint,
             (text_style){TEXT_SMALL, ink_of(g, p->hint_tone, g->theme->muted), FONT_REGULAR,
                          ALIGN_CENTRE});
}

static void draw_pill(gui *g, rect area, const char *text, colour ink) {
    const text_style style = {TEXT_BODY - 1, ink, FONT_REGULAR, ALIGN_CENTRE};
    const rect pill = centred_in(
        area, fmin(gui_text_width(g, text, style) + 3 * SPACING, area.width), area.height);
    draw_box(&g->canvas, pill, area.height / 2, mixed(g->theme->panel, OPAQUE(ink), 0.06));
    gui_text(g, rect_inset(pill, SPACING, 0), text, style);
}

void draw_ruling(gui *g, rect area, const play_table *table, const char *chat) {
    const chalk_ruling *ruling = &table->state.match.ruling;
    gui_announce(g, ANNOUNCE_NEWS, table->playback.is_active ? "" : ruling->reason);
    if (*chat) {
        draw_pill(g, cut_right(&area, 0.42 * area.width, SPACING), chat, g->theme->accent);
    } else if (table->state.is_unrecorded) {
        draw_pill(g, cut_right(&area, 250, SPACING), "The server cannot save this match",
                  g->theme->warning);
    }
    /* While the next shot runs, the last ruling fades so that it is not taken for this one's. */
    draw_pill(g, area, ruling->reason,
              faded(ruling->foul != CHALK_NO_FOUL ? g->theme->warning : g->theme->text,
                    table->playback.is_active ? 0.45 : 1));
}
