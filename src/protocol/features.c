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
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        if (games[i].game == options->game) {
            return games[i].needs;
        }
    }
    return UINT32_MAX;
}
