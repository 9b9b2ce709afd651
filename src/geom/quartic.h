/* The search of f(t) = |d + w·t + ½·Δa·t²|² − reach² for a contact, as contact.h defines it. */
#ifndef GEOM_QUARTIC_H
#define GEOM_QUARTIC_H

#include <chalkline/geom.h>

double chalk_quartic_contact_time(const chalk_path *difference, double reach, double horizon);

#endif
