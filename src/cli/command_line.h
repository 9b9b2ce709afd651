#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include "cli/commands.h"

/* Runs the command that the words name. They leave out the program, and end with NULL. */
exit_status run_command_line(char *const *words);

#endif
