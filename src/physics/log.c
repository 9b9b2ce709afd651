/* The memory that holds a trace. It only ever grows, so a reused simulation allocates nothing. */
#include "physics/engine.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 256
};

bool chalk_log_reserve(chalk_log *log, size_t ball_count) {
    if (log->event_count == log->event_capacity) {
        const size_t capacity = 2 * log->event_capacity + FIRST_CAPACITY;
        chalk_event *events = realloc(log->events, capacity * sizeof *events);
        if (!events) {
            return false;
        }
        log->events = events;
        log->event_capacity = capacity;
    }
    if (log->leg_count + ball_count >= log->leg_capacity) {
        const size_t capacity = 2 * (log->leg_count + ball_count) + FIRST_CAPACITY;
        chalk_leg *legs =
            capacity <= UINT32_MAX ? realloc(log->legs, capacity * sizeof *legs) : NULL;
        if (!legs) {
            return false;
        }
        log->legs = legs;
        log->leg_capacity = capacity;
    }
    return true;
}
