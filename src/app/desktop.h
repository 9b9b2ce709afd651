/* The program with windows: which screen each one shows, and the frame loop. */
#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

#include "app/commands.h"
#include "app/rooms.h"
#include "ui/menu/menu_screen.h"

/* Runs until the user quits. It starts as if `first` had been chosen from the menu, with its fields
 * filled in from the command line; or else in the room that has been entered. */
exit_status desktop_run(menu_action first, const arguments *args, rooms *r);

#endif
