/* What the windows are doing between leaving the menu and coming back to it: the server that this
 * process may run, and the players that it seats. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/bot_player.h"
#include "app/connection.h"
#include "app/hosting.h"
#include "app/own_record.h"
#include "ui/menu/menu_screen.h"

typedef struct session {
    menu_action mode; /* MENU_NOTHING while there is no session */
    seat_place place;
    join_request request;
    char invitation[NOTICE_SIZE]; /* where others can join, if they can */
    hosting hosting;
    connection players[CHALK_SEATS]; /* the second is for the right window, or the computer */
    int player_count;
    bot_player bot;
    int level;
    match_folder own_folder; /* a server in this program keeps the records itself */
    own_record own_record;
} session;

/* Starts what the menu's fields describe. On failure the menu's complaint says why. */
bool session_begin(session *s, menu_action mode, menu_screen *menu, int level);
void session_end(session *s);

/* Moves the connections and the computer player on. It never waits. */
void session_step(session *s);

/* Whether both players are in this program. */
static inline bool session_is_private(const session *s) {
    return s->mode == MENU_LOCAL || s->mode == MENU_COMPUTER;
}

#endif
