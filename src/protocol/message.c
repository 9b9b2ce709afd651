#include "protocol/message.h"

#include "protocol/wire.h"
#include "text/text.h"

#include <string.h>

#define MAGIC UINT32_C(0x43484C4B) /* "CHLK" */

/* Motion is only drawn, so it travels rounded to these. Positions at rest are exact. */
#define TIME_UNIT_S 1e-6
#define PATH_UNIT 1e-5 /* m, m/s and m/s² */
#define SPIN_UNIT_RAD_PER_S 0.05

enum {
    LAST_POCKET = 5,
    GAME_NAME_SIZE = 32,
    PHASE_SHIFT = 5
};

static void code_vec(wire *w, chalk_vec *v) {
    v->x = wire_double(w, v->x);
    v->y = wire_double(w, v->y);
}

static void code_rounded_vec(wire *w, chalk_vec *v) {
    v->x = wire_scaled(w, v->x, PATH_UNIT);
    v->y = wire_scaled(w, v->y, PATH_UNIT);
}

static chalk_seat code_seat(wire *w, chalk_seat seat, chalk_seat most) {
    return (chalk_seat)wire_small(w, (int)seat, (int)most);
}

static chalk_choice code_choice(wire *w, chalk_choice choice) {
    return (chalk_choice)wire_small(w, (int)choice, CHALK_CHOICE_OPPONENT_REBREAKS);
}

static void code_shot(wire *w, chalk_shot *shot) {
    code_vec(w, &shot->from);
    shot->stroke.angle = wire_double(w, shot->stroke.angle);
    shot->stroke.speed = wire_double(w, shot->stroke.speed);
    code_vec(w, &shot->stroke.tip);
    shot->stroke.elevation = wire_double(w, shot->stroke.elevation);
    shot->call.kind = (chalk_call_kind)wire_small(w, (int)shot->call.kind, CHALK_CALL_SAFETY);
    shot->call.ball = wire_small(w, shot->call.ball, CHALK_MAX_BALLS - 1);
    shot->call.pocket = wire_small(w, shot->call.pocket, LAST_POCKET);
}

static void code_hello(wire *w, message *m) {
    w->failed |= wire_u32(w, MAGIC) != MAGIC;
    m->hello.version = (uint16_t)wire_unsigned(w, m->hello.version, 2);
    if (m->hello.version == PROTOCOL_VERSION) {
        wire_text(w, m->hello.name, sizeof m->hello.name);
        wire_text(w, m->hello.table, sizeof m->hello.table);
    }
}

static void code_position(wire *w, chalk_position *p, int ball_count) {
    p->turn = code_seat(w, p->turn, CHALK_NOBODY);
    p->winner = code_seat(w, p->winner, CHALK_NOBODY);
    w->failed |= (p->turn == CHALK_NOBODY) == (p->winner == CHALK_NOBODY);
    p->is_break = wire_flag(w, p->is_break);
    p->in_hand = (chalk_in_hand)wire_small(w, (int)p->in_hand, CHALK_IN_HAND_BEHIND_LINE);
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        p->groups[seat] = (chalk_ball_group)wire_small(w, (int)p->groups[seat], CHALK_STRIPES);
    }
    p->choice_count = wire_small(w, p->choice_count, CHALK_MAX_CHOICES);
    for (int i = 0; i < p->choice_count; i++) {
        p->choices[i] = code_choice(w, p->choices[i]);
    }
    p->on_table = wire_u32(w, p->on_table);
    w->failed |= p->on_table >> ball_count != 0;
    for (int ball = 0; ball < ball_count; ball++) {
        if (chalk_has_ball(p->on_table, ball)) {
            code_vec(w, &p->balls[ball]);
        }
    }
}

static void code_state(wire *w, table_state *state) {
    chalk_match *match = &state->match;
    char game[GAME_NAME_SIZE];
    chalk_text_format(game, sizeof game, "%s", match->game ? match->game->name : "");
    wire_text(w, game, sizeof game);
    match->game = chalk_game_named(game);
    if (!match->game) {
        w->failed = true;
        return;
    }
    match->move = wire_u32(w, match->move);
    match->shots = wire_u32(w, match->shots);
    match->breaker = code_seat(w, match->breaker, CHALK_SECOND_SEAT);
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        player_info *player = &state->players[seat];
        wire_text(w, player->name, sizeof player->name);
        player->is_present = wire_flag(w, player->is_present);
        player->wants_rematch = wire_flag(w, player->wants_rematch);
        match->racks[seat] = (int)wire_unsigned(w, (uint64_t)match->racks[seat], 2);
    }
    match->ruling.foul = (chalk_foul)wire_small(w, (int)match->ruling.foul, CHALK_FOUL_BEHIND_LINE);
    wire_text(w, match->ruling.reason, sizeof match->ruling.reason);
    code_position(w, &match->position, match->game->ball_count);
}

/* Times are given from the leg before. A rolling ball's level spin follows from its velocity. */
static void code_leg(wire *w, chalk_leg *leg, double previous_time) {
    const int tag = wire_small(w, (int)(leg->ball | (uint32_t)leg->phase << PHASE_SHIFT),
                               CHALK_POCKETED << PHASE_SHIFT | (CHALK_MAX_BALLS - 1));
    leg->ball = (uint32_t)tag % (1U << PHASE_SHIFT);
    leg->phase = (chalk_phase)(tag >> PHASE_SHIFT);
    w->failed |= leg->ball >= CHALK_MAX_BALLS;
    leg->time = previous_time + wire_scaled(w, leg->time - previous_time, TIME_UNIT_S);
    code_rounded_vec(w, &leg->path.position);
    if (leg->phase == CHALK_STILL || leg->phase == CHALK_POCKETED) {
        return;
    }
    code_rounded_vec(w, &leg->path.velocity);
    code_rounded_vec(w, &leg->path.acceleration);
    if (leg->phase != CHALK_ROLLING) {
        leg->spin.x = wire_scaled(w, leg->spin.x, SPIN_UNIT_RAD_PER_S);
        leg->spin.y = wire_scaled(w, leg->spin.y, SPIN_UNIT_RAD_PER_S);
    }
    leg->spin.z = wire_scaled(w, leg->spin.z, SPIN_UNIT_RAD_PER_S);
}

static void code_motion(wire *w, motion_batch *motion) {
    motion->until = wire_scaled(w, motion->until, TIME_UNIT_S);
    motion->is_last = wire_flag(w, motion->is_last);
    motion->leg_count = wire_small(w, motion->leg_count, MESSAGE_MAX_LEGS);
    for (int i = 0; i < motion->leg_count; i++) {
        code_leg(w, &motion->legs[i], i > 0 ? motion->legs[i - 1].time : 0);
    }
}

static void code_message(wire *w, message *m) {
    m->type = (message_type)wire_small(w, (int)m->type, UINT8_MAX);
    switch (m->type) {
    case MESSAGE_HELLO:
        code_hello(w, m);
        break;
    case MESSAGE_SHOOT:
        m->move = wire_u32(w, m->move);
        code_shot(w, &m->shoot);
        break;
    case MESSAGE_CHOOSE:
        m->move = wire_u32(w, m->move);
        m->choose = code_choice(w, m->choose);
        break;
    case MESSAGE_REMATCH:
        m->move = wire_u32(w, m->move);
        break;
    case MESSAGE_AIM:
        m->move = wire_u32(w, m->move);
        code_shot(w, &m->aim.shot);
        m->aim.is_pulling = wire_flag(w, m->aim.is_pulling);
        break;
    case MESSAGE_REFUSED:
    case MESSAGE_REJECTED:
        wire_text(w, m->notice, sizeof m->notice);
        break;
    case MESSAGE_WELCOME:
        m->welcome.seat = code_seat(w, m->welcome.seat, CHALK_SECOND_SEAT);
        m->welcome.speed = wire_double(w, m->welcome.speed);
        w->failed |= m->welcome.speed <= 0;
        break;
    case MESSAGE_STATE:
        code_state(w, &m->state);
        break;
    case MESSAGE_SHOT:
        m->move = wire_u32(w, m->move);
        code_shot(w, &m->shot.shot);
        m->shot.elapsed = wire_scaled(w, m->shot.elapsed, TIME_UNIT_S);
        break;
    case MESSAGE_MOTION:
        code_motion(w, &m->motion);
        break;
    }
}

size_t message_encode(const message *m, uint8_t bytes[MESSAGE_MAX_BYTES]) {
    message copy = *m;
    wire w = {.size = MESSAGE_MAX_BYTES};
    w.out = bytes;
    code_message(&w, &copy);
    return w.failed ? 0 : w.used;
}

bool message_decode(message *m, const uint8_t *bytes, size_t size) {
    memset(m, 0, sizeof *m);
    wire w = {.in = bytes, .size = size};
    code_message(&w, m);
    return !w.failed;
}

const char *name_fault(const char *name) {
    if (name[strspn(name, " ")] == '\0') {
        return "is empty";
    }
    if (strlen(name) >= NAME_SIZE) {
        return "is longer than 64 bytes";
    }
    return chalk_text_is_plain(name) ? NULL : "has control characters, or is not UTF-8";
}
