#include "sound/mixer.h"

#include "geom/scalar.h"

#include <math.h>
#include <string.h>

#define HALF_LOUD_M_PER_S 1.5

void mixer_init(mixer *m) {
    for (int kind = 0; kind < SOUND_KINDS; kind++) {
        synth_make(&m->clips[kind], (sound_kind)kind);
    }
    memset(m->voices, 0, sizeof m->voices);
}

static float strength_of(const voice *v) {
    return v->clip ? v->left + v->right : -1;
}

void mixer_add(mixer *m, sound_note note) {
    voice *quietest = m->voices;
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        if (strength_of(v) < strength_of(quietest)) {
            quietest = v;
        }
    }
    /* The power stays the same from side to side. */
    const double pan = chalk_clamp(note.pan, -1, 1);
    *quietest = (voice){
        &m->clips[note.kind], -(int)lround(chalk_clamp(note.delay_s, 0, 1) * SOUND_SAMPLES_PER_S),
        (float)(note.loudness * sqrt((1 - pan) / 2)), (float)(note.loudness * sqrt((1 + pan) / 2))};
}

bool mixer_render(mixer *m, float *samples, int pair_count) {
    const float *const end = samples + 2 * (ptrdiff_t)pair_count;
    bool has_sound = false;
    memset(samples, 0, 2 * (size_t)pair_count * sizeof *samples);
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        has_sound = has_sound || v->clip;
        for (float *pair = samples; pair < end && v->clip; pair += 2) {
            const float sample = v->position < 0 ? 0 : v->clip->samples[v->position];
            pair[0] += v->left * sample;
            pair[1] += v->right * sample;
            v->clip = ++v->position < v->clip->count ? v->clip : NULL;
        }
    }
    /* A break is rounded off, where clipping would crackle. */
    for (float *sample = samples; sample < end && has_sound; sample++) {
        *sample = tanhf(*sample);
    }
    return has_sound;
}

double loudness_of_impact(double m_per_s) {
    return m_per_s / (m_per_s + HALF_LOUD_M_PER_S);
}
