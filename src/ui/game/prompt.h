/* The words under the table: the last ruling, and what is wanted next. */
#ifndef UI_GAME_PROMPT_H
#define UI_GAME_PROMPT_H

#include "text/text.h"
#include "ui/game/game_screen.h"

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
void draw_ruling(gui *g, rect area, const game_screen *screen, const client *c);

/* prompts.c */
void prompt_for_match(prompt *p, const game_screen *screen, const client *c);

/* Such as "the 3 in the top right pocket". */
void describe_call(char *text, size_t size, const chalk_game *game, chalk_call call);

#endif
