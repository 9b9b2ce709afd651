/* Copying a link to what is on show. Each of these tells the user who can open it. */
#ifndef SCREENS_SHARE_H
#define SCREENS_SHARE_H

#include "gui/gui.h"
#include "lab/study.h"
#include "play/table.h"

void share_lesson(gui *g, const study *s);
void share_scene(gui *g, const char *text);
void share_position(gui *g, const play_table *table);

/* The table must have one. */
void share_last_shot(gui *g, const play_table *table);

#endif
