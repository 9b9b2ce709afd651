/* Sounds that are due, added up into stereo samples. */
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include "sound/synth.h"

#include <stdbool.h>

enum {
    MIXER_VOICES = 48
};

typedef struct sound_note {
    sound_kind kind;
    double delay_s;
    double loudness; /* from 0 to 1 */
    double pan;      /* from −1, on the left, to 1 */
} sound_note;

typedef struct voice {
    const sound_clip *clip; /* NULL if it is free */
    int position;           /* negative until it starts */
    float left, right;
} voice;

/* It is large. */
typedef struct mixer {
    sound_clip clips[SOUND_KINDS];
    voice voices[MIXER_VOICES];
} mixer;

void mixer_init(mixer *m);

/* If every voice is taken, it replaces the quietest. */
void mixer_add(mixer *m, sound_note note);

/* Writes so many pairs of samples, left first, within ±1. Returns whether there was any sound. */
bool mixer_render(mixer *m, float *samples, int pair_count);

/* How loud an impact is that changes a ball's velocity by so much. */
double loudness_of_impact(double m_per_s);

#endif
