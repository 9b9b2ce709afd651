/* What to tell the player at each stage of a match. */
#include "ui/game/parts.h"

#include "rules/placement.h"
#include "ui/menu/form.h"

void describe_call(char *text, size_t size, const chalk_game *game, chalk_call call) {
    if (!chalk_call_names_a_ball(call.kind) || call.ball >= game->ball_count) {
        chalk_text_format(text, size, call.kind == CHALK_CALL_PUSH_OUT ? "a push out" : "a safety");
    } else if (call.kind == CHALK_CALL_BALL) {
        chalk_text_format(text, size, "%s", game->balls[call.ball].name);
    } else {
        chalk_text_format(text, size, "%s in the %s pocket", game->balls[call.ball].name,
                          chalk_pocket_label(call.pocket));
    }
}

static void announce_frozen(prompt *p, const chalk_match *match) {
    const chalk_frozen frozen = chalk_frozen_in(match->game, &match->position);
    chalk_ruling words = {0};
    if (frozen.to_cue_ball) {
        chalk_explain(&words, "the cue ball is touching ");
        chalk_explain_balls(&words, match->game, frozen.to_cue_ball);
        chalk_explain(&words, ". ");
    }
    if (frozen.to_rail) {
        chalk_explain_balls(&words, match->game, frozen.to_rail);
        chalk_explain(&words, " %s frozen to a rail.",
                      chalk_count_balls(frozen.to_rail) > 1 ? "are" : "is");
    }
    if (words.reason[0] && p->hint_tone != TONE_WARNING) {
        prompt_hint(p, "%s", words.reason);
        p->hint_tone = TONE_NOTICE;
    }
}

static const char *hint_for_aiming(const aiming *a) {
    if (a->mode == AIM_PULLING) {
        return "Release to shoot  ·  Esc or a right click cancels";
    }
    if (a->is_locked) {
        return "Aim locked; a right click frees it  ·  Pull back and release, or Enter";
    }
    if (a->position.in_hand == CHALK_IN_HAND_BEHIND_LINE) {
        return "Drag the cue ball behind the string, or H  ·  Pull back and release, or Enter";
    }
    if (a->position.in_hand == CHALK_IN_HAND_IN_D) {
        return "Drag the cue ball within the D, or H  ·  Pull back and release, or Enter";
    }
    if (a->position.in_hand == CHALK_IN_HAND_ANYWHERE) {
        return "Drag the cue ball anywhere, or H  ·  Pull back and release, or Enter";
    }
    if (a->game->calling(&a->position).balls) {
        return "Pull back and release, or Enter  ·  Click to change the call";
    }
    return "Pull back and release, or Enter  ·  Right click locks the aim";
}

static void prompt_my_shot(prompt *p, const aiming *a) {
    if (aiming_is_moving_ball(a)) {
        prompt_say(p, "Place the cue ball");
        prompt_hint(p, "%s",
                    a->mode == AIM_DRAGGING_BALL
                        ? "Release to put it down"
                        : "Arrows move it, Shift for fine steps  ·  Enter puts it down");
        prompt_warn(p, chalk_placement_fault(a->game, &a->position, a->held_ball));
        return;
    }
    char call[NOTICE_SIZE];
    describe_call(call, sizeof call, a->game, a->shot.call);
    const bool is_in_hand = a->position.in_hand != CHALK_NOT_IN_HAND;
    if (a->shot.call.kind == CHALK_CALL_NOTHING && is_in_hand && !a->position.is_break) {
        prompt_say(p, "Your shot, with ball in hand");
    } else if (a->shot.call.kind == CHALK_CALL_NOTHING) {
        prompt_say(p, "Your %s%s", a->position.is_break ? "break" : "shot",
                   a->position.may_push_out ? ", or you may push out" : "");
    } else {
        prompt_say(p, "%s %s", is_in_hand ? "Ball in hand, calling" : "Calling", call);
    }
    prompt_hint(p, "%s", hint_for_aiming(a));
    if (a->aid == AID_NONE || a->shot.call.kind == CHALK_CALL_PUSH_OUT) {
        prompt_warn(p, a->remark);
        return;
    }
    if (a->is_foul) {
        prompt_warn(p, "This would be a foul: that ball is not yours to hit first.");
    } else if (!a->guide.hits && a->mode == AIM_PULLING) {
        prompt_warn(p, "This stroke reaches no ball  ·  Esc or a right click cancels");
    } else if (!a->guide.hits) {
        prompt_warn(p, "This stroke reaches no ball  ·  Pull back and release, or Enter");
    }
    prompt_warn(p, a->remark);
}

/* The referee's own words for what would follow explain a choice. */
static void prompt_my_choice(prompt *p, const game_screen *screen, const chalk_match *match) {
    prompt_say(p, "Your choice");
    prompt_hint(p, "Click one, or press its number  ·  Pointing at one explains it");
    if (screen->is_pointing_at_choice &&
        chalk_is_offered(&match->position, screen->pointed_choice)) {
        const chalk_verdict result =
            chalk_choose(match->game, &match->position, screen->pointed_choice, 0);
        prompt_hint(p, "%s %s%s.", result.ruling.reason,
                    result.next.turn == match->position.turn ? "You shoot" : "They shoot",
                    result.next.in_hand == CHALK_NOT_IN_HAND ? "" : ", with ball in hand");
        p->hint_tone = TONE_NOTICE;
    }
}

static void prompt_call(prompt *p, const client *c, const chalk_shot *shot, const char *otherwise) {
    const chalk_match *match = &c->state.match;
    const char *name = c->state.players[match->position.turn].name;
    if (shot && shot->call.kind != CHALK_CALL_NOTHING) {
        char call[NOTICE_SIZE];
        describe_call(call, sizeof call, match->game, shot->call);
        prompt_say(p, "%s calls %s", name, call);
    } else {
        prompt_say(p, "%s %s", name, otherwise);
    }
}

static void prompt_no_opponent(prompt *p, const game_screen *screen, const client *c) {
    if (screen->invitation[0]) {
        prompt_say(p, "Give your friend this address:  %s", screen->invitation);
        p->headline_tone = TONE_NEWS;
        prompt_hint(p,
                    "They choose \"Find a game\". On this network, you are already in their list.");
    } else {
        prompt_say(p,
                   c->seat == CHALK_NOBODY ? "Waiting for two players" : "Waiting for an opponent");
        prompt_hint(p, "The table is called \"%s\".", c->request.table);
    }
}

static void prompt_absence(prompt *p, const client *c) {
    const chalk_seat absent = c->state.players[0].is_present ? CHALK_SECOND_SEAT : CHALK_FIRST_SEAT;
    const double wait = ceil(client_claim_wait(c, absent));
    prompt_say(p, "%s has lost the connection", c->state.players[absent].name);
    p->headline_tone = TONE_WARNING;
    if (c->seat == CHALK_NOBODY || !chalk_match_is_at_stake(&c->state.match)) {
        prompt_hint(p, "Play goes on when they are back.");
    } else if (wait > 0) {
        prompt_hint(p, "Play goes on when they are back. You may claim the match in %.0f s.", wait);
    } else {
        prompt_hint(p, "You may claim the match now, or go on waiting.");
    }
}

static void prompt_readiness(prompt *p, const client *c, const char *what) {
    if (c->seat == CHALK_NOBODY) {
        prompt_hint(p, "Waiting for both players to want %s.", what);
    } else if (!client_opponent(c)->is_present) {
        prompt_hint(p, "%s",
                    client_opponent(c)->has_seat
                        ? "Your opponent has lost the connection."
                        : "Your opponent has left. Somebody else may sit down.");
    } else if (c->state.players[c->seat].is_ready) {
        prompt_hint(p, "Waiting for your opponent to be ready.");
    } else {
        prompt_hint(p,
                    client_opponent(c)->is_ready ? "Your opponent is ready for %s: press R."
                                                 : "Press R when you are ready for %s.",
                    what);
    }
}

static void prompt_rack_over(prompt *p, const client *c) {
    const chalk_match *match = &c->state.match;
    const chalk_seat winner = match->position.winner;
    const char *prize = match->winner == CHALK_NOBODY ? match->game->rack_name : "match";
    if (winner == c->seat) {
        prompt_say(p, "You win the %s!", prize);
    } else {
        prompt_say(p, "%s wins the %s", c->state.players[winner].name, prize);
    }
    p->headline_tone = TONE_NEWS;
    prompt_readiness(p, c, chalk_match_is_decided(match) ? "a rematch" : "the next one");
}

static void prompt_their_turn(prompt *p, const client *c) {
    const bool is_in_hand = c->state.match.position.in_hand != CHALK_NOT_IN_HAND;
    const char *hand = is_in_hand ? " They have ball in hand." : "";
    const char *aid = aid_label(c->state.players[c->state.match.position.turn].aid);
    if (c->seat == CHALK_NOBODY) {
        prompt_hint(p, "You are watching (%.0f ms).%s Their aid: %s.", 1000 * c->round_trip_s, hand,
                    aid);
    } else {
        prompt_hint(p, "It is your opponent's turn.%s Their aid: %s.", hand, aid);
    }
    prompt_warn(p, c->notice);
}

static void fill_prompt(prompt *p, const game_screen *screen, const client *c) {
    const chalk_position *position = &c->state.match.position;
    switch (stage_of(c)) {
    case STAGE_OFFLINE:
        prompt_say(p, "Reconnecting… %.0f s", c->clock - c->offline_since);
        p->headline_tone = TONE_WARNING;
        prompt_hint(p, "%s %s", c->outage,
                    c->seat == CHALK_NOBODY ? "" : "Your seat and the table are kept.");
        break;
    case STAGE_ABSENCE:
        prompt_absence(p, c);
        break;
    case STAGE_NOT_READY:
        prompt_say(p, "Both players are here");
        prompt_readiness(p, c, "the break");
        break;
    case STAGE_NO_OPPONENT:
        prompt_no_opponent(p, screen, c);
        break;
    case STAGE_MOTION:
        if (c->playback.is_active) {
            prompt_call(p, c, &c->playback.shot, position->is_break ? "breaks" : "shoots");
        }
        prompt_hint(p, "%s",
                    c->playback.is_active ? "The balls are moving." : "Waiting for the server.");
        break;
    case STAGE_MY_SHOT:
        prompt_my_shot(p, &screen->aiming);
        prompt_warn(p, c->notice);
        break;
    case STAGE_MY_CHOICE:
        prompt_my_choice(p, screen, &c->state.match);
        prompt_warn(p, c->notice);
        break;
    case STAGE_THEIR_SHOT:
        prompt_call(p, c, c->has_opponent_aim ? &c->opponent_aim.shot : NULL,
                    position->is_break ? "is about to break" : "is aiming");
        prompt_their_turn(p, c);
        break;
    case STAGE_THEIR_CHOICE:
        prompt_say(p, "%s is choosing how to go on", c->state.players[position->turn].name);
        prompt_their_turn(p, c);
        break;
    case STAGE_RACK_OVER:
        prompt_rack_over(p, c);
        break;
    }
}

void prompt_for_match(prompt *p, const game_screen *screen, const client *c) {
    *p = (prompt){0};
    fill_prompt(p, screen, c);
    if (screen->review.is_active) {
        const review *r = &screen->review;
        prompt_say(p, "%.0f times slower:  %+.0f ms", review_slowness(r),
                   1000 * (r->playback.time - r->evidence.time));
        prompt_hint(p, "The rings turn gold at the moment of the ruling.  Esc goes back.");
    } else if (stage_of(c) == STAGE_MY_SHOT || stage_of(c) == STAGE_THEIR_SHOT) {
        announce_frozen(p, &c->state.match);
    }
}
