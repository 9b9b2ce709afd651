/* What the user has chosen, and expects to find again. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "protocol/table_state.h"
#include "solo/drills.h"

enum {
    MOST_RECENT_ADDRESSES = 5,
    ADDRESS_SIZE = 136,
    FULL_VOLUME = 10
};

typedef enum theme_choice {
    THEME_MIXED, /* dark, but the lab is light for a projector */
    THEME_DARK,
    THEME_LIGHT,
    THEME_CHOICES
} theme_choice;

typedef struct cloth_choice {
    const char *name;
    uint32_t colour; /* 0xRRGGBB; 0 for the one that is usual in each game */
} cloth_choice;

enum {
    CLOTH_CHOICES = 6
};
extern const cloth_choice cloth_choices[CLOTH_CHOICES];

typedef struct preferences {
    char name[NAME_SIZE];                             /* empty until one has been typed */
    char recent[MOST_RECENT_ADDRESSES][ADDRESS_SIZE]; /* latest first */
    int volume;
    bool is_muted;
    theme_choice theme;
    int cloth;                       /* among the choices */
    int zoom_steps;                  /* the enlargement of everything */
    int window_width, window_height; /* 0 until the user has resized it */
    int level;                       /* of the computer */
    int drill_scores[DRILL_COUNT];   /* the best so far */
} preferences;

preferences default_preferences(void);

void preferences_note_address(preferences *p, const char *address);

#endif
