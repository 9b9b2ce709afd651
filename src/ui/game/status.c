/* The words under the table: the last ruling, and what is wanted next. */
#include "ui/game/parts.h"

#include "rules/placement.h"
#include "text/text.h"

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
    if (call.kind == CHALK_CALL_POT && call.ball < game->ball_count) {
        chalk_text_format(text, size, "the %s in the %s pocket", game->balls[call.ball].id,
                          chalk_pocket_label(call.pocket));
    } else {
        chalk_text_format(text, size, "a safety");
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
    if (a->position.in_hand == CHALK_IN_HAND_ANYWHERE) {
        return "Drag the cue ball anywhere  ·  Pull back and release, or Enter";
    }
    return "Pull back and release, or Enter  ·  Click to call  ·  Right click locks the aim";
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
        say(p, a->position.is_break ? "Your break" : "Your shot");
    } else {
        say(p, "%s %s",
            a->position.in_hand == CHALK_NOT_IN_HAND ? "Calling" : "Ball in hand, calling", call);
    }
    p->hint = hint_for_aiming(a);
    if (a->guide.hits && !a->guide.is_legal) {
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

static void prompt_no_opponent(prompt *p, const game_screen *screen, const client *c) {
    const char *name = client_opponent(c)->name;
    if (*name) {
        say(p, "%s has left the table", name);
        chalk_text_format(p->long_hint, sizeof p->long_hint,
                          "The game goes on if they join %s again under the same name.",
                          screen->invitation[0] ? screen->invitation : "this table");
        p->hint = p->long_hint;
    } else if (screen->invitation[0]) {
        say(p, "Give your friend this address:  %s", screen->invitation);
        p->headline_ink = INK_ACCENT;
        p->hint = "They choose \"Join a game\" and type it. The game starts when they arrive.";
    } else {
        say(p, "Waiting for an opponent");
        p->hint = "The game starts when somebody joins this table.";
    }
}

static void prompt_rack_over(prompt *p, const client *c) {
    const chalk_seat winner = c->state.match.position.winner;
    if (winner == c->seat) {
        say(p, "You win the rack!");
    } else {
        say(p, "%s wins the rack", c->state.players[winner].name);
    }
    p->headline_ink = INK_ACCENT;
    if (!client_opponent(c)->is_present) {
        p->hint = "Your opponent has left.";
    } else if (c->state.players[c->seat].wants_rematch) {
        p->hint = "Waiting for your opponent to accept the rematch.";
    } else {
        p->hint = client_opponent(c)->wants_rematch
                      ? "Your opponent wants a rematch: press R to accept."
                      : "Press R to offer a rematch.";
    }
}

static void fill_prompt(prompt *p, const game_screen *screen, const client *c) {
    const chalk_position *position = &c->state.match.position;
    switch (stage_of(c)) {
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
        p->hint = position->in_hand == CHALK_NOT_IN_HAND
                      ? "It is your opponent's turn."
                      : "It is your opponent's turn, with ball in hand.";
        break;
    case STAGE_THEIR_CHOICE:
        say(p, "%s is choosing how to go on", client_opponent(c)->name);
        p->hint = "It is your opponent's turn.";
        break;
    case STAGE_RACK_OVER:
        prompt_rack_over(p, c);
        break;
    }
}

void draw_prompt(gui *g, rect area, text_align align, const game_screen *screen, const client *c) {
    prompt p = {.hint = "", .headline_ink = INK_TEXT, .hint_ink = INK_MUTED};
    fill_prompt(&p, screen, c);
    const bool is_news = p.headline_ink == INK_ACCENT;
    area = centred_in(area, area.width, 42);
    gui_text(g, cut_top(&area, 23, 0), p.headline,
             (text_style){is_news ? TEXT_LARGE + 2 : TEXT_LARGE, p.headline_ink,
                          is_news ? FONT_BOLD : FONT_REGULAR, align});
    gui_text(g, area, p.hint, (text_style){TEXT_SMALL, p.hint_ink, FONT_REGULAR, align});
}

void draw_ruling(gui *g, rect area, const client *c) {
    const chalk_ruling *ruling = &c->state.match.ruling;
    const bool is_foul = ruling->foul != CHALK_NO_FOUL;
    /* While the next shot runs, the last ruling fades so that it is not taken for this one's. */
    const double strength = c->playback.is_active ? 0.45 : 1;
    const text_style style = {TEXT_BODY - 1, faded(is_foul ? INK_WARNING : INK_TEXT, strength),
                              FONT_REGULAR, ALIGN_CENTRE};
    const double width = fmin(gui_text_width(g, ruling->reason, style) + 3 * SPACING, area.width);
    const rect pill = centred_in(area, width, area.height);
    draw_box(&g->canvas, pill, area.height / 2,
             is_foul ? mixed(INK_PANEL, INK_WARNING, 0.1) : INK_PANEL);
    gui_text(g, rect_inset(pill, SPACING, 0), ruling->reason, style);
}
