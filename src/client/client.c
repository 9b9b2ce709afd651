/* A client's links: greeting the server, watching for silence, and starting again. */
#include "client/client.h"

#include "text/text.h"

#include <string.h>

/* The opponent's cue moves this often. */
#define AIM_INTERVAL_S (1.0 / 30)
#define LISTING_INTERVAL_S 1.0
#define REDIAL_S 0.5

/* A server that never stops sending must not stop the window. */
enum {
    MOST_FILLS_PER_STEP = 16
};

void client_open(client *c, const char *name, const join_request *request, double now) {
    *c = (client){.clock = now,
                  .offline_since = now,
                  .browses = !request,
                  .has_request = request != NULL,
                  .seat = CHALK_NOBODY,
                  .speed = 1};
    chalk_text_format(c->name, sizeof c->name, "%s", name);
    if (request) {
        c->request = *request;
    }
}

static void drop_link(client *c) {
    if (c->has_link) {
        channel_flush(&c->channel);
        channel_close(&c->channel);
    }
    c->offline_since = c->is_online ? c->clock : c->offline_since;
    c->has_link = c->is_answered = c->is_welcomed = c->is_online = false;
}

void client_close(client *c) {
    drop_link(c);
    playback_free(&c->playback);
}

void client_end(client *c, const char *why) {
    if (c->status != CLIENT_ENDED) {
        c->status = CLIENT_ENDED;
        chalk_text_format(c->notice, sizeof c->notice, "%s", why);
        drop_link(c);
    }
}

bool client_wants_link(const client *c) {
    return !c->has_link && c->status != CLIENT_ENDED && c->clock >= c->next_dial;
}

void client_post(client *c, const message *m) {
    if (c->has_link) {
        channel_post(&c->channel, m);
        channel_flush(&c->channel);
    }
}

void client_attach(client *c, byte_link link) {
    channel_open(&c->channel, link);
    c->has_link = true;
    c->deadline = c->clock + CLIENT_HANDSHAKE_S;
    c->next_ping = c->next_listing = c->clock;
    message hello = {.type = MESSAGE_HELLO,
                     .hello = {.version = PROTOCOL_VERSION, .features = OWN_FEATURES}};
    memcpy(hello.hello.name, c->name, NAME_SIZE);
    channel_post(&c->channel, &hello);
    if (c->has_request) {
        channel_post(&c->channel, &(message){.type = MESSAGE_JOIN, .join = c->request});
    }
}

/* A server that has never answered is probably not there, so that is not tried again. */
void client_lose_link(client *c, const char *why) {
    if (c->status == CLIENT_CONNECTING) {
        client_end(c, why);
        return;
    }
    if (c->is_online) {
        chalk_text_format(c->outage, sizeof c->outage, "%s", why);
    }
    drop_link(c);
    c->next_dial = c->clock + REDIAL_S;
}

static void check_link(client *c) {
    const bool is_new = c->status == CLIENT_CONNECTING;
    if (c->channel.status == CHANNEL_GARBLED) {
        client_end(c, c->is_answered
                          ? "The server sent a malformed message."
                          : "Something answered there, but it is not a chalkline server.");
    } else if (c->channel.status == CHANNEL_UNENCODABLE) {
        client_end(c, "A message to the server could not be encoded.");
    } else if (c->channel.status != CHANNEL_OPEN) {
        client_lose_link(c, is_new ? "The connection was closed before any answer came."
                                   : "The connection to the server was lost.");
    } else if (c->clock >= c->deadline) {
        client_lose_link(
            c, is_new ? "The connection opened, but no answer came. Is that a chalkline server?"
                      : "The server stopped answering.");
    }
}

static void read_messages(client *c) {
    message m;
    for (int i = 0; i < MOST_FILLS_PER_STEP && c->has_link && channel_fill(&c->channel); i++) {
        while (c->has_link && channel_take(&c->channel, &m)) {
            c->deadline = c->clock + MOST_SILENCE_S;
            c->is_answered = true;
            client_receive(c, &m);
        }
    }
}

static void send_what_is_due(client *c) {
    if (c->clock >= c->next_ping) {
        channel_post(&c->channel, &(message){.type = MESSAGE_PING,
                                             .stamp = (uint32_t)(uint64_t)(c->clock * 1e6)});
        c->next_ping = c->clock + PING_EVERY_S;
    }
    if (!c->has_request && c->clock >= c->next_listing) {
        channel_post(&c->channel, &(message){.type = MESSAGE_LIST, .list_from = c->lobby_first});
        c->next_listing = c->clock + LISTING_INTERVAL_S;
    }
    if (c->is_aim_unsent && c->clock >= c->next_aim_time && client_may_act(c)) {
        channel_post(&c->channel,
                     &(message){.type = MESSAGE_AIM, .move = c->state.match.move, .aim = c->aim});
        c->is_aim_unsent = false;
        c->next_aim_time = c->clock + AIM_INTERVAL_S;
    }
    channel_flush(&c->channel);
}

void client_step(client *c, double now) {
    playback_advance(&c->playback, (now - c->clock) * c->speed);
    c->clock = now;
    read_messages(c);
    playback_advance(&c->playback, 0); /* takes in the legs that were already due */
    if (playback_is_finished(&c->playback)) {
        client_show_next_match(c);
    }
    if (c->has_link) {
        check_link(c);
    }
    if (c->has_link) {
        send_what_is_due(c);
    }
}
