/* A table, as one player sees and plays it. */
#ifndef UI_GAME_GAME_SCREEN_H
#define UI_GAME_GAME_SCREEN_H

#include "client/review.h"
#include "ui/game/aiming.h"
#include "ui/game/table_sounds.h"
#include "ui/lab/shot_screen.h"
#include "ui/scroll.h"

typedef enum game_dialog {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_MENU,
    DIALOG_CONCEDE,
    DIALOG_LEAVE,
    DIALOG_SETTINGS,
    DIALOG_CHAT
} game_dialog;

/* Starts as all zeros. */
typedef struct game_screen {
    char invitation[NOTICE_SIZE]; /* the address to give a friend, if there is one */
    bool is_hosted_here;
    bool is_private;    /* both players are in this program */
    bool is_one_of_two; /* and each has a window */
    table_view view;
    table_sounds sounds;
    aiming aiming;
    uint64_t aimed_at;                  /* the situation that `aiming` was begun for */
    bool has_new_aim, is_shoot_pressed; /* in this pass */
    cue_aim opponent_cue;               /* glides toward the last aim received */
    bool has_opponent_cue;
    bool is_pointing_at_choice;
    chalk_choice pointed_choice;
    double drawn_at;
    game_dialog dialog;
    review review;
    shot_screen *math; /* covers the table while it is open */
    char unsent[NOTICE_SIZE];
    size_t read_chat_count;
    scroller chat_scroller;
} game_screen;

typedef enum game_outcome {
    GAME_STAYS,
    GAME_STEPS_AWAY, /* keeping the seat */
    GAME_LEAVES
} game_outcome;

void game_screen_free(game_screen *screen);

game_outcome game_screen_run(game_screen *screen, gui *g, client *c);

/* A few words for the window's title, such as "your shot". */
const char *game_screen_summary(const client *c);

#endif
