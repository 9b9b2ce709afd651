/* What one player's window shows during a session: connecting, the lobby, the table, or the end. */
#ifndef APP_PLAYER_WINDOW_H
#define APP_PLAYER_WINDOW_H

#include "app/session.h"
#include "ui/game/game_screen.h"
#include "ui/menu/lobby_screen.h"

/* Starts as all zeros. */
typedef struct player_window {
    game_screen game;
    lobby_screen lobby;
    client_status shown;
} player_window;

void player_window_free(player_window *w);

/* Returns false once the user wants the menu. It may change the title. */
bool player_window_run(player_window *w, gui *g, session *s, int player, char title[NOTICE_SIZE]);

#endif
