/* The sound device. */
#ifndef PLATFORM_SDL_AUDIO_H
#define PLATFORM_SDL_AUDIO_H

#include "sound/speaker.h"

typedef struct audio audio;

/* NULL if there is no device, which the other calls accept. */
audio *audio_open(void);
void audio_close(audio *a);

speaker audio_speaker(audio *a);

/* Call it now and then: it pauses a device that has long been silent. */
void audio_rest(audio *a);

#endif
