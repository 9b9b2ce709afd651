#include "bot/thinker.h"

#include <SDL_thread.h>

#include <stdlib.h>

struct thinker {
    bot_question question;
    bot_answer answer;
    crew crew;
    SDL_Thread *thread;
    SDL_atomic_t state; /* a `thought` */
};

static int think(void *data) {
    thinker *t = data;
    SDL_AtomicSet(&t->state,
                  bot_search(&t->question, &t->crew, &t->answer) ? THOUGHT_READY : THOUGHT_FAILED);
    return 0;
}

thinker *thinker_start(const bot_question *question) {
    thinker *t = calloc(1, sizeof *t);
    if (!t || !crew_open(&t->crew, &chalk_game_table(question->game)->world)) {
        thinker_destroy(t);
        return NULL;
    }
    t->question = *question;
    t->thread = SDL_CreateThread(think, "thinker", t);
    if (!t->thread) {
        think(t);
    }
    return t;
}

void thinker_destroy(thinker *t) {
    if (t) {
        SDL_AtomicSet(&t->crew.is_dismissed, 1);
        SDL_WaitThread(t->thread, NULL);
        crew_close(&t->crew);
        free(t);
    }
}

thought thinker_answer(thinker *t, bool waits, bot_answer *answer) {
    if (!waits && SDL_AtomicGet(&t->state) == THOUGHT_PENDING) {
        return THOUGHT_PENDING;
    }
    SDL_WaitThread(t->thread, NULL);
    t->thread = NULL;
    *answer = t->answer;
    return (thought)SDL_AtomicGet(&t->state);
}
