/* The settings, each of which takes effect as it is changed. */
#ifndef SCREENS_MENU_SETTINGS_DIALOG_H
#define SCREENS_MENU_SETTINGS_DIALOG_H

#include "screens/context.h"

/* `name` is the player's, to be edited; or NULL at a table, where it is fixed. Returns whether the
 * dialog is still open. */
bool settings_dialog_run(gui *g, char name[NAME_SIZE]);

#endif
