/* The parts of the game screen. */
#ifndef UI_GAME_PARTS_H
#define UI_GAME_PARTS_H

#include "rules/ruling.h"
#include "ui/game/game_screen.h"

/* What the screen is waiting for. */
typedef enum game_stage {
    STAGE_OFFLINE,
    STAGE_NO_OPPONENT,
    STAGE_ABSENCE, /* a player has dropped out */
    STAGE_NOT_READY,
    STAGE_MOTION,
    STAGE_MY_SHOT,
    STAGE_MY_CHOICE,
    STAGE_THEIR_SHOT,
    STAGE_THEIR_CHOICE,
    STAGE_RACK_OVER,
} game_stage;

game_stage stage_of(const client *c);

/* scoreboard.c */
void draw_scoreboard(gui *g, rect area, const client *c, bool shows_delay);

/* status.c */
void draw_ruling(gui *g, rect area, const game_screen *screen, const client *c);
void draw_prompt(gui *g, rect area, const game_screen *screen, const client *c);

/* controls.c: spin, elevation and power. They only show the stroke unless `a` is given. */
enum {
    STROKE_CONTROLS_WIDTH = 416
};
void run_stroke_controls(gui *g, rect area, const chalk_stroke *stroke, aiming *a);

/* views.c: zooming in, and seeing a ruling's moment again. The buttons return the room between
 * them. */
void run_views(game_screen *screen, gui *g, const client *c);
rect run_view_buttons(game_screen *screen, gui *g, rect row, const client *c);
void follow_aim(game_screen *screen);

/* table_scene.c: everything that lies on or over the table. */
void draw_table_scene(gui *g, game_screen *screen, const client *c);

void open_game_dialog(game_screen *screen, gui *g, game_dialog dialog);

/* help.c, chat.c and table_menu.c: those that return a bool say whether they are still open. */
bool run_help_dialog(gui *g);
bool run_chat_dialog(game_screen *screen, gui *g, client *c);
bool run_concede_dialog(gui *g, client *c);
game_outcome run_table_menu(game_screen *screen, gui *g, client *c);

void spell_chat_line(const chat_line *line, char *text, size_t size);

#endif
