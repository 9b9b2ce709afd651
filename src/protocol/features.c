#include "protocol/features.h"

feature_set features_needed(const table_options *options) {
    /* A new game goes here with a feature of its own. Until then, no client is trusted with it. */
    static const struct {
        const chalk_game *game;
        feature_set needs;
    } games[] = {
        {&chalk_eight_ball, 0}, {&chalk_eight_ball_apa, 0}, {&chalk_eight_ball_casual, 0},
        {&chalk_nine_ball, 0},  {&chalk_three_cushion, 0},  {&chalk_snooker, 0},
    };
    const chalk_game *usual = chalk_usual_game(options->game);
    const feature_set for_table = options->game == usual ? 0 : FEATURE_TABLE_SIZES;
    const feature_set for_pace = options->is_by_turns ? FEATURE_TURNS : 0;
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        if (games[i].game == usual) {
            return games[i].needs | for_table | for_pace;
        }
    }
    return UINT32_MAX;
}
