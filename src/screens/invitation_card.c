#include "screens/invitation_card.h"

#include "gui/form.h"
#include "gui/qr_code.h"
#include "screens/context.h"

enum {
    CARD_WIDTH = 620,
    CODE_SIDE = 168,
    PADDING = 20,
    HEADING_HEIGHT = 28,
    LEAST_BESIDE_WIDTH = 460 /* for the code to go beside the words */
};

static void describe(const invitation *i, char *text, size_t size) {
    chalk_text_format(text, size, "%s %s",
                      i->browser_fault ? i->browser_fault
                                       : "It opens in any browser, with nothing to install.",
                      audience_sentence(i->audience));
}

static text_style link_style(const gui *g) {
    return (text_style){TEXT_LARGE, g->theme->accent, FONT_BOLD, ALIGN_LEFT};
}

static text_style note_style(const gui *g) {
    return (text_style){.size = TEXT_BODY - 1, .ink = g->theme->muted};
}

static bool is_stacked(double width) {
    return width < LEAST_BESIDE_WIDTH;
}

static double body_height(gui *g, double width, const invitation *i) {
    char note[2 * NOTICE_SIZE];
    describe(i, note, sizeof note);
    const double words_width = is_stacked(width) ? width : width - CODE_SIDE - PADDING;
    const double words = HEADING_HEIGHT +
                         gui_paragraph_height(g, words_width, note, note_style(g)) +
                         gui_target_height(g, FORM_BUTTON_HEIGHT) + 3 * SPACING;
    return is_stacked(width) ? words + CODE_SIDE + SPACING : fmax(words, CODE_SIDE);
}

/* Takes its room from the top of the area, and leaves the row's rest for another button. */
static rect run_body(gui *g, rect *area, const invitation *i) {
    rect words = cut_top(area, body_height(g, area->width, i), 0);
    const rect code = is_stacked(words.width) ? cut_top(&words, CODE_SIDE, SPACING)
                                              : cut_right(&words, CODE_SIDE, PADDING);
    qr_code_draw(g, centred_in(code, CODE_SIDE, CODE_SIDE), i->link);
    gui_text(g, cut_top(&words, HEADING_HEIGHT, SPACING), i->link, link_style(g));
    char note[2 * NOTICE_SIZE];
    describe(i, note, sizeof note);
    gui_paragraph(g, words, note, note_style(g));

    rect row = cut_bottom(&words, gui_target_height(g, FORM_BUTTON_HEIGHT), 0);
    if (gui_button(g, cut_share(&row, 2, SPACING), (button){"Copy link", NULL, 'c', true})) {
        g->context->services->copy(i->link);
        toast_say(&g->context->toast, "The link is copied.");
    }
    return row;
}

void invitation_card_run(gui *g, rect area, const invitation *i) {
    const double width = fmin(CARD_WIDTH, area.width - 2 * SPACING);
    const double height = HEADING_HEIGHT + SPACING + body_height(g, width - 2 * PADDING, i);
    const rect card = centred_in(area, width, height + 2 * PADDING);
    draw_box(&g->canvas, card, 2 * CORNER_RADIUS, g->theme->background);
    rect inside = rect_inset(card, PADDING, PADDING);
    gui_text(g, cut_top(&inside, HEADING_HEIGHT, SPACING), "Send your friend this link",
             (text_style){TEXT_HEADING - 2, g->theme->text, FONT_BOLD, ALIGN_LEFT});
    run_body(g, &inside, i);
}

bool invitation_dialog_run(gui *g, const invitation *i) {
    rect area = gui_dialog(g, CARD_WIDTH, CODE_SIDE);
    gui_dialog_heading(g, &area, "Invite somebody to this table");
    return !gui_button(g, run_body(g, &area, i), (button){.label = "Close"}) &&
           !gui_take_key(g, KEY_ESCAPE);
}

/* Enter and Esc are too easily pressed for something that ends other people's games. */
bool serving_dialog_run(gui *g, const invitation *i) {
    rect area = gui_dialog(g, CARD_WIDTH, CODE_SIDE);
    g->is_navigable = false;
    gui_dialog_heading(g, &area, "The server is running");
    return !gui_button(g, run_body(g, &area, i), (button){.label = "Stop", .shortcut = KEY_F10});
}
