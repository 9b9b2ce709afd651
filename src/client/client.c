#include "client/client.h"

#include "text/text.h"

/* The opponent's cue moves this often. */
#define AIM_INTERVAL_S (1.0 / 30)

/* A server that never stops sending must not stop the window. */
enum {
    MOST_FILLS_PER_STEP = 16
};

void client_open(client *c, byte_link link, const char *name, const char *table, double now) {
    *c = (client){
        .seat = CHALK_NOBODY, .speed = 1, .clock = now, .hello_deadline = now + CLIENT_HANDSHAKE_S};
    channel_open(&c->channel, link);
    message m = {.type = MESSAGE_HELLO, .hello = {.version = PROTOCOL_VERSION}};
    chalk_text_format(m.hello.name, sizeof m.hello.name, "%s", name);
    chalk_text_format(m.hello.table, sizeof m.hello.table, "%s", table);
    channel_post(&c->channel, &m);
}

void client_close(client *c) {
    channel_close(&c->channel);
    playback_free(&c->playback);
}

static void end(client *c, const char *why) {
    if (c->status != CLIENT_ENDED) {
        c->status = CLIENT_ENDED;
        chalk_text_format(c->notice, sizeof c->notice, "%s", why);
    }
}

static void show_next_match(client *c) {
    if (!c->has_next_match) {
        return;
    }
    c->state.match = c->next_match;
    c->has_next_match = false;
    c->has_opponent_aim = false;
    c->is_aim_unsent = false;
    c->awaits_answer = false;
    if (c->status != CLIENT_ENDED) {
        c->notice[0] = '\0';
    }
    playback_rest(&c->playback, chalk_game_table(c->state.match.game), &c->state.match.position);
}

static void receive_state(client *c, const table_state *state) {
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        c->state.players[seat] = state->players[seat];
    }
    if (c->status == CLIENT_JOINING || state->match.move != c->state.match.move) {
        c->next_match = state->match;
        c->has_next_match = true;
        c->status = CLIENT_SEATED;
        /* A shot that the server dropped half-way will never finish. */
        if (!c->playback.is_complete || playback_is_finished(&c->playback)) {
            show_next_match(c);
        }
    }
}

static void receive_while_seated(client *c, const message *m) {
    if (m->type == MESSAGE_SHOT) {
        show_next_match(c);
        c->has_last_shot = true;
        c->before_last_shot = c->state.match.position;
        playback_begin(&c->playback, &m->shot.shot, m->shot.elapsed);
    } else if (m->type == MESSAGE_MOTION && c->playback.is_active) {
        playback_receive(&c->playback, &m->motion);
    } else if (m->type == MESSAGE_AIM && m->move == c->state.match.move) {
        const chalk_match *match = &c->state.match;
        c->has_opponent_aim = !chalk_shot_fault(match->game, &match->position, &m->aim.shot);
        c->opponent_aim = m->aim;
    } else if (m->type == MESSAGE_REJECTED) {
        c->awaits_answer = false;
        chalk_text_format(c->notice, sizeof c->notice, "%s", m->notice);
    }
}

static void receive(client *c, const message *m) {
    if (m->type == MESSAGE_REFUSED) {
        end(c, m->notice);
    } else if (m->type == MESSAGE_WELCOME) {
        c->seat = m->welcome.seat;
        c->speed = m->welcome.speed;
    } else if (m->type == MESSAGE_STATE && c->seat != CHALK_NOBODY) {
        receive_state(c, &m->state);
    } else if (c->status == CLIENT_SEATED) {
        receive_while_seated(c, m);
    }
}

static void check_connection(client *c) {
    const bool is_joining = c->status == CLIENT_JOINING;
    if (c->channel.status == CHANNEL_GARBLED) {
        end(c, is_joining ? "Something answered there, but it is not a chalkline server."
                          : "The server sent a malformed message.");
    } else if (c->channel.status != CHANNEL_OPEN) {
        end(c, is_joining ? "The connection was closed before any answer came."
                          : "The connection to the server was lost.");
    } else if (is_joining && c->clock >= c->hello_deadline) {
        end(c, "The connection opened, but no answer came. Is that a chalkline server?");
    }
}

static void post_command(client *c, message *m) {
    m->move = c->state.match.move;
    channel_post(&c->channel, m);
    channel_flush(&c->channel);
}

void client_step(client *c, double now) {
    playback_advance(&c->playback, (now - c->clock) * c->speed);
    c->clock = now;

    message m;
    for (int i = 0; i < MOST_FILLS_PER_STEP && channel_fill(&c->channel); i++) {
        while (c->status != CLIENT_ENDED && channel_take(&c->channel, &m)) {
            receive(c, &m);
        }
    }
    playback_advance(&c->playback, 0); /* takes in the legs that were already due */
    if (playback_is_finished(&c->playback)) {
        show_next_match(c);
    }
    check_connection(c);

    if (c->is_aim_unsent && now >= c->next_aim_time && client_may_act(c)) {
        post_command(c, &(message){.type = MESSAGE_AIM, .aim = c->aim});
        c->is_aim_unsent = false;
        c->next_aim_time = now + AIM_INTERVAL_S;
    }
    channel_flush(&c->channel);
}

const player_info *client_opponent(const client *c) {
    return &c->state.players[chalk_other_seat(c->seat)];
}

bool client_may_act(const client *c) {
    return c->status == CLIENT_SEATED && c->state.match.position.turn == c->seat &&
           client_opponent(c)->is_present && !c->playback.is_active && !c->awaits_answer;
}

void client_aim(client *c, const cue_aim *aim) {
    c->aim = *aim;
    c->is_aim_unsent = true;
}

void client_shoot(client *c, const chalk_shot *shot) {
    c->awaits_answer = true;
    post_command(c, &(message){.type = MESSAGE_SHOOT, .shoot = *shot});
}

void client_choose(client *c, chalk_choice choice) {
    c->awaits_answer = true;
    post_command(c, &(message){.type = MESSAGE_CHOOSE, .choose = choice});
}

void client_ask_for_rematch(client *c) {
    post_command(c, &(message){.type = MESSAGE_REMATCH});
}
