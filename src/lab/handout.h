/* A shot on paper. Each returns false if writing or memory failed. */
#ifndef LAB_HANDOUT_H
#define LAB_HANDOUT_H

#include "lab/timeline.h"

/* Every event's working, as text. */
bool handout_working(const timeline *t, chalk_writer writer);

/* A row for each ball of each event, for a spreadsheet. */
bool handout_csv(const timeline *t, chalk_writer writer);

/* A diagram with the paths and the first events, to print on one page. */
bool handout_svg(const timeline *t, chalk_writer writer);

#endif
