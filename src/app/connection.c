#include "app/connection.h"

#include <string.h>

#define DIAL_POLL_S 0.005
#define FIRST_DIAL_S 12.0

/* The system waits ever longer between its tries, so a fresh call finds a mended network sooner. */
#define REDIAL_S 3.0

static join_request with_token(connection *c, const join_request *request) {
    join_request filled = *request;
    ticket_put_down(&c->ticket);
    memcpy(c->place.table, request->table, NAME_SIZE);
    if (c->keeps_tickets && request->intent != JOIN_WATCH) {
        ticket_take(&c->ticket, &c->place);
    } else {
        ticket_make(&c->ticket);
    }
    memcpy(filled.token, c->ticket.token, TOKEN_BYTES);
    return filled;
}

void connection_open(connection *c, const seat_place *place, const join_request *request,
                     bool keeps_tickets) {
    *c = (connection){.place = *place, .keeps_tickets = keeps_tickets};
    const join_request filled = request ? with_token(c, request) : (join_request){0};
    client_open(&c->client, place->name, request ? &filled : NULL, os_now());
    if (SDLNet_Init() != 0 || !net_poller_open(&c->poller, 1)) {
        client_end(&c->client, "The network cannot be used.");
    }
}

void connection_join(connection *c, const join_request *request) {
    const join_request filled = with_token(c, request);
    client_join(&c->client, &filled);
}

void connection_leave(connection *c) {
    client_leave(&c->client);
    ticket_tear_up(&c->ticket);
}

void connection_close(connection *c) {
    const client *own = &c->client;
    const bool is_at_stake = own->playback.is_active || own->awaits_answer ||
                             (own->state.match.game && chalk_match_is_at_stake(&own->state.match));
    if (own->state.match.game ? !is_at_stake : c->ticket.is_new) {
        connection_leave(c);
    }
    ticket_put_down(&c->ticket);
    net_dial_release(c->dialer);
    client_close(&c->client);
    net_poller_close(&c->poller);
    memset(c, 0, sizeof *c);
}

static void dial(connection *c) {
    char why[NOTICE_SIZE] = "The network cannot be used.";
    byte_link link;
    if (!c->dialer) {
        c->dialer = net_dial(&c->place.address, os_now(),
                             c->client.status == CLIENT_CONNECTING ? FIRST_DIAL_S : REDIAL_S);
    }
    const dial_status status =
        c->dialer ? net_dial_poll(c->dialer, os_now(), &c->poller, &link, why) : DIAL_FAILED;
    if (status == DIAL_WAITING) {
        return;
    }
    net_dial_release(c->dialer);
    c->dialer = NULL;
    if (status == DIAL_CONNECTED) {
        client_attach(&c->client, link);
    } else {
        client_lose_link(&c->client, why);
    }
}

void connection_step(connection *c, double seconds) {
    if (!c->poller.sockets) {
        return;
    }
    net_wait(&c->poller, c->dialer ? fmin(seconds, DIAL_POLL_S) : seconds);
    client_step(&c->client, os_now());
    if (client_wants_link(&c->client)) {
        dial(c);
    }
    if (!c->client.has_request) {
        ticket_tear_up(&c->ticket); /* the server turned it down */
    }
}
