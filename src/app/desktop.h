/* The program with windows: which screen each one shows, and the frame loop. */
#ifndef APP_DESKTOP_H
#define APP_DESKTOP_H

#include "app/commands.h"
#include "ui/lab/lab_screen.h"
#include "ui/menu_screen.h"

/* The menu, with its fields filled in from the command line. */
menu_screen menu_from(const arguments *args);

/* Runs until the user quits. It starts as if `first` had been chosen from that menu. */
exit_status desktop_run(menu_action first, const menu_screen *menu, lab_screen *lab);

#endif
