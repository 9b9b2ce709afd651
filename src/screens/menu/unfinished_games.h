/* What the menu can offer back: seats at servers, and the games that are saved here. */
#ifndef SCREENS_MENU_UNFINISHED_GAMES_H
#define SCREENS_MENU_UNFINISHED_GAMES_H

#include "session/seat_enquirer.h"
#include "store/saved_game.h"

typedef struct unfinished_game {
    char saved_game[STAMP_SIZE]; /* empty for a seat */
    char title[NOTICE_SIZE], detail[NOTICE_SIZE];
    kept_seat seat;
    double next_enquiry_at;
} unfinished_game;

enum {
    MOST_LISTED_SEATS = 20,
    MOST_UNFINISHED_GAMES = MOST_LISTED_GAMES + MOST_LISTED_SEATS
};

/* Starts as all zeros. */
typedef struct unfinished_games {
    unfinished_game items[MOST_UNFINISHED_GAMES]; /* the most pressing first */
    int count;
    seat_enquirer enquirer;
} unfinished_games;

void unfinished_games_find(unfinished_games *games, const storage *s);

/* Asks now and then whose turn it is, in each match by turns. With `may_reorder` false, as while
 * somebody is choosing among them, each keeps its place. */
void unfinished_games_watch(unfinished_games *games, const services *with, bool may_reorder,
                            double now);
void unfinished_games_stop_watching(unfinished_games *games);

/* Such as "Carry on" or "Your turn". */
const char *unfinished_game_action(const unfinished_game *game);

/* Whether there is anything for the user to do there. */
bool unfinished_game_is_due(const unfinished_game *game);

/* It is no longer offered. Its record stays. */
void unfinished_game_discard(const unfinished_game *game, const storage *s);

#endif
