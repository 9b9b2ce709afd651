#include "ui/preferences.h"

#include "text/text.h"

#include <string.h>

preferences default_preferences(void) {
    return (preferences){0};
}

void preferences_note_address(preferences *p, const char *address) {
    size_t place = 0;
    while (place + 1 < MOST_RECENT_ADDRESSES && strcmp(p->recent[place], address) != 0) {
        place++;
    }
    memmove(p->recent[1], p->recent[0], place * sizeof p->recent[0]);
    chalk_text_format(p->recent[0], sizeof p->recent[0], "%s", address);
}
