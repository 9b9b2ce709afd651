/* What the program remembers between runs. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "ui/preferences.h"

/* Leaves the defaults for anything that is missing or wrong. A file that cannot be understood is
 * renamed, never overwritten. */
void settings_load(preferences *p);

/* Writes what differs from `saved`, and brings that up to date. Keys from a later release are kept.
 * On failure it warns, and returns false. */
bool settings_save(const preferences *now, preferences *saved);

#endif
