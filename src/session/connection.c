#include "session/connection.h"

#include <string.h>

#define FIRST_DIAL_S 12.0

/* The system waits ever longer between its tries, so a fresh call finds a mended network sooner. */
#define REDIAL_S 3.0
#define WEBSOCKET_REDIAL_S 6.0 /* its handshakes take up to three more round trips */

static join_request with_token(connection *c, const join_request *request) {
    join_request filled = *request;
    ticket_release(&c->ticket);
    memcpy(c->options.place.table, request->table, NAME_SIZE);
    if (c->options.token) {
        memcpy(c->ticket.token, c->options.token, TOKEN_BYTES);
    } else if (request->intent != JOIN_WATCH) {
        ticket_take(&c->ticket, &c->services->storage, &c->options.place);
    } else {
        ticket_make(&c->ticket);
    }
    memcpy(filled.token, c->ticket.token, TOKEN_BYTES);
    return filled;
}

void connection_open(connection *c, const services *with, const connection_options *options,
                     const join_request *request, double now) {
    *c = (connection){.services = with, .options = *options};
    const join_request filled = request ? with_token(c, request) : (join_request){0};
    client_open(&c->client, options->place.name, request ? &filled : NULL, now);
}

static void stop_dialling(connection *c) {
    if (c->dialer) {
        c->services->network.dial->release(c->dialer);
        c->dialer = NULL;
    }
}

static bool uses_websocket(const connection *c) {
    return !c->options.own_server &&
           (is_in_browser(c->services) || c->options.place.address.scheme != SCHEME_TCP);
}

void connection_join(connection *c, const join_request *request) {
    /* A proxy may keep this table on another server, and chooses only when it is called. */
    if (uses_websocket(c) && strcmp(c->dialled_table, request->table) != 0) {
        stop_dialling(c);
        client_drop_link(&c->client);
    }
    const join_request filled = with_token(c, request);
    client_join(&c->client, &filled);
}

void connection_command(connection *c, const table_command *command) {
    client_command(&c->client, command);
    if (command->kind == COMMAND_RENAME) {
        memcpy(c->options.place.name, c->client.table.viewer, NAME_SIZE);
        ticket_move(&c->ticket, &c->options.place);
    }
}

void connection_leave(connection *c) {
    client_leave(&c->client);
    ticket_delete(&c->ticket);
}

bool connection_holds_match(const connection *c) {
    const play_table *table = &c->client.table;
    if (!c->client.has_request) {
        return false;
    }
    if (!table->state.match.game) {
        return !c->ticket.is_new; /* the table was never reached, and may still hold the seat */
    }
    return table->playback.is_active || table->awaits_answer || play_goes_on_by_turns(table) ||
           chalk_match_is_at_stake(&table->state.match);
}

void connection_close(connection *c) {
    if (!connection_holds_match(c)) {
        connection_leave(c);
    }
    ticket_release(&c->ticket);
    stop_dialling(c);
    client_close(&c->client);
    memset(c, 0, sizeof *c);
}

static void start_dialling(connection *c, double now) {
    double seconds = uses_websocket(c) ? WEBSOCKET_REDIAL_S : REDIAL_S;
    if (c->client.status == CLIENT_CONNECTING) {
        seconds = FIRST_DIAL_S;
    }
    chalk_text_format(c->dialled_table, NAME_SIZE, "%s",
                      c->client.has_request ? c->client.request.table : "");
    char url[WEBSOCKET_URL_SIZE];
    url_of_websocket(c->dialled_table, url);
    c->dialer = c->services->network.dial->start(&c->options.place.address, url, now, seconds);
}

static dial_status dial(connection *c, double now, byte_link *link, char why[NOTICE_SIZE]) {
    const dial_calls *calls = c->services->network.dial;
    if (c->options.own_server) {
        return hosting_connect(c->options.own_server, now, link) ? DIAL_CONNECTED : DIAL_FAILED;
    }
    if (!c->dialer) {
        start_dialling(c, now);
    }
    return c->dialer ? calls->poll(c->dialer, now, link, why) : DIAL_FAILED;
}

static void find_link(connection *c, double now) {
    char why[NOTICE_SIZE] = "The network cannot be used.";
    byte_link link;
    const dial_status status = dial(c, now, &link, why);
    if (status == DIAL_WAITING) {
        return;
    }
    stop_dialling(c);
    if (status == DIAL_CONNECTED) {
        client_attach(&c->client, link);
    } else if (status == DIAL_UNTRUSTED) {
        client_distrust_link(&c->client, why);
    } else {
        client_lose_link(&c->client, why);
    }
}

/* For the menu to show until it has asked the server, or if it cannot. */
static void note_standing(connection *c) {
    const play_table *table = &c->client.table;
    if (c->client.status == CLIENT_AT_TABLE && table->state.is_by_turns &&
        table->seat != CHALK_NOBODY) {
        table_state seen = table->state;
        seen.players[table->seat].seen_move = seen.match.move;
        const seat_standing standing = standing_of(&seen, table->seat);
        ticket_note_standing(&c->ticket, &c->options.place, &standing);
    }
}

void connection_step(connection *c, double now) {
    client_step(&c->client, now);
    if (client_wants_link(&c->client)) {
        find_link(c, now);
    }
    note_standing(c);
    if (!c->client.has_request) {
        ticket_delete(&c->ticket); /* the server turned it down */
    }
}
