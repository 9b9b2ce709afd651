/* Every game that there is. */
#include "rules/game.h"

#include <string.h>

const chalk_game *chalk_game_at(size_t index) {
    static const chalk_game *const games[] = {&chalk_eight_ball,     &chalk_nine_ball,
                                              &chalk_eight_ball_apa, &chalk_eight_ball_casual,
                                              &chalk_three_cushion,  &chalk_snooker};
    return index < sizeof games / sizeof games[0] ? games[index] : NULL;
}

const chalk_game *chalk_game_named(const char *name) {
    size_t i = 0;
    while (chalk_game_at(i) && strcmp(chalk_game_at(i)->name, name) != 0) {
        i++;
    }
    return chalk_game_at(i);
}
