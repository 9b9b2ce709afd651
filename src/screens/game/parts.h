/* The parts of the game play, from which practice and replays are also made. */
#ifndef SCREENS_GAME_PARTS_H
#define SCREENS_GAME_PARTS_H

#include "rules/ruling.h"
#include "screens/game/game_screen.h"
#include "screens/game/prompt.h"

typedef struct play_layout {
    rect toolbar, scoreboard, table, ruling, prompt, bar;
} play_layout;

/* ---- play_area.c ---- */

play_layout lay_out_play(gui *g, const play_table *table, bool has_toolbar);

/* The first comes before anything that takes input, and the second after. */
void begin_turn(play_area *play, const gui *g, const play_table *table);
void run_turn(play_area *play, gui *g, const play_table *table);

/* Whatever lies on the table is drawn between these. */
void begin_table(play_area *play, gui *g, const play_table *table, rect area);
void end_table(gui *g, rect area);

/* These take their room from the right of a bar. */
bool bar_button(gui *g, rect *bar, button b);
void run_menu_buttons(play_area *play, gui *g, rect *bar, bool has_chat);
void run_math_button(play_area *play, gui *g, rect *bar, const play_table *table);

/* The player's choices, or the stroke's controls. */
void run_shot_bar(play_area *play, gui *g, rect bar, const play_table *table);

/* Returns whether the math was open, and so has filled the window. */
bool run_math(play_area *play, gui *g, const char *title);

/* A browser's Back closes what covers the table. Returns true if nothing did. */
bool take_back(play_area *play, gui *g);

void open_game_dialog(play_area *play, gui *g, game_dialog dialog);

/* ---- scoreboard.c ---- */

void draw_scoreboard(gui *g, rect area, const play_table *table, bool shows_delay);

/* ---- controls.c: spin, elevation and power. They only show the stroke unless `a` is given. ----
 */

enum {
    STROKE_CONTROLS_WIDTH = 416
};
void run_stroke_controls(gui *g, rect area, const chalk_stroke *stroke, aiming *a);

/* ---- views.c: zooming in, and seeing a ruling's moment again ---- */

void run_views(play_area *play, gui *g, const play_table *table);
void follow_aim(play_area *play);

/* Those two and Shoot, at the ends of the prompt's row. Returns the room between them. */
rect run_view_buttons(play_area *play, gui *g, rect row, const play_table *table, bool may_shoot);

/* ---- table_scene.c and guide_lines.c: everything that lies on or over the table ---- */

void draw_table_scene(gui *g, play_area *play, const play_table *table);
void draw_guide(gui *g, const table_view *view, const aiming *a);
void draw_cross(gui *g, chalk_vec centre, double radius, colour ink);
void draw_hand_mark(gui *g, const table_view *view, chalk_vec ball);

/* ---- help.c, chat.c and table_menu.c: those that return a bool say whether they are still open
 * ---- */

bool run_help_dialog(gui *g);
bool run_chat_dialog(chat_box *chat, gui *g, const play_table *table, table_command *command);
bool run_conceding(gui *g, const play_table *table, table_command *command);
void run_leaving(play_area *play, gui *g);
bool run_renaming(game_screen *screen, gui *g);
void run_table_menu(game_screen *screen, gui *g, const play_table *table, const match_venue *venue);

/* Two buttons that copy links, from the top of a menu. */
void run_link_buttons(play_area *play, gui *g, rect *column, const play_table *table);

/* Rows of what is done, how by mouse, and how by keyboard. */
bool run_keys_dialog(gui *g, const char *const rows[][3], size_t count);

/* The latest line, if it is recent and has not been read; otherwise empty. */
void chat_news(const chat_box *chat, const play_table *table, char *text, size_t size);

#endif
