/* The servers and records of release 0.1.0 have no impacts. Only for those, this guesses them from
 * the changes of velocity between legs. */
#ifndef FORMAT_LEGACY_IMPACTS_H
#define FORMAT_LEGACY_IMPACTS_H

#include "format/shot_motion.h"

/* Starts as all zeros for each shot. */
typedef struct chalk_impact_guesser {
    size_t seen_count;
    chalk_leg latest[CHALK_MAX_BALLS];
} chalk_impact_guesser;

/* Adds the impacts of the legs that are new since the last call. Every leg that starts before
 * `until`, which may be INFINITY, must be there. */
void chalk_guess_impacts(chalk_impact_guesser *guesser, chalk_shot_motion *motion, double until);

#endif
