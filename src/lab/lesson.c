#include "lab/lessons/common.h"

#include "text/text.h"

#include <string.h>

enum {
    MOST_LESSONS = 64
};

const lesson *lesson_at(size_t index) {
    static const lesson *const lessons[] = {
        &lesson_determinant,     &lesson_base_height, &lesson_circle_edge, &lesson_deflection,
        &lesson_circle_circle,   &lesson_exchange,    &lesson_parametric,  &lesson_crossing,
        &lesson_convex,          &lesson_concave,     &lesson_tunnelling,  &lesson_friction,
        &lesson_ninety_thirty,   &lesson_bank,        &lesson_cradle,      &lesson_pi,
        &lesson_bounce,          &lesson_slope,       &lesson_box,         &lesson_bowl,
        &lesson_brachistochrone, &lesson_tautochrone,
    };
    return index < sizeof lessons / sizeof lessons[0] ? lessons[index] : NULL;
}

const lesson *lesson_named(const char *name) {
    size_t i = 0;
    while (lesson_at(i) && strcmp(lesson_at(i)->name, name) != 0) {
        i++;
    }
    return lesson_at(i);
}

const char *lesson_nearest_name(const char *typed) {
    const char *names[MOST_LESSONS + 1] = {"sandbox"};
    for (size_t i = 0; i + 1 < MOST_LESSONS && lesson_at(i); i++) {
        names[i + 1] = lesson_at(i)->name;
    }
    return chalk_text_nearest(typed, names);
}

const lesson *lesson_after(const lesson *l) {
    size_t i = 0;
    while (lesson_at(i) && lesson_at(i) != l) {
        i++;
    }
    return lesson_at(i + 1);
}
