#include "app/connection.h"

#include "app/os.h"
#include "text/text.h"

#define DIAL_POLL_S 0.005

void connection_open(connection *c, const net_address *address, const char *name,
                     const char *table) {
    *c = (connection){0};
    chalk_text_format(c->name, sizeof c->name, "%s", name);
    chalk_text_format(c->table, sizeof c->table, "%s", table);
    if (SDLNet_Init() == 0 && net_poller_open(&c->poller, 1)) {
        c->dialer = net_dial(address, os_now());
    }
    if (!c->dialer) {
        chalk_text_format(c->failure, sizeof c->failure, "The network cannot be used: %s.",
                          SDL_GetError());
    }
}

void connection_close(connection *c) {
    net_dial_release(c->dialer);
    if (c->has_client) {
        client_close(&c->client);
    }
    net_poller_close(&c->poller);
    *c = (connection){0};
}

static void poll_dialer(connection *c) {
    byte_link link;
    const dial_status status = net_dial_poll(c->dialer, os_now(), &c->poller, &link, c->failure);
    if (status == DIAL_CONNECTED) {
        client_open(&c->client, link, c->name, c->table, os_now());
        c->has_client = true;
    }
    if (status != DIAL_WAITING) {
        net_dial_release(c->dialer);
        c->dialer = NULL;
    }
}

void connection_step(connection *c, double seconds) {
    if (c->dialer) {
        net_wait(&c->poller, fmin(seconds, DIAL_POLL_S));
        poll_dialer(c);
    } else if (c->has_client) {
        net_wait(&c->poller, seconds);
    }
    if (c->has_client) {
        client_step(&c->client, os_now());
    }
}

client *connection_seated(connection *c) {
    return c->has_client && c->client.state.match.game ? &c->client : NULL;
}

const char *connection_failure(const connection *c) {
    if (c->has_client) {
        return c->client.status == CLIENT_ENDED ? c->client.notice : NULL;
    }
    return c->failure[0] ? c->failure : NULL;
}
