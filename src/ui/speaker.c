#include "ui/speaker.h"

#include <SDL.h>

#include <stdlib.h>

enum {
    BUFFER_PAIRS = 512,
    SILENT_PAIRS_BEFORE_REST = 5 * SOUND_SAMPLES_PER_S
};

struct speaker {
    const preferences *preferences;
    SDL_AudioDeviceID device;
    mixer mixer;
    SDL_atomic_t silent_pairs;
};

static void fill(void *context, Uint8 *bytes, int size) {
    speaker *s = context;
    const int pairs = size / (int)(2 * sizeof(float));
    const bool has_sound = mixer_render(&s->mixer, (float *)(void *)bytes, pairs);
    SDL_AtomicSet(
        &s->silent_pairs,
        has_sound ? 0 : SDL_min(SDL_AtomicGet(&s->silent_pairs) + pairs, SILENT_PAIRS_BEFORE_REST));
}

speaker *speaker_open(const preferences *p) {
    speaker *s = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && SDL_GetNumAudioDevices(0) != 0
                     ? calloc(1, sizeof *s)
                     : NULL;
    if (!s) {
        return NULL;
    }
    const SDL_AudioSpec wanted = {.freq = SOUND_SAMPLES_PER_S,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_PAIRS,
                                  .callback = fill,
                                  .userdata = s};
    s->preferences = p;
    s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (s->device == 0) {
        free(s);
        return NULL;
    }
    mixer_init(&s->mixer);
    return s;
}

void speaker_close(speaker *s) {
    if (s) {
        SDL_CloseAudioDevice(s->device);
        free(s);
    }
}

void speaker_play(speaker *s, sound_note note) {
    if (!s || s->preferences->is_muted || s->preferences->volume == 0) {
        return;
    }
    /* Squared, so that the steps sound even. */
    const double volume = (double)s->preferences->volume / FULL_VOLUME;
    note.loudness *= 2 * volume * volume;
    SDL_LockAudioDevice(s->device);
    mixer_add(&s->mixer, note);
    SDL_AtomicSet(&s->silent_pairs, 0);
    SDL_UnlockAudioDevice(s->device);
    SDL_PauseAudioDevice(s->device, 0);
}

void speaker_rest(speaker *s) {
    if (s && SDL_AtomicGet(&s->silent_pairs) == SILENT_PAIRS_BEFORE_REST) {
        SDL_PauseAudioDevice(s->device, 1);
    }
}
