/* A game's position as a scene, and back. */
#ifndef PLAY_POSITION_SCENE_H
#define PLAY_POSITION_SCENE_H

#include "rules/match.h"

#include <chalkline/format.h>

/* The scene's text, for the caller to free; NULL if memory runs out. `shot` may be NULL.
 * A scene cannot hold a choice that is pending. */
char *position_to_scene(const chalk_match *match, const chalk_shot *shot);

/* Takes the places of the balls, the game and the shot; `shot` has no speed if the scene has none.
 * Returns false, and why, if no game can be played from it. */
bool position_from_scene(const chalk_scene *scene, chalk_match *match, chalk_shot *shot,
                         chalk_error *error);

#endif
