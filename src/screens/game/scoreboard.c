/* The two players' cards, and the score between them. */
#include "screens/game/parts.h"

#include "rules/facts.h"
#include "screens/menu/options_form.h"
#include "screens/table/ball_art.h"
#include "text/text.h"

#define HURRY_S 10

enum {
    MOST_CARD_WIDTH = 380,
    SCORE_WIDTH = 84,
    WORDS_WIDTH = 162,
    BALLS_PER_ROW = 7,
    BALLS_BESIDE_SCORE = 3,
    LEAST_PITCH = 16,
    ONE_ROW_PITCH = 26,
    TWO_ROW_PITCH = 23
};

/* Takes their room from the right of the card. A ball that is down is only a faint trace. */
static void draw_group(gui *g, rect *card, const chalk_match *match, chalk_ball_set balls,
                       int per_row) {
    const int count = chalk_count_balls(balls);
    if (count == 0) {
        return;
    }
    const int rows = 1 + (count - 1) / per_row;
    const int columns = 1 + (count - 1) / rows;
    const double pitch = fmin(fmax((card->width - WORDS_WIDTH) / columns, LEAST_PITCH),
                              rows > 1 ? TWO_ROW_PITCH : ONE_ROW_PITCH);
    const rect place = cut_right(card, columns * pitch, SPACING);
    const rect grid = centred_in(place, place.width, rows * pitch);
    for (int ball = 0, drawn = 0; drawn < count; ball++) {
        if (chalk_has_ball(balls, ball)) {
            const int row = drawn / columns;
            const chalk_vec centre = {grid.x + (drawn % columns + 0.5) * pitch,
                                      grid.y + (row + 0.5) * pitch};
            const bool is_up = chalk_has_ball(match->position.on_table, ball);
            draw_ball_icon(g, centre, pitch / 2 - 1, &match->game->balls[ball], is_up ? 1 : 0.16);
            drawn++;
        }
    }
}

static const char *activity(const play_table *table, chalk_seat seat) {
    const chalk_position *position = &table->state.match.position;
    if (!table->state.players[seat].is_present) {
        return " · away";
    }
    if (position->winner == seat) {
        return " · winner";
    }
    if (table_is_between_racks(&table->state)) {
        return table->state.players[seat].is_ready ? " · ready" : "";
    }
    if (position->turn != seat) {
        return "";
    }
    if (position->choice_count > 0) {
        return " · to choose";
    }
    return position->is_break ? " · to break" : " · to shoot";
}

static void draw_card(gui *g, rect area, const play_table *table, chalk_seat seat,
                      bool shows_delay) {
    const chalk_match *match = &table->state.match;
    const player_info *player = &table->state.players[seat];
    const bool is_lit = match->position.turn == seat || match->position.winner == seat;
    draw_box(&g->canvas, area, CORNER_RADIUS, g->theme->panel);
    rect inner = rect_inset(area, 1.5 * SPACING, SPACING);
    if (!player->has_seat && !chalk_match_is_decided(match)) {
        gui_text(g, inner, "Empty seat",
                 (text_style){TEXT_BODY, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE});
        return;
    }
    if (is_lit) {
        draw_outline(&g->canvas, area, CORNER_RADIUS, 2, g->theme->accent);
    }
    const chalk_standing standing = match->game->standing(&match->position, seat);
    if (standing.score != CHALK_NO_SCORE) {
        char score[16];
        chalk_text_format(score, sizeof score, "%d", standing.score);
        const text_style style = {TEXT_HEADING + 4, g->theme->text, FONT_BOLD, ALIGN_RIGHT};
        gui_text(g, cut_right(&inner, gui_text_width(g, score, style), SPACING), score, style);
    }
    draw_group(g, &inner, match, standing.balls,
               standing.score == CHALK_NO_SCORE ? BALLS_PER_ROW : BALLS_BESIDE_SCORE);

    rect name = cut_top(&inner, inner.height * 0.54, 0);
    const text_style name_style = {TEXT_BODY + 1, g->theme->text, FONT_BOLD, ALIGN_LEFT};
    if (seat == table->seat) {
        const text_style you_style = {.size = TEXT_SMALL - 1, .ink = g->theme->muted};
        char you[NAME_SIZE] = " you";
        if (shows_delay && table->link) {
            chalk_text_format(you, sizeof you, " you · %.0f ms", 1000 * table->link->round_trip_s);
        }
        const double room = name.width - gui_text_width(g, you, you_style) - 2;
        const rect used =
            cut_left(&name, fmin(gui_text_width(g, player->name, name_style), room), 2);
        gui_text(g, name, you, you_style);
        name = used;
    }
    gui_text(g, name, player->name, name_style);

    char line[NOTICE_SIZE];
    chalk_text_format(line, sizeof line, "%s%s", standing.label, activity(table, seat));
    gui_text(g, inner, line,
             (text_style){.size = TEXT_SMALL, .ink = is_lit ? g->theme->accent : g->theme->muted});
}

/* Under the score: the shot clock while it runs, or else what is being played. */
static void draw_subtitle(gui *g, rect area, const play_table *table) {
    char text[NOTICE_SIZE];
    const double left = ceil(play_clock_left(table));
    if (!play_is_cut_off(table) && table_clock_runs(&table->state) && !table->playback.is_active) {
        chalk_text_format(text, sizeof text, "%.0f s", left);
        gui_text(g, area, text,
                 (text_style){TEXT_LARGE, left <= HURRY_S ? g->theme->warning : g->theme->accent,
                              FONT_BOLD, ALIGN_CENTRE});
        return;
    }
    const chalk_match *match = &table->state.match;
    char watching[CHALK_LABEL_SIZE] = "";
    if (table->state.watcher_count > 0 && area.width > 2 * SCORE_WIDTH) {
        chalk_text_format(watching, sizeof watching, " · %d watching", table->state.watcher_count);
    }
    char options[NOTICE_SIZE];
    describe_options(
        (table_options){.game = match->game, .race_to = match->race_to, .most_aid = AID_PATH},
        options, sizeof options);
    chalk_text_format(text, sizeof text, "%s%s", options, watching);
    const text_style style = {TEXT_SMALL, g->theme->muted, FONT_REGULAR, ALIGN_CENTRE};
    if (match->race_to > 0 && gui_text_width(g, text, style) > area.width) {
        chalk_text_format(text, sizeof text, "race to %d%s", match->race_to, watching);
    }
    gui_text(g, area, text, style);
}

void draw_scoreboard(gui *g, rect area, const play_table *table, bool shows_delay) {
    const chalk_match *match = &table->state.match;
    const double card_width = fmin((area.width - SCORE_WIDTH) / 2, MOST_CARD_WIDTH);
    draw_card(g, cut_left(&area, card_width, 0), table, CHALK_FIRST_SEAT, shows_delay);
    draw_card(g, cut_right(&area, card_width, 0), table, CHALK_SECOND_SEAT, shows_delay);

    char score[32];
    chalk_text_format(score, sizeof score, "%d – %d", match->racks[0], match->racks[1]);
    area = rect_inset(area, 2, 3);
    gui_text(g, cut_top(&area, area.height * 0.62, 0), score,
             (text_style){TEXT_HEADING, g->theme->text, FONT_BOLD, ALIGN_CENTRE});
    draw_subtitle(g, area, table);
}
