/* What the menu can offer back: a seat at a server, and the games that are saved here. */
#ifndef SCREENS_MENU_UNFINISHED_GAMES_H
#define SCREENS_MENU_UNFINISHED_GAMES_H

#include "store/saved_game.h"

typedef struct unfinished_game {
    char saved_game[STAMP_SIZE]; /* empty for the seat of the latest ticket */
    char title[NOTICE_SIZE], detail[NOTICE_SIZE];
} unfinished_game;

enum {
    MOST_UNFINISHED_GAMES = MOST_LISTED_GAMES + 1
};

typedef struct unfinished_games {
    unfinished_game
        items[MOST_UNFINISHED_GAMES]; /* a seat comes first, since somebody is waiting */
    int count;
} unfinished_games;

void unfinished_games_find(unfinished_games *games, const storage *s);

/* It is no longer offered. Its record stays. */
void unfinished_game_discard(const unfinished_game *game, const storage *s);

#endif
