/* storms COUNT [FIRST_SEED] plays that many whole matches, each with a spectator, through seeded
 * splits, delays, stalls, cuts, restarted clients and a server that is killed. */
#include "support/hall.h"

#include "format/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPEED 25.0
#define MISHAPS_PER_S 0.25
#define LONGEST_S 20000.0

enum {
    CLIENTS = 3
};
enum {
    CUT,
    VANISH,
    STALL,
    RESTART_CLIENT,
    KILL_SERVER,
    TEAR_LINE,
    CHANGE_WEATHER,
    MISHAP_KINDS
};

typedef struct {
    hall *hall;
    chalk_random random;
    computer_player bots[CHALK_SEATS];
    double server_due;
    uint32_t announced; /* the furthest move that any client has seen, or seen a shot lead to */
} storm;

static uint64_t mishap_count;

static void strike(storm *s) {
    hall *h = s->hall;
    client *c = &h->clients[chalk_random_below(&s->random, CLIENTS)];
    memory_pair *pair = hall_pair(c);
    const int kind = chalk_random_below(&s->random, MISHAP_KINDS);
    const double share = chalk_random_between(&s->random, 0, 1);
    mishap_count++;
    if (kind == CUT && pair) {
        pair->is_cut = true;
    } else if (kind == VANISH && pair && share < 0.3) {
        pair->ends[0].stalled_until = pair->ends[1].stalled_until = INFINITY;
    } else if (kind == STALL && pair) {
        pair->ends[chalk_random_below(&s->random, 2)].stalled_until =
            h->network.now + 9 * share * share;
    } else if (kind == RESTART_CLIENT && c->link.health.is_up && h->server && !h->store.crash) {
        const client old = *c;
        client_close(c);
        client_open(c, old.table.viewer, &old.request, h->network.now);
        c->status = CLIENT_JOINING; /* its user would try again if the first call failed */
    } else if (kind == KILL_SERVER && h->server) {
        hall_kill_server(h);
    } else if (kind == TEAR_LINE) {
        hall_crash_while_writing(h, share < 0.2 ? 1 : share);
    } else if (kind == CHANGE_WEATHER) {
        h->network.delay_s = 0.3 * share * share;
        h->network.jitter_s = h->network.delay_s / 2;
        h->network.most_per_call = chalk_random_below(&s->random, 2)
                                       ? 0
                                       : 24 + (size_t)chalk_random_below(&s->random, 200);
    }
}

static bool is_over(const storm *s) {
    for (const client *c = s->hall->clients; c < s->hall->clients + CLIENTS; c++) {
        if (c->status != CLIENT_AT_TABLE || !chalk_match_is_decided(&c->table.state.match)) {
            return false;
        }
    }
    return true;
}

static const char *step(storm *s) {
    hall *h = s->hall;
    if (chalk_random_between(&s->random, 0, 1) < MISHAPS_PER_S * HALL_TICK_S) {
        strike(s);
    }
    if (h->server) {
        s->server_due = h->network.now + chalk_random_between(&s->random, 0, 2);
    } else if (h->network.now >= s->server_due) {
        hall_start_server(h);
    }
    hall_tick(h);
    for (int i = 0; i < CLIENTS; i++) {
        client *c = &h->clients[i];
        if (c->status == CLIENT_ENDED) {
            return c->notice;
        }
        if (strstr(c->table.notice, "could not keep")) {
            return "an announced move was lost";
        }
        if (c->status == CLIENT_AT_TABLE &&
            c->table.state.match.move + c->table.playback.is_active > s->announced) {
            s->announced = c->table.state.match.move + c->table.playback.is_active;
        }
        if (i < CHALK_SEATS) {
            computer_player_step(&s->bots[i], c);
        }
    }
    return h->network.now > LONGEST_S ? "the match never ends" : NULL;
}

/* Every move follows from the one before, once, and every client has the last. */
static const char *check_record(const storm *s, const chalk_record *record) {
    const chalk_match *last = &record->entries[record->entry_count - 1].match;
    for (size_t i = 1; i < record->entry_count; i++) {
        const chalk_record_entry *entry = &record->entries[i];
        const chalk_match *before = &entry[-1].match;
        if (entry->match.move != before->move + 1 ||
            (entry->has_shot &&
             chalk_shot_fault(before->game, &before->position, &entry->played.shot))) {
            return "a move is missing, or was played twice";
        }
    }
    for (const client *c = s->hall->clients; c < s->hall->clients + CLIENTS; c++) {
        const chalk_match *own = &c->table.state.match;
        if (chalk_match_situation(own) != chalk_match_situation(last) ||
            own->winner != last->winner ||
            memcmp(own->racks, last->racks, sizeof own->racks) != 0) {
            return "a client ends on another table than the server";
        }
    }
    return record->damage.text[0] || last->move != s->announced ? "the record is not whole" : NULL;
}

static bool weather(uint64_t seed) {
    storm s = {.hall = hall_open(seed, SPEED),
               .random = {~seed},
               .bots = {quick_bot(seed), quick_bot(seed + 1)}};
    join_request request = hall_request(s.hall, "t");
    request.options.race_to = seed % 4 == 0 ? 2 : 1;
    request.options.game = chalk_game_at(
        seed % 16 < 14 ? seed % 16 / 4 : seed % 16 - 10); /* two in 16 are long games */
    hall_enter(s.hall, "Ann", &request);
    hall_join(s.hall, "Bob", "t");
    hall_enter(s.hall, "Cy", &(join_request){.intent = JOIN_WATCH, .table = "t"});
    const char *fault = NULL;
    while (!fault && !is_over(&s)) {
        fault = step(&s);
    }
    chalk_error error;
    const char *text = s.hall->store.files[0].record;
    chalk_record *record = chalk_record_read(text, strlen(text), &error);
    if (!fault) {
        fault = record ? check_record(&s, record) : error.text;
    }
    if (fault) {
        fprintf(stderr, "seed %" PRIu64 ", at %.2f s: %s\n", seed, s.hall->network.now, fault);
    }
    chalk_record_destroy(record);
    computer_player_free(&s.bots[0]);
    computer_player_free(&s.bots[1]);
    hall_close(s.hall);
    return !fault;
}

int main(int argc, char *argv[]) {
    const uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    const uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    if (count == 0) {
        fputs("Usage: storms COUNT [FIRST_SEED]\n", stderr);
        return 2;
    }
    uint64_t failures = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        failures += !weather(seed);
    }
    printf("%" PRIu64 " matches, %" PRIu64 " mishaps: %" PRIu64 " failures\n", count, mishap_count,
           failures);
    return failures > 0;
}
