/* A cue, as a lit and tapering cylinder with its shadow. */
#ifndef SCREENS_TABLE_CUE_ART_H
#define SCREENS_TABLE_CUE_ART_H

#include "gui/paint/canvas.h"

/* In points. */
typedef struct cue_pose {
    chalk_vec tip, butt;
    double tip_radius, butt_radius;
    chalk_vec tip_shadow, butt_shadow;
    double fade_from, fade_to; /* from the tip; beyond them it is faint */
    double opacity;
} cue_pose;

void draw_cue_stick(canvas *c, const cue_pose *pose);

#endif
