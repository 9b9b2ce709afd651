#include "bot/worth.h"

#define WORTH_OF_A_POINT 0.012
#define COST_OF_A_FOUL 0.06

/* A player would rather hand back a table where their next pot is less likely than this. */
#define WORTH_PLAYING 0.35

static const prospects unknown = {.next_pot = 0.45, .clearance = 1};

static prospects prospects_in(const eye *e, const chalk_position *position) {
    return position->is_break || e->pocket_count == 0 ? unknown : eye_prospects(e, position);
}

chalk_choice best_choice(const eye *e, const chalk_position *position) {
    chalk_choice best = position->choices[0];
    double best_margin = -INFINITY;
    for (int i = 0; i < position->choice_count; i++) {
        const chalk_position next = chalk_choose(e->game, position, position->choices[i], 0).next;
        const double margin = prospects_in(e, &next).next_pot - WORTH_PLAYING;
        const double own_margin = next.turn == position->turn ? margin : -margin;
        if (own_margin > best_margin) {
            best = position->choices[i];
            best_margin = own_margin;
        }
    }
    return best;
}

static double worth_of_table(const eye *e, chalk_position position, chalk_seat me,
                             bool looks_ahead) {
    if (position.choice_count > 0 && looks_ahead) {
        position = chalk_choose(e->game, &position, best_choice(e, &position), 0).next;
    }
    const prospects p = looks_ahead ? prospects_in(e, &position) : unknown;
    if (position.turn == me) {
        return 0.25 + 0.1 * p.clearance + p.next_pot * (0.2 + 0.4 * p.clearance) -
               (p.is_snookered ? 0.08 : 0);
    }
    return 0.42 - p.next_pot * (0.22 + 0.14 * p.clearance) + (p.is_snookered ? 0.08 : 0);
}

double worth_of(const eye *e, const chalk_position *before, const chalk_verdict *verdict,
                bool looks_ahead) {
    const chalk_position *next = &verdict->next;
    const chalk_seat me = before->turn;
    const chalk_seat other = chalk_other_seat(me);
    const int gained =
        next->scores[me] - before->scores[me] - next->scores[other] + before->scores[other];
    const double points = WORTH_OF_A_POINT * gained;
    if (next->winner != CHALK_NOBODY) {
        return next->winner == me ? 1 + points : -0.2;
    }
    if (next->turn == me && next->choice_count == 0 && !e->game->targets(next)) {
        return 1; /* a table that was set out by hand has been cleared */
    }
    const double cost =
        verdict->ruling.foul == CHALK_NO_FOUL ? 0 : COST_OF_A_FOUL * (1 + before->fouls[me]);
    return worth_of_table(e, *next, me, looks_ahead) + points - cost;
}
