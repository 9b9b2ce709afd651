/* The parts of the game screen, from which practice and replays are also made. */
#ifndef UI_GAME_PARTS_H
#define UI_GAME_PARTS_H

#include "rules/ruling.h"
#include "ui/game/prompt.h"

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

typedef struct play_layout {
    rect toolbar, scoreboard, table, ruling, prompt, bar;
} play_layout;

/* ---- play_area.c ---- */

game_stage stage_of(const client *c);
play_layout lay_out_play(gui *g, const client *c, bool has_toolbar);

/* The first comes before anything that takes input, and the second after. */
void begin_turn(game_screen *screen, const gui *g, const client *c);
void run_turn(game_screen *screen, gui *g, client *c);

/* Whatever lies on the table is drawn between these. */
void begin_table(game_screen *screen, gui *g, const client *c, rect area);
void end_table(gui *g, rect area);

/* These take their room from the right of a bar. */
bool bar_button(gui *g, rect *bar, button b);
void run_menu_buttons(game_screen *screen, gui *g, rect *bar);
void run_math_button(game_screen *screen, gui *g, rect *bar, const client *c);

/* The player's choices, or the stroke's controls. */
void run_shot_bar(game_screen *screen, gui *g, rect bar, client *c);

/* Returns whether the math was open, and so has filled the window. */
bool run_math(game_screen *screen, gui *g, const char *title);

void open_game_dialog(game_screen *screen, gui *g, game_dialog dialog);

/* ---- scoreboard.c ---- */

void draw_scoreboard(gui *g, rect area, const client *c, bool shows_delay);

/* ---- controls.c: spin, elevation and power. They only show the stroke unless `a` is given. ----
 */

enum {
    STROKE_CONTROLS_WIDTH = 416
};
void run_stroke_controls(gui *g, rect area, const chalk_stroke *stroke, aiming *a);

/* ---- views.c: zooming in, and seeing a ruling's moment again ---- */

void run_views(game_screen *screen, gui *g, const client *c);
void follow_aim(game_screen *screen);

/* Those two and Shoot, at the ends of the prompt's row. Returns the room between them. */
rect run_view_buttons(game_screen *screen, gui *g, rect row, const client *c, bool may_shoot);

/* ---- table_scene.c and guide_lines.c: everything that lies on or over the table ---- */

void draw_table_scene(gui *g, game_screen *screen, const client *c);
void draw_guide(gui *g, const table_view *view, const aiming *a);
void draw_cross(gui *g, chalk_vec centre, double radius, colour ink);
void draw_hand_mark(gui *g, const table_view *view, chalk_vec ball);

/* ---- help.c, chat.c and table_menu.c: those that return a bool say whether they are still open
 * ---- */

bool run_help_dialog(gui *g);
bool run_chat_dialog(game_screen *screen, gui *g, client *c);
bool run_conceding(gui *g, client *c);
game_outcome run_leaving(game_screen *screen, gui *g);
game_outcome run_table_menu(game_screen *screen, gui *g, client *c);

/* Rows of what is done, how by mouse, and how by keyboard. */
bool run_keys_dialog(gui *g, const char *const rows[][3], size_t count);

void spell_chat_line(const chat_line *line, char *text, size_t size);

#endif
