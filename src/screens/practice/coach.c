/* The hint, and the fan of strokes. */
#include "screens/practice/parts.h"

#define RAY_GOOD OPAQUE(0xB8FFD0)
#define RAY_LEGAL OPAQUE(0xFFC83D)
#define RAY_FOUL OPAQUE(0xFF4A3A)

/* Rebounds are long, and drawing them all would cost more than simulating them. */
enum {
    RAYS_PER_REBOUND = 4
};

void ask_for_hint(practice_screen *s, const thread_calls *threads) {
    coach *co = &s->coach;
    const bot_question question = practice_question(&s->practice);
    thinker_destroy(co->thinker);
    co->thinker = thinker_start(&question, threads);
    co->asked_at = s->practice.table.state.match.move;
    co->has_hint = false;
    s->notice[0] = '\0';
}

static bool shows_fan(const practice_screen *s) {
    return s->coach.shows_fan && stage_of(&s->practice.table) == STAGE_MY_SHOT &&
           !s->arranging.is_active && !s->play.review.is_active &&
           !aiming_is_moving_ball(&s->play.aiming);
}

void run_coach(practice_screen *s, gui *g) {
    coach *co = &s->coach;
    const play_table *table = &s->practice.table;
    const bool is_stale = co->asked_at != table->state.match.move || !play_may_act(table);
    const thought state =
        co->thinker && !is_stale ? thinker_step(co->thinker, &co->hint) : THOUGHT_FAILED;
    if (state != THOUGHT_PENDING) {
        thinker_destroy(co->thinker);
        co->thinker = NULL;
    }
    g->is_busy |= state == THOUGHT_PENDING;
    co->has_hint = state == THOUGHT_READY || (co->has_hint && !is_stale);
    if (state == THOUGHT_READY && stage_of(table) == STAGE_MY_SHOT) {
        aiming_adopt(&s->play.aiming, &co->hint.shot, g->pointer);
        co->is_fan_fresh = false;
    }
    /* Once for a frame, however many times the pointer has moved in it. */
    if (shows_fan(s) && (!co->is_fan_fresh || s->play.has_new_aim) && g->input.kind == INPUT_NONE &&
        s->play.aiming.sim) {
        bot_question question = practice_question(&s->practice);
        question.level = *bot_level_numbered(co->fan_level);
        fan_spread(&co->fan, &question, &s->play.aiming.shot, s->play.aiming.sim);
        co->is_fan_fresh = true;
    }
}

/* Where the cue ball stops is a dot for a success, a cross for a foul, and otherwise a ring. */
static void draw_ray(gui *g, const table_view *view, const fan_ray *ray, bool shows_rebound) {
    const colour failure_ink = ray->is_foul ? RAY_FOUL : RAY_LEGAL;
    const colour ink = ray->succeeds ? RAY_GOOD : failure_ink;
    const chalk_vec rest = to_screen(view, ray->cue_ball);
    for (int i = 1; i < ray->point_count && (i == 1 || shows_rebound); i++) {
        draw_line(&g->canvas, to_screen(view, ray->points[i - 1]), to_screen(view, ray->points[i]),
                  1, faded(ink, i == 1 ? 0.22 : 0.12));
    }
    if (ray->is_cue_ball_up && ray->succeeds) {
        draw_disc(&g->canvas, rest, 1.6, faded(ink, 0.8));
    } else if (ray->is_cue_ball_up && ray->is_foul) {
        draw_cross(g, rest, 2.2, faded(ink, 0.6));
    } else if (ray->is_cue_ball_up) {
        draw_ring(&g->canvas, rest, 2, 0.8, faded(ink, 0.6));
    }
}

/* The successes go on top. */
void draw_fan(const practice_screen *s, gui *g) {
    for (int i = 0; shows_fan(s) && i < 2 * FAN_STROKES; i++) {
        const fan_ray *ray = &s->coach.fan.rays[i % FAN_STROKES];
        if (ray->succeeds == (i >= FAN_STROKES)) {
            draw_ray(g, &s->play.view, ray, i % RAYS_PER_REBOUND == 0);
        }
    }
}

static void say_hint(prompt *p, const practice_screen *s, bool is_for_fingers) {
    const bot_answer *hint = &s->coach.hint;
    const practice_step *step = practice_now(&s->practice);
    char call[NOTICE_SIZE];
    describe_call(call, sizeof call, &s->play.view, hint->shot.call);
    p->headline_tone = TONE_NEWS;
    if (step->match.position.choice_count > 0) {
        prompt_say(p, "Hint: \"%s\"", chalk_choice_label(hint->choice));
    } else if (hint->is_safety && !step->match.position.is_break) {
        prompt_say(p, "Hint, %.0f%% legal: %s", 100 * hint->chance,
                   hint->shot.call.kind == CHALK_CALL_PUSH_OUT ? call : "a safety");
    } else {
        prompt_say(p, "Hint, %.0f%%%s: %s", 100 * hint->chance, hint->is_safety ? " legal" : "",
                   chalk_call_names_a_ball(hint->shot.call.kind) ? call : "this shot");
    }
    if (step->match.position.choice_count == 0) {
        prompt_hint(p, "That is a professional's chance%s",
                    is_for_fingers ? "" : "  ·  A right click frees the aim");
    }
}

static bool is_same_stroke(chalk_stroke a, chalk_stroke b) {
    return fabs(a.angle - b.angle) < 1e-9 && a.speed == b.speed &&
           chalk_distance(a.tip, b.tip) == 0 && a.elevation == b.elevation;
}

void prompt_coach(prompt *p, const practice_screen *s, bool is_for_fingers) {
    const coach *co = &s->coach;
    if (co->thinker) {
        prompt_say(p, "Thinking…");
    } else if (co->has_hint && (stage_of(&s->practice.table) == STAGE_MY_CHOICE ||
                                is_same_stroke(co->hint.shot.stroke, s->play.aiming.shot.stroke))) {
        say_hint(p, s, is_for_fingers);
    }
    if (shows_fan(s) && !s->play.aiming.remark) {
        prompt_hint(p, "Fan of %s: %.0f%% succeed (green), %.0f%% foul (red)",
                    bot_level_numbered(co->fan_level)->name,
                    100.0 * co->fan.success_count / FAN_STROKES,
                    100.0 * co->fan.foul_count / FAN_STROKES);
        p->hint_tone = TONE_NOTICE;
    }
}
