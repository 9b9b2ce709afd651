#include "screens/menu/options_form.h"

#include "bot/level.h"
#include "text/text.h"

enum {
    LABEL_SIZE = 48
};

const char *aid_label(aim_aid aid) {
    static const char *const labels[] = {
        [AID_NONE] = "none", [AID_GHOST] = "ghost ball", [AID_PATH] = "full path"};
    return labels[aid];
}

/* The neighbour of a value in a list that goes round; the value need not be in it. */
static int stepped(int value, const int *values, int count, int direction) {
    int place = 0;
    while (place + 1 < count && values[place] < value) {
        place++;
    }
    return direction == 0 ? value : values[(place + direction + count) % count];
}

const chalk_game *form_game(gui *g, rect place, const chalk_game *game) {
    int count = 1;
    int index = 0;
    for (; chalk_game_at((size_t)count); count++) {
        if (chalk_game_at((size_t)count) == game) {
            index = count;
        }
    }
    return chalk_game_at((size_t)form_cycle(g, place, "Game", game->name, index, count));
}

int form_level(gui *g, rect place, const char *caption, int level) {
    char shown[LABEL_SIZE];
    chalk_text_format(shown, sizeof shown, "%d: %s", level, bot_level_numbered(level)->name);
    return 1 + form_cycle(g, place, caption, shown, level - 1, BOT_LEVELS);
}

bool form_options(gui *g, rect *column, table_options *options) {
    static const int races[] = {0, 1, 2, 3, 4, 5, 7, 9, 11, 15};
    static const int clocks[] = {0, 15, 30, 45, 60, 120};

    const int first_slot = g->focusable_count;
    char race[LABEL_SIZE];
    char clock[LABEL_SIZE];
    chalk_text_format(race, sizeof race, "race to %d", options->race_to);
    chalk_text_format(clock, sizeof clock, "%d s a shot", options->clock_s);
    rect places[2];
    form_pair(column, places);
    options->game = form_game(g, places[0], options->game);
    options->race_to =
        stepped(options->race_to, races, sizeof races / sizeof races[0],
                gui_picker(g, places[1], "Length", options->race_to ? race : "rack by rack"));
    form_pair(column, places);
    options->most_aid =
        (aim_aid)form_cycle(g, places[0], "Aiming aids, at most", aid_label(options->most_aid),
                            (int)options->most_aid, AID_PATH + 1);
    options->clock_s =
        stepped(options->clock_s, clocks, sizeof clocks / sizeof clocks[0],
                gui_picker(g, places[1], "Shot clock", options->clock_s ? clock : "none"));
    return g->focus >= first_slot && g->focus < g->focusable_count && gui_take_key(g, KEY_ENTER);
}

void describe_options(table_options options, char *text, size_t size) {
    char race[LABEL_SIZE];
    char clock[LABEL_SIZE];
    chalk_text_format(race, sizeof race, ", race to %d", options.race_to);
    chalk_text_format(clock, sizeof clock, ", %d s clock", options.clock_s);
    chalk_text_format(text, size, "%s%s%s%s", options.game ? options.game->name : "a newer game",
                      options.race_to ? race : "", options.clock_s ? clock : "",
                      options.most_aid == AID_NONE ? ", no aids" : "");
}
