/* A picture of the lab, made without a display. */
#ifndef APP_SCREENSHOT_H
#define APP_SCREENSHOT_H

#include "app/commands.h"
#include "ui/lab/lab_screen.h"

/* Writes a PNG, as tall as the working needs. On failure it complains. */
exit_status screenshot_lab(lab_screen *lab, const char *path);

#endif
