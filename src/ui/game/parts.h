/* The parts of the game screen. */
#ifndef UI_GAME_PARTS_H
#define UI_GAME_PARTS_H

#include "ui/game/game_screen.h"

/* What the screen is waiting for. */
typedef enum game_stage {
    STAGE_NO_OPPONENT,
    STAGE_MOTION,
    STAGE_MY_SHOT,
    STAGE_MY_CHOICE,
    STAGE_THEIR_SHOT,
    STAGE_THEIR_CHOICE,
    STAGE_RACK_OVER,
} game_stage;

game_stage stage_of(const client *c);

/* scoreboard.c */
void draw_scoreboard(gui *g, rect area, const client *c);

/* status.c */
void draw_ruling(gui *g, rect area, const client *c);
void draw_prompt(gui *g, rect area, text_align align, const game_screen *screen, const client *c);

/* controls.c: spin, elevation and power. They only show the stroke unless `a` is given. */
enum {
    STROKE_CONTROLS_WIDTH = 416
};
void run_stroke_controls(gui *g, rect area, const chalk_stroke *stroke, aiming *a);

/* table_scene.c: everything that lies on or over the table. */
void draw_table_scene(gui *g, game_screen *screen, const client *c);

/* dialogs.c: each returns whether it is still open. */
bool run_help_dialog(gui *g);
bool run_leave_dialog(gui *g, bool is_hosted_here, bool *leaves);

#endif
