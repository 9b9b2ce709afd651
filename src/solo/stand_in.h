/* Stands in for a server, so that practice and replays are shown by the same client as a match. */
#ifndef SOLO_STAND_IN_H
#define SOLO_STAND_IN_H

#include "client/client.h"

void stand_in_open(client *c, const char *const names[CHALK_SEATS]);
void stand_in_name(client *c, const char *const names[CHALK_SEATS]);

/* The table at rest. The last shot is forgotten. */
void stand_in_show(client *c, const chalk_match *match);

/* Starts a shot from the position that is shown. Stepping the client plays it, and then shows the
 * outcome. */
void stand_in_play(client *c, const chalk_played_shot *played, const chalk_match *outcome);

#endif
