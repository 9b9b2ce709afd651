/* What the user has chosen, and expects to find again. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "protocol/table_state.h"

enum {
    MOST_RECENT_ADDRESSES = 5,
    ADDRESS_SIZE = 136
};

typedef struct preferences {
    char name[NAME_SIZE];                             /* empty until one has been typed */
    char recent[MOST_RECENT_ADDRESSES][ADDRESS_SIZE]; /* latest first */
    bool is_lab_dark;
    int zoom_steps; /* the enlargement of everything */
} preferences;

preferences default_preferences(void);

void preferences_note_address(preferences *p, const char *address);

#endif
