#include "bot/search.h"

#include "bot/ideas.h"
#include "bot/worth.h"
#include "geom/scalar.h"

#include <stdlib.h>

/* Shares of the budget. What is left goes to the rounds, in equal parts. */
#define IDEAS_SHARE 0.36
#define LOOK_AHEAD_SHARE 0.32

/* A shot among many balls costs more to simulate, and a break far more. */
#define CROWDED_SHARE 0.6
#define BREAK_SHARE 0.15

#define PASS_MARK 0.5

/* A shot that keeps the turn more often than this is no safety. */
#define FLUKE_SHARE 0.2

enum {
    CROWD = 17,
    ROUNDS = 4,
    FINALISTS = 10,
    OUTCOMES = 16
};

static const int tries_in_round[ROUNDS] = {6, 16, 48, 128};

typedef struct {
    chalk_shot shot;
    int number; /* breaks ties */
    double worth;
    bool succeeds; /* when played perfectly */
    double total;
    int tries, successes, fouls;
} candidate;

typedef struct {
    const bot_question *question;
    eye eye;
    idea_source source;
    candidate *candidates;
    int new_tries;
    int follow_up_ideas;
    double follow_ups[FINALISTS][OUTCOMES];
} search;

typedef struct {
    chalk_verdict verdict;
    double worth;
    bool succeeds;
} outcome;

/* Each task has chances of its own, so it does not matter which thread runs it. */
typedef enum {
    FOR_IDEAS,
    FOR_ERRORS,
    FOR_FOLLOW_UPS
} purpose;

static chalk_random random_for(const search *s, purpose use, int index) {
    chalk_random random = {s->question->seed ^ ((uint64_t)use << 32 | (uint32_t)index)};
    return (chalk_random){chalk_random_next(&random)};
}

bool bot_succeeds(const bot_question *question, const chalk_position *before,
                  const chalk_trace *trace, const chalk_verdict *verdict) {
    if (question->goal.score) {
        return question->goal.score(question->goal.context, trace, verdict) >= PASS_MARK;
    }
    return verdict->ruling.foul == CHALK_NO_FOUL &&
           (verdict->next.turn == before->turn || verdict->next.winner == before->turn);
}

static outcome weigh(const search *s, const chalk_position *before, chalk_call call,
                     const chalk_trace *trace) {
    const bot_goal *goal = &s->question->goal;
    outcome o = {.verdict = chalk_judge(s->eye.game, before, call, trace)};
    o.worth = goal->score ? goal->score(goal->context, trace, &o.verdict)
                          : worth_of(&s->eye, before, &o.verdict, s->question->level.depth > 0);
    o.succeeds = bot_succeeds(s->question, before, trace, &o.verdict);
    return o;
}

/* One pot, or the best of as many other ideas as cost the same. */
static candidate have_idea(const search *s, const idea_source *source, chalk_sim *sim,
                           chalk_random *random) {
    candidate best = {.worth = -INFINITY};
    for (int left = IDEA_SIMULATIONS; left > 0;) {
        const idea it = idea_draw(source, left, sim, random);
        const outcome o = weigh(s, source->position, it.shot.call, &it.trace);
        const double if_it_fails = chalk_min(o.worth, WORTH_OF_A_MISS);
        const double worth = if_it_fails + it.steadiness * (o.worth - if_it_fails);
        if (worth > best.worth) {
            best = (candidate){.shot = it.shot, .worth = worth, .succeeds = o.succeeds};
        }
        left -= it.simulations;
    }
    return best;
}

static void idea_task(void *context, int index, chalk_sim *sim) {
    const search *s = context;
    chalk_random random = random_for(s, FOR_IDEAS, index);
    s->candidates[index] = have_idea(s, &s->source, sim, &random);
    s->candidates[index].number = index;
}

/* Every candidate's nth try has the same error, which makes them easier to tell apart. */
static outcome try_with_error(const search *s, chalk_shot shot, int nth, chalk_sim *sim) {
    const bot_question *q = s->question;
    chalk_random random = random_for(s, FOR_ERRORS, nth);
    shot.stroke = bot_waver(&q->level.hand, shot.stroke, s->eye.radius, &random);
    const chalk_trace trace = run_shot(q->game, &q->position, &shot, sim);
    return weigh(s, &q->position, shot.call, &trace);
}

static void round_task(void *context, int index, chalk_sim *sim) {
    const search *s = context;
    candidate *c = &s->candidates[index];
    for (int i = 0; i < s->new_tries; i++) {
        const outcome o = try_with_error(s, c->shot, c->tries++, sim);
        c->total += o.worth;
        c->successes += o.succeeds;
        c->fouls += o.verdict.ruling.foul != CHALK_NO_FOUL;
    }
    c->worth = c->total / c->tries;
}

/* How much better or worse than it looks one outcome is, once the next shot has been tried. */
static void follow_up_task(void *context, int index, chalk_sim *sim) {
    search *s = context;
    const int nth = index % OUTCOMES;
    const outcome o = try_with_error(s, s->candidates[index / OUTCOMES].shot, nth, sim);
    const chalk_position *next = &o.verdict.next;
    if (next->turn != s->question->position.turn || next->choice_count > 0) {
        return;
    }
    idea_source source = {&s->eye, &s->question->level, next, .wants_only_pots = true};
    lines_find(&source.lines, &s->eye, next, false);
    chalk_random random = random_for(s, FOR_FOLLOW_UPS, nth);
    double best = -INFINITY;
    for (int i = 0; i < s->follow_up_ideas; i++) {
        best = chalk_max(best, have_idea(s, &source, sim, &random).worth);
    }
    s->follow_ups[index / OUTCOMES][nth] = best - o.worth;
}

static int by_worth(const void *first, const void *second) {
    const candidate *a = first;
    const candidate *b = second;
    if (a->worth != b->worth) {
        return a->worth > b->worth ? -1 : 1;
    }
    return a->number - b->number;
}

static void rank(search *s, int count) {
    qsort(s->candidates, (size_t)count, sizeof *s->candidates, by_worth);
}

/* Returns how many candidates are left. */
static int play_rounds(search *s, crew *c, int count, double budget) {
    for (int round = 0; round < ROUNDS; round++) {
        s->new_tries = tries_in_round[round];
        const int affordable = (int)(budget / (ROUNDS - round) / s->new_tries);
        if (affordable < 2) {
            break;
        }
        count = affordable < count ? affordable : count;
        budget -= count * s->new_tries;
        crew_run(c, count, round_task, s);
        rank(s, count);
    }
    return count;
}

static void look_ahead(search *s, crew *c, int count, double budget) {
    count = count < FINALISTS ? count : FINALISTS;
    s->follow_up_ideas = (int)((budget / (count * OUTCOMES) - 1) / IDEA_SIMULATIONS);
    crew_run(c, count * OUTCOMES, follow_up_task, s);
    for (int i = 0; i < count; i++) {
        for (int nth = 0; nth < OUTCOMES; nth++) {
            s->candidates[i].worth += 0.5 * s->follow_ups[i][nth] / OUTCOMES;
        }
    }
    rank(s, count);
}

static double budget_for(const bot_question *q) {
    const bool is_crowded = chalk_count_balls(q->position.on_table) >= CROWD;
    const bool breaks_a_rack =
        q->position.is_break && chalk_game_table(q->game)->world.pocket_count > 0;
    return q->level.simulations * (is_crowded ? CROWDED_SHARE : 1) *
           (breaks_a_rack ? BREAK_SHARE : 1);
}

static bot_answer answer_of(const candidate *best, const bot_question *q) {
    const bool is_safety =
        !best->succeeds && !q->goal.score && best->successes <= FLUKE_SHARE * best->tries;
    const int good = is_safety ? best->tries - best->fouls : best->successes;
    return (bot_answer){.shot = best->shot,
                        .is_safety = is_safety,
                        .chance = best->tries > 0 ? (double)good / best->tries : 0};
}

bool bot_search(const bot_question *question, crew *c, bot_answer *answer) {
    const chalk_position *position = &question->position;
    search s = {.question = question, .eye = eye_for(question->game, &question->level.hand)};
    if (position->choice_count > 0) {
        *answer = (bot_answer){.choice = best_choice(&s.eye, position)};
        return true;
    }
    const double budget = budget_for(question);
    const bool has_pots = s.eye.pocket_count > 0 && !position->is_break;
    const bool looks_ahead = question->level.depth > 1 && has_pots && !question->goal.score;
    const double ideas_budget =
        budget * (question->level.depth > 0 ? IDEAS_SHARE : 2 * IDEAS_SHARE);
    const double ahead_budget = looks_ahead ? budget * LOOK_AHEAD_SHARE : 0;
    const int count = (int)ceil(ideas_budget / IDEA_SIMULATIONS);
    s.candidates = calloc((size_t)count, sizeof *s.candidates);
    if (!s.candidates) {
        return false;
    }
    s.source = (idea_source){&s.eye, &question->level, position, .wants_only_pots = false};
    lines_find(&s.source.lines, &s.eye, position, question->level.tries_tricks);
    if (question->goal.score) {
        lines_level(&s.source.lines);
    }
    crew_run(c, count, idea_task, &s);
    rank(&s, count);
    const int left = play_rounds(&s, c, count, budget - ideas_budget - ahead_budget);
    if (looks_ahead) {
        look_ahead(&s, c, left, ahead_budget);
    }
    *answer = answer_of(&s.candidates[0], question);
    free(s.candidates);
    return !SDL_AtomicGet(&c->is_dismissed);
}
