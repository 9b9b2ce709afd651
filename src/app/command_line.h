#ifndef APP_COMMAND_LINE_H
#define APP_COMMAND_LINE_H

#include "app/commands.h"

/* Runs the command that the words name. They leave out the program, and end with NULL. */
exit_status run_command_line(char *const *words);

#endif
