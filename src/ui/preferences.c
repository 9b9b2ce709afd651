#include "ui/preferences.h"

#include "bot/level.h"
#include "text/text.h"

#include <string.h>

const cloth_choice cloth_choices[CLOTH_CHOICES] = {{"usual", 0},       {"green", 0x2E9A4A},
                                                   {"blue", 0x4A8FDC}, {"teal", 0x2A8FB7},
                                                   {"wine", 0x7C2A44}, {"grey", 0x6C757E}};

preferences default_preferences(void) {
    return (preferences){.volume = 7, .level = BOT_USUAL_LEVEL};
}

void preferences_note_address(preferences *p, const char *address) {
    size_t place = 0;
    while (place + 1 < MOST_RECENT_ADDRESSES && strcmp(p->recent[place], address) != 0) {
        place++;
    }
    memmove(p->recent[1], p->recent[0], place * sizeof p->recent[0]);
    chalk_text_format(p->recent[0], sizeof p->recent[0], "%s", address);
}
