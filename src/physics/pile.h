/* Under gravity, balls that lie on each other never rest by themselves: they keep parting at the
 * leaving speed. So a pile that has stopped getting anywhere is halted, until something hits it. */
#ifndef PHYSICS_PILE_H
#define PHYSICS_PILE_H

#include "physics/engine.h"

/* Notes how far the ball has strayed, up to now. Call it before its leg ends. */
void chalk_pile_watch(const chalk_sim *sim, uint32_t ball);

/* Whether the group's one ball is in a pile that has settled. If so the group is that pile. */
bool chalk_pile_has_settled(chalk_sim *sim);

/* Makes the group a halted pile, which is about to wake. */
void chalk_pile_gather(chalk_sim *sim, size_t pile);

#endif
