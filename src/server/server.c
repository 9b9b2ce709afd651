/* Connections, and which table each one sits at. */
#include "server/server.h"

#include "geom/scalar.h"
#include "server/table.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

/* How soon to try again when a peer's link would not take everything. */
#define RETRY_SEND_S 0.02

typedef struct peer {
    struct peer *next;
    channel channel;
    game_table *table; /* NULL until its hello is accepted */
    chalk_seat seat;
    double hello_deadline;
    bool is_refused;
} peer;

struct server {
    server_options options;
    chalk_random random;
    peer *peers;
    game_table *tables;
    size_t player_count;
};

server *server_create(const server_options *options) {
    server *s = malloc(sizeof *s);
    if (s) {
        *s = (server){.options = *options, .random = {options->seed}};
    }
    return s;
}

void server_admit(server *s, byte_link link, double now) {
    peer *p = calloc(1, sizeof *p);
    if (!p) {
        link.calls->close(link.self);
        return;
    }
    channel_open(&p->channel, link);
    p->hello_deadline = now + SERVER_HANDSHAKE_S;
    /* At the end, so that those who come first are seated first. */
    peer **last = &s->peers;
    while (*last) {
        last = &(*last)->next;
    }
    *last = p;
}

CHALK_PRINTF(2, 3) static void refuse(peer *p, const char *format, ...) {
    message m = {.type = MESSAGE_REFUSED};
    va_list values;
    va_start(values, format);
    chalk_text_vformat(m.notice, sizeof m.notice, format, values);
    va_end(values);
    channel_post(&p->channel, &m);
    p->is_refused = true;
}

static game_table *find_or_open_table(server *s, const char *name) {
    for (game_table *table = s->tables; table; table = table->next) {
        if (strcmp(table->name, name) == 0) {
            return table;
        }
    }
    game_table *table = table_create(name, &s->options, chalk_random_next(&s->random));
    if (table) {
        table->next = s->tables;
        s->tables = table;
    }
    return table;
}

static void seat_player(server *s, peer *p, const char *name, const char *table_name, double now) {
    game_table *table = find_or_open_table(s, table_name);
    if (!table) {
        refuse(p, "The server is out of memory.");
        return;
    }
    p->seat = table_seat(table, &p->channel, name, now);
    if (p->seat == CHALK_NOBODY) {
        refuse(p, "The table \"%s\" is full: two people are playing there. Choose another table.",
               table_name);
        return;
    }
    p->table = table;
    s->player_count++;
}

static void greet(server *s, peer *p, const message *m, double now) {
    if (m->type != MESSAGE_HELLO) {
        refuse(p, "The first message must be a hello.");
    } else if (m->hello.version != PROTOCOL_VERSION) {
        refuse(p,
               "The server speaks protocol version %d, and this client version %d. "
               "Update the older one.",
               PROTOCOL_VERSION, m->hello.version);
    } else if (name_fault(m->hello.name)) {
        refuse(p, "The player's name %s.", name_fault(m->hello.name));
    } else if (name_fault(m->hello.table)) {
        refuse(p, "The table's name %s.", name_fault(m->hello.table));
    } else if (s->player_count == SERVER_MAX_PLAYERS) {
        refuse(p, "The server is full: it has %d players.", SERVER_MAX_PLAYERS);
    } else {
        seat_player(s, p, m->hello.name, m->hello.table, now);
    }
}

static void listen_to(server *s, peer *p, double now) {
    message m;
    channel_fill(&p->channel);
    while (!p->is_refused && channel_take(&p->channel, &m)) {
        if (p->table) {
            table_command(p->table, p->seat, &m, now);
        } else {
            greet(s, p, &m, now);
        }
    }
    if (p->channel.status == CHANNEL_GARBLED) {
        refuse(p, "The server got a malformed message.");
    } else if (!p->table && !p->is_refused && now >= p->hello_deadline) {
        refuse(p, "No hello came within %g s.", SERVER_HANDSHAKE_S);
    }
}

static void drop_peer(server *s, peer **slot) {
    peer *p = *slot;
    *slot = p->next;
    if (p->table) {
        table_leave(p->table, p->seat);
        s->player_count--;
    }
    channel_flush(&p->channel);
    channel_close(&p->channel);
    free(p);
}

static void drop_table(game_table **slot) {
    game_table *table = *slot;
    *slot = table->next;
    table_destroy(table);
}

double server_step(server *s, double now) {
    for (peer **slot = &s->peers; *slot;) {
        listen_to(s, *slot, now);
        if ((*slot)->is_refused || (*slot)->channel.status != CHANNEL_OPEN) {
            drop_peer(s, slot);
        } else {
            slot = &(*slot)->next;
        }
    }
    double next = INFINITY;
    for (game_table **slot = &s->tables; *slot;) {
        next = chalk_min(next, table_step(*slot, now));
        if (table_is_deserted(*slot)) {
            drop_table(slot);
        } else {
            slot = &(*slot)->next;
        }
    }
    for (peer *p = s->peers; p; p = p->next) {
        channel_flush(&p->channel);
        if (p->channel.outbox_size > 0 || p->channel.status != CHANNEL_OPEN) {
            next = chalk_min(next, now + RETRY_SEND_S);
        }
        if (!p->table) {
            next = chalk_min(next, p->hello_deadline);
        }
    }
    return next;
}

void server_destroy(server *s) {
    if (!s) {
        return;
    }
    for (peer *p = s->peers; p; p = p->next) {
        refuse(p, "The server was shut down.");
        channel_flush(&p->channel);
    }
    while (s->peers) {
        s->peers->table = NULL; /* nobody is left to tell */
        drop_peer(s, &s->peers);
    }
    while (s->tables) {
        drop_table(&s->tables);
    }
    free(s);
}
