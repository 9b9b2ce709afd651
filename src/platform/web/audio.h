/* Sound. The clips are made here, and the browser mixes them. */
#ifndef PLATFORM_WEB_AUDIO_H
#define PLATFORM_WEB_AUDIO_H

#include "sound/speaker.h"

extern const speaker web_speaker;

#endif
