/* What to tell the player at each stage of a match. */
#include "screens/game/parts.h"

#include "rules/placement.h"
#include "screens/menu/options_form.h"

const char *table_summary(const play_table *table) {
    static const char *const summaries[] = {
        [STAGE_OFFLINE] = "reconnecting",      [STAGE_NO_OPPONENT] = "waiting for an opponent",
        [STAGE_ABSENCE] = "opponent away",     [STAGE_NOT_READY] = "getting ready",
        [STAGE_MOTION] = "balls moving",       [STAGE_MY_SHOT] = "your shot",
        [STAGE_MY_CHOICE] = "your choice",     [STAGE_THEIR_SHOT] = "their shot",
        [STAGE_THEIR_CHOICE] = "their choice", [STAGE_RACK_OVER] = "you lost",
    };
    if (table->seat == CHALK_NOBODY && !play_is_cut_off(table)) {
        return "watching";
    }
    if (stage_of(table) == STAGE_RACK_OVER && !chalk_match_is_decided(&table->state.match)) {
        return "between racks";
    }
    const bool has_won =
        stage_of(table) == STAGE_RACK_OVER && table->state.match.position.winner == table->seat;
    return has_won ? "you won" : summaries[stage_of(table)];
}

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
static void prompt_my_choice(prompt *p, const play_area *play, const chalk_match *match) {
    prompt_say(p, "Your choice");
    prompt_hint(p, "Click one, or press its number  ·  Pointing at one explains it");
    if (play->is_pointing_at_choice && chalk_is_offered(&match->position, play->pointed_choice)) {
        const chalk_verdict result =
            chalk_choose(match->game, &match->position, play->pointed_choice, 0);
        prompt_hint(p, "%s %s%s.", result.ruling.reason,
                    result.next.turn == match->position.turn ? "You shoot" : "They shoot",
                    result.next.in_hand == CHALK_NOT_IN_HAND ? "" : ", with ball in hand");
        p->hint_tone = TONE_NOTICE;
    }
}

static void prompt_call(prompt *p, const play_table *table, const chalk_shot *shot,
                        const char *otherwise) {
    const chalk_match *match = &table->state.match;
    const char *name = table->state.players[match->position.turn].name;
    if (shot && shot->call.kind != CHALK_CALL_NOTHING) {
        char call[NOTICE_SIZE];
        describe_call(call, sizeof call, match->game, shot->call);
        prompt_say(p, "%s calls %s", name, call);
    } else {
        prompt_say(p, "%s %s", name, otherwise);
    }
}

static void prompt_no_opponent(prompt *p, const play_table *table) {
    prompt_say(p,
               table->seat == CHALK_NOBODY ? "Waiting for two players" : "Waiting for an opponent");
    prompt_hint(p, "The table is called \"%s\".", table->name);
}

static void prompt_absence(prompt *p, const play_table *table) {
    const chalk_seat absent =
        table->state.players[0].is_present ? CHALK_SECOND_SEAT : CHALK_FIRST_SEAT;
    const double wait = ceil(play_claim_wait(table, absent));
    prompt_say(p, "%s has lost the connection", table->state.players[absent].name);
    p->headline_tone = TONE_WARNING;
    if (table->seat == CHALK_NOBODY || !chalk_match_is_at_stake(&table->state.match)) {
        prompt_hint(p, "Play goes on when they are back.");
    } else if (wait > 0) {
        prompt_hint(p, "Play goes on when they are back. You may claim the match in %.0f s.", wait);
    } else {
        prompt_hint(p, "You may claim the match now, or go on waiting.");
    }
}

static void prompt_readiness(prompt *p, const play_table *table, const char *what) {
    if (table->seat == CHALK_NOBODY) {
        prompt_hint(p, "Waiting for both players to want %s.", what);
    } else if (!play_opponent(table)->is_present) {
        prompt_hint(p, "%s",
                    play_opponent(table)->has_seat
                        ? "Your opponent has lost the connection."
                        : "Your opponent has left. Somebody else may sit down.");
    } else if (table->state.players[table->seat].is_ready) {
        prompt_hint(p, "Waiting for your opponent to be ready.");
    } else {
        prompt_hint(p,
                    play_opponent(table)->is_ready ? "Your opponent is ready for %s: press R."
                                                   : "Press R when you are ready for %s.",
                    what);
    }
}

static void prompt_rack_over(prompt *p, const play_table *table) {
    const chalk_match *match = &table->state.match;
    const chalk_seat winner = match->position.winner;
    const char *prize = match->winner == CHALK_NOBODY ? match->game->rack_name : "match";
    if (winner == table->seat) {
        prompt_say(p, "You win the %s!", prize);
    } else {
        prompt_say(p, "%s wins the %s", table->state.players[winner].name, prize);
    }
    p->headline_tone = TONE_NEWS;
    prompt_readiness(p, table, chalk_match_is_decided(match) ? "a rematch" : "the next one");
}

static void prompt_their_turn(prompt *p, const play_table *table) {
    const bool is_in_hand = table->state.match.position.in_hand != CHALK_NOT_IN_HAND;
    const char *hand = is_in_hand ? " They have ball in hand." : "";
    const char *aid = aid_label(table->state.players[table->state.match.position.turn].aid);
    if (table->seat == CHALK_NOBODY) {
        const double round_trip_s = table->link ? table->link->round_trip_s : 0;
        prompt_hint(p, "You are watching (%.0f ms).%s Their aid: %s.", 1000 * round_trip_s, hand,
                    aid);
    } else {
        prompt_hint(p, "It is your opponent's turn.%s Their aid: %s.", hand, aid);
    }
    prompt_warn(p, table->notice);
}

static void fill_prompt(prompt *p, const play_area *play, const play_table *table) {
    const chalk_position *position = &table->state.match.position;
    switch (stage_of(table)) {
    case STAGE_OFFLINE:
        prompt_say(p, "Reconnecting… %.0f s", table->clock - table->link->down_since);
        p->headline_tone = TONE_WARNING;
        prompt_hint(p, "%s %s", table->link->outage,
                    table->seat == CHALK_NOBODY ? "" : "Your seat and the table are kept.");
        break;
    case STAGE_ABSENCE:
        prompt_absence(p, table);
        break;
    case STAGE_NOT_READY:
        prompt_say(p, "Both players are here");
        prompt_readiness(p, table, "the break");
        break;
    case STAGE_NO_OPPONENT:
        prompt_no_opponent(p, table);
        break;
    case STAGE_MOTION:
        if (table->playback.is_active) {
            prompt_call(p, table, &table->playback.shot, position->is_break ? "breaks" : "shoots");
        }
        prompt_hint(p, "%s",
                    table->playback.is_active ? "The balls are moving."
                                              : "Waiting for the server.");
        break;
    case STAGE_MY_SHOT:
        prompt_my_shot(p, &play->aiming);
        prompt_warn(p, table->notice);
        break;
    case STAGE_MY_CHOICE:
        prompt_my_choice(p, play, &table->state.match);
        prompt_warn(p, table->notice);
        break;
    case STAGE_THEIR_SHOT:
        prompt_call(p, table, table->has_opponent_aim ? &table->opponent_aim.shot : NULL,
                    position->is_break ? "is about to break" : "is aiming");
        prompt_their_turn(p, table);
        break;
    case STAGE_THEIR_CHOICE:
        prompt_say(p, "%s is choosing how to go on", table->state.players[position->turn].name);
        prompt_their_turn(p, table);
        break;
    case STAGE_RACK_OVER:
        prompt_rack_over(p, table);
        break;
    }
}

void prompt_for_match(prompt *p, const play_area *play, const play_table *table) {
    *p = (prompt){0};
    fill_prompt(p, play, table);
    if (play->review.is_active) {
        const review *r = &play->review;
        prompt_say(p, "%.0f times slower:  %+.0f ms", review_slowness(r),
                   1000 * (r->playback.time - r->evidence.time));
        prompt_hint(p, "The rings turn gold at the moment of the ruling.  Esc goes back.");
    } else if (stage_of(table) == STAGE_MY_SHOT || stage_of(table) == STAGE_THEIR_SHOT) {
        announce_frozen(p, &table->state.match);
    }
}
