#include "lab/lessons/common.h"

#include "text/text.h"

#include <string.h>

const lesson_group *lesson_group_at(size_t index) {
    static const lesson_group groups[] = {
        {N_("Momentum"),
         {&lesson_momentum, &lesson_impulse, &lesson_centre_of_mass, &lesson_exchange,
          &lesson_cradle}},
        {N_("Vectors and lines"),
         {&lesson_determinant, &lesson_base_height, &lesson_parametric, &lesson_crossing,
          &lesson_convex, &lesson_concave}},
        {N_("When things meet"),
         {&lesson_tunnelling, &lesson_circle_edge, &lesson_deflection, &lesson_circle_circle}},
        {N_("On the table"), {&lesson_friction, &lesson_ninety_thirty, &lesson_bank, &lesson_jump}},
        {N_("Under gravity"), {&lesson_bounce, &lesson_slope, &lesson_bowl}},
        {N_("Curiosities"),
         {&lesson_pi, &lesson_brachistochrone, &lesson_tautochrone, &lesson_box, &lesson_room}},
    };
    return index < sizeof groups / sizeof groups[0] ? &groups[index] : NULL;
}

const lesson_plan *lesson_plan_at(size_t index) {
    static const lesson_plan plans[] = {
        {N_("Momentum"),
         6,
         {&lesson_momentum, &lesson_impulse, &lesson_centre_of_mass, &lesson_exchange, NULL,
          &lesson_cradle}},
        {N_("When do they meet?"),
         7,
         {&lesson_tunnelling, &lesson_determinant, &lesson_base_height, &lesson_circle_edge,
          &lesson_circle_circle, NULL, &lesson_pi}},
    };
    return index < sizeof plans / sizeof plans[0] ? &plans[index] : NULL;
}

const lesson *lesson_at(size_t index) {
    for (size_t group = 0; lesson_group_at(group); group++) {
        for (const lesson *const *l = lesson_group_at(group)->lessons; *l; l++) {
            if (index-- == 0) {
                return *l;
            }
        }
    }
    return NULL;
}

size_t lesson_index(const lesson *l) {
    size_t i = 0;
    while (lesson_at(i) && lesson_at(i) != l) {
        i++;
    }
    return i;
}

const lesson *lesson_named(const char *name) {
    size_t i = 0;
    while (lesson_at(i) && strcmp(lesson_at(i)->name, name) != 0) {
        i++;
    }
    return lesson_at(i);
}

const char *lesson_nearest_name(const char *typed) {
    const char *names[LESSON_COUNT + 2] = {"sandbox"};
    for (size_t i = 0; i < LESSON_COUNT; i++) {
        names[i + 1] = lesson_at(i)->name;
    }
    return chalk_text_nearest(typed, names);
}

const lesson *lesson_after(const lesson *l) {
    return lesson_at(lesson_index(l) + 1);
}

bool needs_no_run(quantity asked, int run) {
    (void)asked, (void)run;
    return false;
}
