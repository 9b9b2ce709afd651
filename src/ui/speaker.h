/* The sound device. Without one, every call does nothing. */
#ifndef UI_SPEAKER_H
#define UI_SPEAKER_H

#include "sound/mixer.h"
#include "ui/preferences.h"

typedef struct speaker speaker;

/* NULL if there is no device, which the other calls accept. It follows the preferences' volume. */
speaker *speaker_open(const preferences *p);
void speaker_close(speaker *s);

void speaker_play(speaker *s, sound_note note);

/* Call it now and then: it pauses a device that has long been silent. */
void speaker_rest(speaker *s);

#endif
