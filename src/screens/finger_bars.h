/* The table's screen shrinks to fit a phone, and its buttons with it. These give the bars of
 * practice and replays their full size again, and enough height for a finger. */
#ifndef SCREENS_FINGER_BARS_H
#define SCREENS_FINGER_BARS_H

#include "screens/game/parts.h"

/* Both heights are in full-size points, and 0 leaves that bar as it is. They take spare room
 * first, and then the table's. */
void finger_bars_make_room(const gui *g, play_layout *l, double toolbar_height, double bar_height);

/* Turns the two bars into full-size points, which are in force until pass_shrink_to_compact. */
void finger_bars_enter(gui *g, play_layout *l);

#endif
