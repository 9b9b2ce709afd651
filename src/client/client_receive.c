/* What each of the server's messages does to a client. */
#include "client/client.h"

#include "text/text.h"

static void set_notice(client *c, const char *text) {
    chalk_text_format(c->notice, sizeof c->notice, "%s", text);
}

void client_show_next_match(client *c) {
    if (!c->has_next_match) {
        return;
    }
    const playback *shown = &c->playback;
    const bool was_seen =
        shown->is_active && shown->is_complete && c->last_shot_move + 1 == c->next_match.move;
    c->state.match = c->next_match;
    if (c->witness) {
        const chalk_played_shot played = {shown->shot, shown->motion};
        c->witness(c->witness_context, c, was_seen ? &played : NULL);
    }
    c->has_next_match = c->has_opponent_aim = c->is_aim_unsent = c->awaits_answer = false;
    if (c->status != CLIENT_ENDED) {
        set_notice(c, "");
    }
    playback_rest(&c->playback, c->state.match.game, &c->state.match.position);
}

/* The first state after a welcome replaces whatever the client had. */
static void start_from(client *c, const table_state *state) {
    const bool is_back = c->status == CLIENT_AT_TABLE;
    const bool has_lost_shots =
        is_back && c->seat != CHALK_NOBODY && state->match.move < c->state.match.move;
    const bool was_unheard =
        is_back && c->awaits_answer && c->unanswered.move == state->match.move && !state->is_moving;
    c->has_last_shot = c->has_last_shot && is_back && state->match.game == c->state.match.game;
    c->is_online = c->has_next_match = true;
    c->next_match = state->match;
    client_show_next_match(c);
    c->status = CLIENT_AT_TABLE;
    if (has_lost_shots) {
        set_notice(c, "The server could not keep the latest shots, so play goes on from here.");
    }
    if (was_unheard && client_may_act(c)) {
        c->awaits_answer = true;
        client_post(c, &c->unanswered);
    }
    /* If the server has lost the table, asking again makes the same one. */
    c->request.options = table_options_of(state);
    c->request.intent = c->seat == CHALK_NOBODY ? JOIN_WATCH : JOIN_SIT;
}

static void receive_state(client *c, const table_state *state) {
    if (!state->match.game || (c->is_online && c->status == CLIENT_AT_TABLE &&
                               state->match.game != c->state.match.game)) {
        client_end(c, "That table's game is one that this release does not have.");
        return;
    }
    const chalk_match shown = c->state.match;
    c->state = *state;
    c->state.match = shown;
    c->state_time = c->clock;
    if (!c->is_online || c->status != CLIENT_AT_TABLE) {
        start_from(c, state);
    } else if (state->match.move != shown.move) {
        c->next_match = state->match;
        c->has_next_match = true;
        if (!c->playback.is_complete || playback_is_finished(&c->playback)) {
            client_show_next_match(c);
        }
    }
}

void client_begin_shot(client *c, const chalk_shot *shot, double elapsed) {
    c->has_last_shot = true;
    c->before_last_shot = c->state.match.position;
    c->last_shot_move = c->state.match.move;
    playback_begin(&c->playback, shot, elapsed);
}

static void receive_shot(client *c, const message *m) {
    client_show_next_match(c);
    const chalk_match *match = &c->state.match;
    if (!chalk_shot_fault(match->game, &match->position, &m->shot.shot)) {
        c->state.is_moving = true;
        client_begin_shot(c, &m->shot.shot, m->shot.elapsed);
    }
}

static void receive_at_table(client *c, const message *m) {
    const chalk_match *match = &c->state.match;
    if (m->type == MESSAGE_SHOT) {
        receive_shot(c, m);
    } else if (m->type == MESSAGE_MOTION && c->playback.is_active) {
        playback_receive(&c->playback, &m->motion);
    } else if (m->type == MESSAGE_AIM && m->move == match->move) {
        c->has_opponent_aim = !chalk_shot_fault(match->game, &match->position, &m->aim.shot);
        c->opponent_aim = m->aim;
    } else if (m->type == MESSAGE_REJECTED) {
        c->awaits_answer = false;
        set_notice(c, m->notice.text);
    } else if (m->type == MESSAGE_CHAT) {
        c->chat[c->chat_count++ % CLIENT_CHAT_LINES] = m->chat;
        c->chat_time = c->clock;
    }
}

static void receive_denial(client *c, const message *m) {
    c->has_request = false;
    if (!c->browses) {
        client_end(c, m->notice.text);
        return;
    }
    c->status = CLIENT_IN_LOBBY;
    c->is_online = true;

    set_notice(c, m->notice.text);
}

static void receive_listing(client *c, const lobby_page *page) {
    c->lobby = *page;
    if (!c->has_request) {
        c->status = CLIENT_IN_LOBBY;
        c->is_online = true;
    }
    if (page->count == 0 && page->first > 0) {
        client_turn_page(c, 0);
    }
}

void client_receive(client *c, const message *m) {
    c->news_count++;
    if (m->type == MESSAGE_REFUSED) {
        (m->notice.may_retry ? client_lose_link : client_end)(c, m->notice.text);
    } else if (m->type == MESSAGE_PING) {
        c->round_trip_s = ((uint32_t)(uint64_t)(c->clock * 1e6) - m->stamp) / 1e6;
    } else if (m->type == MESSAGE_TABLES) {
        receive_listing(c, &m->tables);
    } else if (!c->has_request) {
        return; /* news of a table that it has just left */
    } else if (m->type == MESSAGE_DENIED) {
        receive_denial(c, m);
    } else if (m->type == MESSAGE_WELCOME) {
        c->seat = m->welcome.seat;
        c->speed = m->welcome.speed;
        c->server_features = m->welcome.features;
        c->is_welcomed = true;
    } else if (m->type == MESSAGE_STATE && c->is_welcomed) {
        receive_state(c, &m->state);
    } else if (c->status == CLIENT_AT_TABLE && c->is_online) {
        receive_at_table(c, m);
    }
}
