/* A position, and perhaps a shot from it, in the protocol's own layouts, which never change. */
#ifndef SHARE_POSITION_BYTES_H
#define SHARE_POSITION_BYTES_H

#include "protocol/layouts.h"
#include "text/text.h"

enum {
    POSITION_GAME_NAME_SIZE = 32
};

/* Writes or reads. A game that this release does not know is NULL, and ends it. `shot` may be NULL.
 */
static inline void code_shared_position(wire *w, chalk_match *match, chalk_shot *shot) {
    char game[POSITION_GAME_NAME_SIZE];
    chalk_text_format(game, sizeof game, "%s", match->game ? match->game->name : "");
    wire_text(w, game, sizeof game);
    match->game = chalk_game_named(game);
    if (match->game) {
        code_match(w, match);
    }
    if (match->game && shot) {
        code_shot(w, shot);
    }
}

#endif
