/* The program with windows: which screen each one shows, and the frame loop. */
#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

#include "app/commands.h"
#include "ui/menu_screen.h"

/* Runs until the user quits. It starts as if `first` had been chosen from a menu with these fields.
 */
exit_status desktop_run(menu_action first, const menu_screen *menu);

#endif
