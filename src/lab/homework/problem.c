#include "lab/homework/problem.h"

#include "format/polar.h"
#include "format/scene/notes.h"
#include "lab/homework/marking.h"
#include "lab/homework/scene_givens.h"
#include "lab/homework/scene_results.h"
#include "lab/sheet/picture.h"

#include <stdlib.h>

enum {
    MAX_TRIES = 30,
    MAX_WORK = 6000000, /* after which no try is begun: about 30 ms */
    MAX_STEPS = 4,      /* by which a lesson's value is changed, at first */
    TRIES_PER_WIDENING = 5,
    SPARE_EVENTS = 50, /* since other numbers may delay a hit */
    TRAIL_LEGS = 600
};

void problem_free(problem *p) {
    lesson_state_free(&p->state);
    timeline_free(&p->timeline);
    chalk_scene_destroy(p->scene);
    p->scene = NULL;
    p->state.lesson = NULL;
}

void problem_open_lesson(problem *p, const lesson *l, const given_list *givens) {
    problem_free(p);
    lesson_state_open(&p->state, l);
    lesson_state_set_all(&p->state, givens);
}

/* A scene may run to a million events, but one with two hits is asked only about those. */
static size_t events_needed(const timeline *t) {
    const size_t second = next_impact(t, next_impact(t, 0));
    return second > 0 ? 2 * second + SPARE_EVENTS : SIZE_MAX;
}

static bool run_scene(problem *p, chalk_scene *scene, size_t max_events) {
    timeline *t = &p->timeline;
    problem_free(p);
    p->scene = scene;
    if (!scene || !timeline_begin(t, scene, max_events)) {
        problem_free(p);
        return false;
    }
    while (timeline_is_growing(t) && t->trace.event_count < events_needed(t)) {
        timeline_continue(t);
    }
    p->arrow_seconds = picture_arrow_seconds(t);
    return true;
}

bool problem_open_scene(problem *p, chalk_scene *scene) {
    return run_scene(p, scene, SIZE_MAX);
}

timeline *problem_growing_run(problem *p) {
    return timeline_is_growing(&p->timeline) ? &p->timeline : lesson_state_growing_run(&p->state);
}

const char *problem_title(const problem *p) {
    if (!p->scene) {
        return _(p->state.lesson->question);
    }
    const char *title = chalk_notes_of(p->scene)->title;
    return title[0] ? title : _("What happens next?");
}

const char *problem_question(const problem *p) {
    return p->scene ? chalk_notes_of(p->scene)->question : "";
}

chalk_box problem_view(const problem *p) {
    return p->scene ? picture_view(&p->timeline, p->arrow_seconds) : lesson_state_view(&p->state);
}

chalk_box problem_marking_view(const problem *p) {
    return p->scene ? problem_view(p) : p->state.lesson->view;
}

static void work_scene(problem *p, moment now, working_choice working) {
    const timeline *t = &p->timeline;
    sheet *s = &p->state.sheet;
    const size_t count = p->scene->ball_count;
    const bool has_working = working.event > 0 && working.event < t->trace.event_count;
    now = timeline_checked(t, now);
    sheet_clear(s);
    s->duration = t->trace.time;
    scene_givens_picture(s, p->scene);
    for (size_t ball = 0; ball < count; ball++) {
        const bool is_second = has_working && t->trace.events[working.event].leg_count > 1 &&
                               timeline_member(t, working.event, 1) == ball;
        picture_trail(s, t, ball, now, INFINITY, TRAIL_LEGS / count + 2, TINT_BLUE);
        picture_ball(s, t, ball, now, has_working ? 0 : p->arrow_seconds,
                     is_second ? TINT_GREEN : TINT_BLUE);
    }
    scene_results(s, t, p->arrow_seconds);
    if (has_working) {
        explain_event(s, (event_ref){t, working.event, p->arrow_seconds}, working.part);
        s->is_answering = false;
        sheet_note(s, _("{= At the start}"));
    }
    scene_givens(s, t);
}

const sheet *problem_work(problem *p, moment now, working_choice working) {
    if (p->scene) {
        work_scene(p, now, working);
    } else {
        const bool may_grow = p->state.lesson->needs_run == needs_no_run;
        lesson_state_reach(&p->state, may_grow ? now.time : INFINITY);
        lesson_state_work(&p->state, now);
    }
    return &p->state.sheet;
}

const sheet *problem_work_start(problem *p) {
    return problem_work(p, (moment){0, 0}, (working_choice){0});
}

static double some_steps(int max, chalk_random *random) {
    return chalk_random_below(random, 2 * max + 1) - max;
}

/* The restitution stays, since it is what kind of problem this is. */
static void vary_lesson(problem *out, const lesson_state *s, int max_steps, chalk_random *random) {
    given_list givens = s->givens;
    for (given *g = givens.items; g < givens.items + given_count(&givens); g++) {
        const bool is_kind = g->kind == GIVEN_SWITCH || g->is_restitution;
        const double x = some_steps(max_steps, random);
        const chalk_vec moved = given_stepped(g, (chalk_vec){x, some_steps(max_steps, random)});
        if (!is_kind && moved.x >= g->min && chalk_length(g->value) > 0 &&
            chalk_random_below(random, 3) > 0) {
            g->value = moved;
        }
    }
    problem_open_lesson(out, s->lesson, &givens);
}

/* From 0.6 to 1.5 times as much, to two figures. */
static double scaled(double x, chalk_random *random) {
    const double near = x * chalk_random_between(random, 0.6, 1.5);
    return snap_to(near, pow(10, floor(log10(near)) - 1));
}

static void vary_scene(chalk_scene *trial, const chalk_scene *scene, chalk_random *random) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        const chalk_ball *ball = &scene->balls[i];
        chalk_polar p = chalk_polar_of(ball->velocity);
        trial->balls[i] = *ball;
        if (p.size > 0) {
            p.size = scaled(p.size, random);
            trial->balls[i].velocity = chalk_polar_end((chalk_vec){0, 0}, p);
        }
        trial->balls[i].mass = scene->table ? ball->mass : scaled(ball->mass, random);
    }
    if (scene->has_shot && scene->shot.speed > 0) {
        trial->shot.speed = scaled(scene->shot.speed, random);
    }
}

static bool has_other_answer(const sheet *s, chalk_box view, const sheet_result *asked) {
    const sheet_result *own = sheet_find_result(s, asked->id);
    return own && own->kind == asked->kind && !marking_accepts(own, view, asked->value);
}

static bool may_try(const problem *out, int attempt, int64_t work) {
    return !problem_is_open(out) && attempt < MAX_TRIES && work < MAX_WORK;
}

/* `out` is left open only if good numbers are found. */
static void find_lesson(problem *out, const problem *p, const sheet_result *asked,
                        chalk_random *random) {
    int64_t work = 0;
    for (int attempt = 0; may_try(out, attempt, work); attempt++) {
        vary_lesson(out, &p->state, MAX_STEPS * (1 + attempt / TRIES_PER_WIDENING), random);
        lesson_state_simulate_for(&out->state, asked->id.quantity);
        for (int i = 0; i < LESSON_MAX_RUNS; i++) {
            work += out->state.runs[i].work;
        }
        if (!has_other_answer(problem_work_start(out), problem_marking_view(out), asked)) {
            problem_free(out);
        }
    }
}

static bool run_has_other_answer(const timeline *t, sheet *scratch, const sheet_result *asked) {
    const double arrow_seconds = picture_arrow_seconds(t);
    sheet_clear(scratch);
    scene_results(scratch, t, arrow_seconds);
    return has_other_answer(scratch, picture_view(t, arrow_seconds), asked);
}

/* The same. Validating a large scene costs far more than its first hits, so it comes last. */
static void find_scene(problem *out, const problem *p, const sheet_result *asked,
                       chalk_random *random) {
    const size_t max_events = events_needed(&p->timeline);
    chalk_scene trial = *p->scene;
    trial.balls = calloc(trial.ball_count + 1, sizeof *trial.balls);
    timeline t = {0};
    int64_t work = 0;
    for (int attempt = 0; trial.balls && may_try(out, attempt, work); attempt++) {
        vary_scene(&trial, p->scene, random);
        if ((t.scene || timeline_prepare(&t, &trial)) && timeline_run_prepared(&t, max_events) &&
            run_has_other_answer(&t, &out->state.sheet, asked)) {
            chalk_refusal refusal;
            run_scene(out, draft_validate(&(draft){&trial}, NULL, &refusal), max_events);
        }
        work += t.work;
    }
    timeline_free(&t);
    free(trial.balls);
    if (out->scene && out->scene->notes) {
        out->scene->notes->question[0] = '\0'; /* it may give the old numbers */
    }
}

bool problem_vary(problem *out, const problem *p, const sheet_result *asked, chalk_random *random) {
    problem_free(out);
    (p->scene ? find_scene : find_lesson)(out, p, asked, random);
    if (problem_is_open(out)) {
        problem_work_start(out);
    }
    return problem_is_open(out);
}
