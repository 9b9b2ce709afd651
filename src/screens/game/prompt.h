/* The words under the table: the last ruling, and what is wanted next. */
#ifndef SCREENS_GAME_PROMPT_H
#define SCREENS_GAME_PROMPT_H

#include "screens/game/play_area.h"
#include "text/text.h"

typedef enum tone {
    TONE_PLAIN,
    TONE_NEWS,
    TONE_NOTICE,
    TONE_WARNING
} tone;

typedef struct prompt {
    char headline[2 * NOTICE_SIZE], hint[2 * NOTICE_SIZE];
    tone headline_tone, hint_tone;
} prompt;

void prompt_say(prompt *p, const char *format, ...) CHALK_PRINTF(2, 3);
void prompt_hint(prompt *p, const char *format, ...) CHALK_PRINTF(2, 3);

/* Replaces the hint, unless the warning is NULL or empty. */
void prompt_warn(prompt *p, const char *warning);

void draw_prompt(gui *g, rect area, const prompt *p);

/* A line of chat goes beside it, unless that is empty. */
void draw_ruling(gui *g, rect area, const play_table *table, const char *chat);

/* prompts.c */
void prompt_for_match(prompt *p, const play_area *play, const play_table *table);

/* A few words for the window's title, such as "your shot". */
const char *table_summary(const play_table *table);

/* Such as "the 3 in the top right pocket". */
void describe_call(char *text, size_t size, const chalk_game *game, chalk_call call);

#endif
