/* The auditor's geometry, which is apart from the engine's on purpose. */
#ifndef TESTS_AUDIT_CLEARANCE_H
#define TESTS_AUDIT_CLEARANCE_H

#include <chalkline/sim.h>

/* A leg's motion, described from a later time. */
chalk_path audit_path(const chalk_leg *leg, double time);

/* A point is a segment of no length. */
double audit_distance(chalk_vec p, chalk_segment to);

/* Whether the path keeps at least `reach` from the segment at every instant of the next `span` s.
 */
bool audit_stays_clear(const chalk_path *path, double span, chalk_segment from, double reach);

#endif
