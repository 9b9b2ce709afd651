#include "support/hall.h"

#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static void choose_name(void *self, char name[RECORD_NAME_SIZE]) {
    (void)self;
    chalk_text_format(name, RECORD_NAME_SIZE, "match");
}

static void append(void *self, const char *name, const char *line) {
    (void)name;
    char *record = ((hall *)self)->record;
    const size_t used = strlen(record);
    if (used + strlen(line) < HALL_RECORD_SIZE) {
        memcpy(record + used, line, strlen(line) + 1);
    }
}

hall *hall_open(uint64_t seed, double speed) {
    hall *h = calloc(1, sizeof *h);
    if (!h) {
        abort();
    }
    h->most_per_call = SIZE_MAX;
    h->server = server_create(
        &(server_options){chalk_game_named("8-ball"), speed, seed, {choose_name, append, h}});
    return h;
}

void hall_close(hall *h) {
    server_destroy(h->server);
    for (int i = 0; i < h->link_count; i++) {
        hall_leave(h, &h->clients[i]);
    }
    free(h);
}

byte_link hall_connect(hall *h) {
    assert_true(h->link_count < HALL_MOST_LINKS);
    memory_pair *pair = &h->pairs[h->link_count++];
    memory_pair_open(pair, h->most_per_call);
    server_admit(h->server, memory_link(pair, 1), h->now);
    return memory_link(pair, 0);
}

client *hall_join(hall *h, const char *name, const char *table) {
    client *c = &h->clients[h->link_count];
    h->is_client_open[h->link_count] = true;
    client_open(c, hall_connect(h), name, table, h->now);
    while (c->status == CLIENT_JOINING) {
        hall_tick(h);
    }
    return c;
}

void hall_leave(hall *h, client *c) {
    if (h->is_client_open[c - h->clients]) {
        h->is_client_open[c - h->clients] = false;
        client_close(c);
    }
}

void hall_tick(hall *h) {
    h->now += HALL_TICK_S;
    server_step(h->server, h->now);
    for (int i = 0; i < h->link_count; i++) {
        if (h->is_client_open[i]) {
            client_step(&h->clients[i], h->now);
        }
    }
}

void hall_run(hall *h, double seconds) {
    const double end = h->now + seconds;
    while (h->now < end) {
        hall_tick(h);
    }
}

chalk_shot break_shot(const client *c) {
    return (chalk_shot){.from = c->state.match.position.balls[CHALK_CUE_BALL],
                        .stroke = {.speed = 7}};
}
