#include "platform/web/audio.h"

#include "platform/web/host.h"

#include <stdlib.h>

HOST_IMPORT(add_clip)
void host_add_clip(sound_kind kind, const float *samples, int count, int samples_per_s);
HOST_IMPORT(play_clip)
void host_play_clip(sound_kind kind, double delay_s, double loudness, double pan);

/* The page asks for them once it may make a sound. */
HOST_EXPORT(void, make_clips, (void)) {
    sound_clip *clip = malloc(sizeof *clip);
    for (sound_kind kind = 0; clip && kind < SOUND_KINDS; kind++) {
        synth_make(clip, kind);
        host_add_clip(kind, clip->samples, clip->count, SOUND_SAMPLES_PER_S);
    }
    free(clip);
}

static void play(void *self, sound_note note) {
    (void)self;
    host_play_clip(note.kind, note.delay_s, note.loudness, note.pan);
}

const speaker web_speaker = {.play = play};
