/* The words under the table: the last ruling, and what is wanted next. */
#include "ui/game/parts.h"

#include "rules/placement.h"
#include "text/text.h"
#include "ui/menu/form.h"

#define CHAT_SHOWN_S 12.0

typedef struct {
    char headline[2 * NOTICE_SIZE];
    const char *hint;
    char long_hint[2 * NOTICE_SIZE]; /* room for one that has to be put together */
    colour headline_ink, hint_ink;
} prompt;

CHALK_PRINTF(2, 3) static void say(prompt *p, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(p->headline, sizeof p->headline, format, values);
    va_end(values);
}

static void warn(prompt *p, const char *warning) {
    if (warning && *warning) {
        p->hint = warning;
        p->hint_ink = INK_WARNING;
    }
}

/* Such as "the 3 in the top right pocket". */
static void describe_call(char *text, size_t size, const chalk_game *game, chalk_call call) {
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
    if (words.reason[0] && p->hint_ink != INK_WARNING) {
        chalk_text_format(p->long_hint, sizeof p->long_hint, "%s", words.reason);
        p->hint = p->long_hint;
        p->hint_ink = INK_FROST;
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
        return "Drag the cue ball behind the string  ·  Pull back and release, or Enter";
    }
    if (a->position.in_hand == CHALK_IN_HAND_IN_D) {
        return "Drag the cue ball within the D  ·  Pull back and release, or Enter";
    }
    if (a->position.in_hand == CHALK_IN_HAND_ANYWHERE) {
        return "Drag the cue ball anywhere  ·  Pull back and release, or Enter";
    }
    if (a->game->calling(&a->position).balls) {
        return "Pull back and release, or Enter  ·  Click to change the call";
    }
    return "Pull back and release, or Enter  ·  Right click locks the aim";
}

static void prompt_my_shot(prompt *p, const aiming *a) {
    if (aiming_is_moving_ball(a)) {
        say(p, "Place the cue ball");
        p->hint = a->mode == AIM_DRAGGING_BALL
                      ? "Release to put it down"
                      : "Arrows move it, Shift for fine steps  ·  Enter puts it down";
        warn(p, chalk_placement_fault(a->game, &a->position, a->held_ball));
        return;
    }
    char call[NOTICE_SIZE];
    describe_call(call, sizeof call, a->game, a->shot.call);
    if (a->shot.call.kind == CHALK_CALL_NOTHING) {
        say(p, "Your %s%s", a->position.is_break ? "break" : "shot",
            a->position.may_push_out ? ", or you may push out" : "");
    } else {
        say(p, "%s %s",
            a->position.in_hand == CHALK_NOT_IN_HAND ? "Calling" : "Ball in hand, calling", call);
    }
    p->hint = hint_for_aiming(a);
    if (a->aid == AID_NONE || a->shot.call.kind == CHALK_CALL_PUSH_OUT) {
        warn(p, a->remark);
        return;
    }
    if (a->is_foul) {
        warn(p, "This would be a foul: that ball is not yours to hit first.");
    } else if (!a->guide.hits && a->mode == AIM_PULLING) {
        warn(p, "No ball lies on this path  ·  Esc or a right click cancels");
    } else if (!a->guide.hits) {
        warn(p, "No ball lies on this path  ·  Pull back and release, or Enter");
    }
    warn(p, a->remark);
}

static void prompt_call(prompt *p, const client *c, const chalk_shot *shot, const char *otherwise) {
    const chalk_match *match = &c->state.match;
    const char *name = c->state.players[match->position.turn].name;
    if (shot && shot->call.kind != CHALK_CALL_NOTHING) {
        char call[NOTICE_SIZE];
        describe_call(call, sizeof call, match->game, shot->call);
        say(p, "%s calls %s", name, call);
    } else {
        say(p, "%s %s", name, otherwise);
    }
}

CHALK_PRINTF(2, 3) static void hint(prompt *p, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(p->long_hint, sizeof p->long_hint, format, values);
    va_end(values);
    p->hint = p->long_hint;
}

static void prompt_no_opponent(prompt *p, const game_screen *screen, const client *c) {
    if (screen->invitation[0]) {
        say(p, "Give your friend this address:  %s", screen->invitation);
        p->headline_ink = INK_ACCENT;
        p->hint = "They choose \"Find a game\". On this network, you are already in their list.";
    } else {
        say(p, c->seat == CHALK_NOBODY ? "Waiting for two players" : "Waiting for an opponent");
        hint(p, "The table is called \"%s\".", c->request.table);
    }
}

static void prompt_absence(prompt *p, const client *c) {
    const chalk_seat absent = c->state.players[0].is_present ? CHALK_SECOND_SEAT : CHALK_FIRST_SEAT;
    const double wait = ceil(client_claim_wait(c, absent));
    say(p, "%s has lost the connection", c->state.players[absent].name);
    p->headline_ink = INK_WARNING;
    if (c->seat == CHALK_NOBODY || !chalk_match_is_at_stake(&c->state.match)) {
        p->hint = "Play goes on when they are back.";
    } else if (wait > 0) {
        hint(p, "Play goes on when they are back. You may claim the match in %.0f s.", wait);
    } else {
        p->hint = "You may claim the match now, or go on waiting.";
    }
}

static void prompt_readiness(prompt *p, const client *c, const char *what) {
    if (c->seat == CHALK_NOBODY) {
        hint(p, "Waiting for both players to want %s.", what);
    } else if (!client_opponent(c)->is_present) {
        p->hint = client_opponent(c)->has_seat
                      ? "Your opponent has lost the connection."
                      : "Your opponent has left. Somebody else may sit down.";
    } else if (c->state.players[c->seat].is_ready) {
        p->hint = "Waiting for your opponent to be ready.";
    } else {
        hint(p,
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
        say(p, "You win the %s!", prize);
    } else {
        say(p, "%s wins the %s", c->state.players[winner].name, prize);
    }
    p->headline_ink = INK_ACCENT;
    prompt_readiness(p, c, chalk_match_is_decided(match) ? "a rematch" : "the next one");
}

static void prompt_their_turn(prompt *p, const client *c) {
    const bool is_in_hand = c->state.match.position.in_hand != CHALK_NOT_IN_HAND;
    const char *hand = is_in_hand ? " They have ball in hand." : "";
    if (c->seat == CHALK_NOBODY) {
        hint(p, "You are watching, with a round trip of %.0f ms.%s", 1000 * c->round_trip_s, hand);
    } else {
        hint(p, "It is your opponent's turn.%s Their aid: %s.", hand,
             aid_label(client_opponent(c)->aid));
    }
    warn(p, c->notice);
}

static void fill_prompt(prompt *p, const game_screen *screen, const client *c) {
    const chalk_position *position = &c->state.match.position;
    switch (stage_of(c)) {
    case STAGE_OFFLINE:
        say(p, "Reconnecting… %.0f s", c->clock - c->offline_since);
        p->headline_ink = INK_WARNING;
        hint(p, "%s %s", c->outage,
             c->seat == CHALK_NOBODY ? "" : "Your seat and the table are kept.");
        break;
    case STAGE_ABSENCE:
        prompt_absence(p, c);
        break;
    case STAGE_NOT_READY:
        say(p, "Both players are here");
        prompt_readiness(p, c, "the break");
        break;
    case STAGE_NO_OPPONENT:
        prompt_no_opponent(p, screen, c);
        break;
    case STAGE_MOTION:
        if (c->playback.is_active) {
            prompt_call(p, c, &c->playback.shot, position->is_break ? "breaks" : "shoots");
        }
        p->hint = c->playback.is_active ? "The balls are moving." : "Waiting for the server.";
        break;
    case STAGE_MY_SHOT:
        prompt_my_shot(p, &screen->aiming);
        warn(p, c->notice);
        break;
    case STAGE_MY_CHOICE:
        say(p, "Your choice");
        p->hint = "Click a button, or press its number.";
        warn(p, c->notice);
        break;
    case STAGE_THEIR_SHOT:
        prompt_call(p, c, c->has_opponent_aim ? &c->opponent_aim.shot : NULL,
                    position->is_break ? "is about to break" : "is aiming");
        prompt_their_turn(p, c);
        break;
    case STAGE_THEIR_CHOICE:
        say(p, "%s is choosing how to go on", c->state.players[position->turn].name);
        prompt_their_turn(p, c);
        break;
    case STAGE_RACK_OVER:
        prompt_rack_over(p, c);
        break;
    }
}

void draw_prompt(gui *g, rect area, const game_screen *screen, const client *c) {
    prompt p = {.hint = "", .headline_ink = INK_TEXT, .hint_ink = INK_MUTED};
    fill_prompt(&p, screen, c);
    if (screen->review.is_active) {
        const review *r = &screen->review;
        say(&p, "%.0f times slower:  %+.0f ms", review_slowness(r),
            1000 * (r->playback.time - r->evidence.time));
        hint(&p, "The rings turn gold at the moment of the ruling.  Esc goes back.");
    } else if (stage_of(c) == STAGE_MY_SHOT || stage_of(c) == STAGE_THEIR_SHOT) {
        announce_frozen(&p, &c->state.match);
    }
    const bool is_news = p.headline_ink == INK_ACCENT;
    area = centred_in(area, area.width, 42);
    gui_text(g, cut_top(&area, 23, 0), p.headline,
             (text_style){is_news ? TEXT_LARGE + 2 : TEXT_LARGE, p.headline_ink,
                          is_news ? FONT_BOLD : FONT_REGULAR, ALIGN_CENTRE});
    gui_text(g, area, p.hint, (text_style){TEXT_SMALL, p.hint_ink, FONT_REGULAR, ALIGN_CENTRE});
}

static void draw_pill(gui *g, rect area, const char *text, colour ink) {
    const text_style style = {TEXT_BODY - 1, ink, FONT_REGULAR, ALIGN_CENTRE};
    const rect pill = centred_in(
        area, fmin(gui_text_width(g, text, style) + 3 * SPACING, area.width), area.height);
    draw_box(&g->canvas, pill, area.height / 2, mixed(INK_PANEL, OPAQUE(ink), 0.06));
    gui_text(g, rect_inset(pill, SPACING, 0), text, style);
}

void draw_ruling(gui *g, rect area, const game_screen *screen, const client *c) {
    const chalk_ruling *ruling = &c->state.match.ruling;
    if (screen->read_chat_count != c->chat_count && c->chat_count > 0 &&
        c->clock < c->chat_time + CHAT_SHOWN_S) {
        char text[2 * NOTICE_SIZE];
        spell_chat_line(&c->chat[(c->chat_count - 1) % CLIENT_CHAT_LINES], text, sizeof text);
        draw_pill(g, cut_right(&area, 0.42 * area.width, SPACING), text, INK_ACCENT);
    } else if (c->state.is_unrecorded) {
        draw_pill(g, cut_right(&area, 250, SPACING), "The server cannot save this match",
                  INK_WARNING);
    }
    /* While the next shot runs, the last ruling fades so that it is not taken for this one's. */
    draw_pill(g, area, ruling->reason,
              faded(ruling->foul != CHALK_NO_FOUL ? INK_WARNING : INK_TEXT,
                    c->playback.is_active ? 0.45 : 1));
}
