#include "play/fan.h"

static int first_ball_hit(const chalk_trace *trace, int cue_ball) {
    for (const chalk_event *event = trace->events; event < trace->events + trace->event_count;
         event++) {
        const chalk_leg *pair = &trace->legs[event->first_leg];
        if (event->kind == CHALK_EVENT_BALL || event->kind == CHALK_EVENT_CLUSTER) {
            return (int)pair[(int)pair[0].ball == cue_ball ? 1 : 0].ball;
        }
    }
    return cue_ball;
}

static void follow(fan_ray *ray, const chalk_trace *trace, int ball) {
    for (const chalk_event *event = trace->events; event < trace->events + trace->event_count;
         event++) {
        for (const chalk_leg *leg = &trace->legs[event->first_leg];
             leg < &trace->legs[event->first_leg + event->leg_count]; leg++) {
            const bool is_a_corner = event->kind != CHALK_EVENT_PHASE || leg->phase < CHALK_ROLLING;
            if ((int)leg->ball == ball && is_a_corner && ray->point_count < FAN_POINTS &&
                (ray->point_count == 0 ||
                 chalk_distance(leg->path.position, ray->points[ray->point_count - 1]) > 0)) {
                ray->points[ray->point_count++] = leg->path.position;
            }
        }
    }
}

void fan_spread(fan *f, const bot_question *question, const chalk_shot *shot, chalk_sim *sim) {
    const chalk_game *game = question->game;
    const chalk_position *before = &question->position;
    const int cue_ball = chalk_cue_ball(game, before);
    const bool gives_up_turn =
        shot->call.kind == CHALK_CALL_SAFETY || shot->call.kind == CHALK_CALL_PUSH_OUT;
    chalk_random random = {0};
    f->success_count = f->foul_count = 0;
    for (fan_ray *ray = f->rays; ray < f->rays + FAN_STROKES; ray++) {
        chalk_shot made = *shot;
        made.stroke = bot_waver(&question->level.hand, shot->stroke,
                                chalk_game_table(game)->ball_radius, &random);
        const chalk_trace trace = chalk_shot_run(game, before, &made, sim);
        const chalk_verdict verdict = chalk_judge(game, before, shot->call, &trace);
        const chalk_leg rest = chalk_sim_ball_at(sim, (size_t)cue_ball, trace.time);
        *ray =
            (fan_ray){.succeeds = gives_up_turn ? verdict.ruling.foul == CHALK_NO_FOUL
                                                : bot_succeeds(question, before, &trace, &verdict),
                      .is_foul = verdict.ruling.foul != CHALK_NO_FOUL,
                      .is_cue_ball_up = rest.phase != CHALK_POCKETED,
                      .cue_ball = rest.path.position};
        follow(ray, &trace, first_ball_hit(&trace, cue_ball));
        f->success_count += ray->succeeds;
        f->foul_count += ray->is_foul;
    }
}
