#include "lab/lesson.h"

#include <string.h>

const lesson *lesson_at(size_t index) {
    (void)index;
    return NULL;
}

const lesson *lesson_named(const char *name) {
    size_t i = 0;
    while (lesson_at(i) && strcmp(lesson_at(i)->name, name) != 0) {
        i++;
    }
    return lesson_at(i);
}

void lesson_initial_values(const lesson *l, chalk_vec values[LESSON_MAX_GIVENS]) {
    for (int i = 0; i < LESSON_MAX_GIVENS; i++) {
        values[i] = l->givens[i].initial;
    }
}
