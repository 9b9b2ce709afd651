/* What a client can ask of the server, and when. */
#include "client/client.h"

#include "text/text.h"

/* A claim waits this much longer than it must, for the two clocks to differ by. */
#define CLAIM_MARGIN_S 0.1

void client_join(client *c, const join_request *request) {
    c->request = *request;
    c->has_request = true;
    c->is_welcomed = false;
    c->notice[0] = '\0';
    c->chat_count = 0;
    c->status = CLIENT_JOINING;
    client_post(c, &(message){.type = MESSAGE_JOIN, .join = *request});
}

void client_turn_page(client *c, int first) {
    c->lobby_first = first;
    c->next_listing = c->clock;
}

void client_leave(client *c) {
    client_post(c, &(message){.type = MESSAGE_LEAVE});
    if (c->status != CLIENT_ENDED) {
        c->status = CLIENT_IN_LOBBY;
        c->notice[0] = '\0';
    }
    c->has_request = c->has_next_match = c->awaits_answer = false;
    client_turn_page(c, 0);
}

const player_info *client_opponent(const client *c) {
    return &c->state.players[chalk_other_seat(c->seat)];
}

static bool is_seated(const client *c) {
    return c->status == CLIENT_AT_TABLE && c->is_online && c->seat != CHALK_NOBODY;
}

bool client_may_act(const client *c) {
    return is_seated(c) && c->state.has_begun && c->state.match.position.turn == c->seat &&
           client_opponent(c)->is_present && !c->state.is_moving && !c->playback.is_active &&
           !c->awaits_answer;
}

double client_clock_left(const client *c) {
    const bool runs = c->is_online && table_clock_runs(&c->state);
    return fmax(c->state.clock_left_s - (runs ? c->clock - c->state_time : 0), 0);
}

double client_claim_wait(const client *c, chalk_seat absent) {
    return fmax(CLAIM_WAIT_S + CLAIM_MARGIN_S - c->state.players[absent].away_s -
                    (c->clock - c->state_time),
                0);
}

bool client_may_claim(const client *c) {
    return is_seated(c) && !c->awaits_answer && !client_opponent(c)->is_present &&
           chalk_match_is_at_stake(&c->state.match) &&
           client_claim_wait(c, chalk_other_seat(c->seat)) == 0;
}

void client_aim(client *c, const cue_aim *aim) {
    c->aim = *aim;
    c->is_aim_unsent = true;
}

static void post_move(client *c, message m) {
    m.move = c->state.match.move;
    c->unanswered = m;
    c->awaits_answer = true;
    client_post(c, &m);
}

void client_shoot(client *c, const chalk_shot *shot) {
    post_move(c, (message){.type = MESSAGE_SHOOT, .shoot = *shot});
}

void client_choose(client *c, chalk_choice choice) {
    post_move(c, (message){.type = MESSAGE_CHOOSE, .choose = choice});
}

void client_ask(client *c, message_type type) {
    if (type == MESSAGE_CLAIM) {
        post_move(c, (message){.type = type});
        return;
    }
    if (type == MESSAGE_READY && is_seated(c)) {
        c->state.players[c->seat].is_ready = true; /* until the server says otherwise */
    }
    client_post(c, &(message){.type = type, .move = c->state.match.move});
}

void client_say(client *c, const char *text) {
    message m = {.type = MESSAGE_SAY};
    chalk_text_format(m.notice.text, sizeof m.notice.text, "%s", text);
    client_post(c, &m);
}

void client_set_aid(client *c, aim_aid aid) {
    client_post(c, &(message){.type = MESSAGE_SET_AID, .aid = aid});
}
