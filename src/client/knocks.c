#include "client/knocks.h"

/* Legs are rounded, and some are left out, so a smaller change of velocity may be no impact. */
#define LEAST_KNOCK_M_PER_S 0.015
#define SAME_TIME_S 3e-6

static chalk_vec velocity_before(const knock_finder *finder, const chalk_leg *leg) {
    const chalk_leg *before = &finder->latest[leg->ball];
    return chalk_path_after(before->path, leg->time - before->time).velocity;
}

static knock take_leg(knock_finder *finder, const chalk_leg *leg) {
    const chalk_vec after = leg->phase == CHALK_POCKETED ? (chalk_vec){0, 0} : leg->path.velocity;
    const knock k = {leg->phase == CHALK_POCKETED ? KNOCK_POCKET : KNOCK_CUSHION,
                     leg->time,
                     (int)leg->ball,
                     (int)leg->ball,
                     leg->path.position,
                     chalk_distance(velocity_before(finder, leg), after)};
    finder->latest[leg->ball] = *leg;
    finder->seen_count++;
    return k;
}

/* Balls that change course at one time have met each other. */
static knock take_instant(knock_finder *finder, const leg_list *legs) {
    const chalk_leg *leg = &legs->items[finder->seen_count];
    const double first_speed = chalk_length(velocity_before(finder, leg));
    knock k = take_leg(finder, leg);
    if (finder->seen_count == 1) {
        k.kind = KNOCK_CUE;
        return k;
    }
    for (leg++; k.kind != KNOCK_POCKET && finder->seen_count < legs->count &&
                leg->time <= k.time + SAME_TIME_S && leg->phase != CHALK_POCKETED;
         leg++) {
        const bool is_faster = chalk_length(velocity_before(finder, leg)) > first_speed;
        const knock partner = take_leg(finder, leg);
        if (k.kind != KNOCK_BALL && partner.ball != k.ball) {
            k.kind = KNOCK_BALL;
            k.other = is_faster ? k.ball : partner.ball;
            k.ball = is_faster ? partner.ball : k.ball;
        }
        k.speed = fmax(k.speed, partner.speed);
    }
    /* A cushion sets a ball sliding; any other lone change only makes up for a leg that was left
     * out. */
    k.speed =
        k.kind == KNOCK_CUSHION && finder->latest[k.ball].phase != CHALK_SLIDING ? 0 : k.speed;
    return k;
}

bool knock_find(knock_finder *finder, const leg_list *legs, double until, knock *found) {
    while (finder->seen_count < legs->count && legs->items[finder->seen_count].time <= until) {
        *found = take_instant(finder, legs);
        if (found->speed >= LEAST_KNOCK_M_PER_S || found->kind == KNOCK_POCKET) {
            return true;
        }
    }
    return false;
}
