/* The legs of one shot, as they are streamed. */
#ifndef PROTOCOL_LEG_LIST_H
#define PROTOCOL_LEG_LIST_H

#include <chalkline/sim.h>

enum {
    SHOT_MAX_LEGS = 100000
};

typedef struct leg_list {
    chalk_leg *items;
    size_t count, capacity;
} leg_list;

/* A leg that there is no room for is dropped: the shot still ends in its exact position. */
void leg_list_add(leg_list *list, const chalk_leg *leg);
void leg_list_free(leg_list *list);

#endif
