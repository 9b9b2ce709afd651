/* A search in the background, so that a window stays smooth. */
#ifndef BOT_THINKER_H
#define BOT_THINKER_H

#include "bot/search.h"

typedef struct thinker thinker;

/* NULL if memory runs out. */
thinker *thinker_start(const bot_question *question);

/* Stops it at once, if it has not finished. */
void thinker_destroy(thinker *t);

typedef enum thought {
    THOUGHT_PENDING,
    THOUGHT_READY,
    THOUGHT_FAILED
} thought;

/* Unless it `waits`, it returns at once. */
thought thinker_answer(thinker *t, bool waits, bot_answer *answer);

#endif
