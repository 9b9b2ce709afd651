#include "protocol/leg_list.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 64
};

void leg_list_add(leg_list *list, const chalk_leg *leg) {
    if (list->count == list->capacity) {
        const size_t capacity = 2 * list->capacity + FIRST_CAPACITY;
        chalk_leg *items =
            list->count < SHOT_MAX_LEGS ? realloc(list->items, capacity * sizeof *items) : NULL;
        if (!items) {
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = *leg;
}

void leg_list_free(leg_list *list) {
    free(list->items);
    *list = (leg_list){0};
}
