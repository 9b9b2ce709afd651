#include "server/fair_share.h"

static bool is_own_machine(const address_use *use) {
    return peer_address_equals(&use->address, &OWN_MACHINE);
}

bool has_all_its_connections(const address_use *use) {
    return use->connections >= SERVER_CONNECTIONS_PER_ADDRESS && !is_own_machine(use);
}

bool has_all_its_tables(const address_use *use) {
    return use->tables >= SERVER_TABLES_PER_ADDRESS && !is_own_machine(use);
}

/* ---- Connections ---- */

/* Callers who say nothing must not keep out those who would. With no address, any will do. */
static peer *oldest_stranger(peer *peers, const address_use *from) {
    peer *p = peers;
    while (p && (p->name[0] || (from && p->from != from))) {
        p = p->next;
    }
    return p;
}

/* The newest that has no seat, or else the newest. */
static peer *least_missed(peer *peers, const address_use *from) {
    peer *newest = NULL;
    peer *unseated = NULL;
    for (peer *p = peers; p; p = p->next) {
        if (p->from == from) {
            newest = p;
            if (!p->table || p->seat == CHALK_NOBODY) {
                unseated = p;
            }
        }
    }
    return unseated ? unseated : newest;
}

peer *peer_to_give_way(peer *peers, int most_connections, const address_use *newcomer) {
    if (has_all_its_connections(newcomer)) {
        return oldest_stranger(peers, newcomer);
    }
    const address_use *largest = newcomer;
    for (const peer *p = peers; p; p = p->next) {
        if (p->from->connections > largest->connections) {
            largest = p->from;
        }
    }
    /* A server that is short of descriptors has less to share, but room for a pair of players. */
    const int sure_share = SERVER_SURE_SHARE * most_connections / SERVER_MAX_CONNECTIONS;
    if (largest->connections <= sure_share || largest->connections <= CHALK_SEATS) {
        return oldest_stranger(peers, NULL);
    }
    peer *stranger = oldest_stranger(peers, largest);
    if (stranger || largest->connections <= newcomer->connections + 1) {
        return stranger;
    }
    return least_missed(peers, largest);
}

/* ---- Tables ---- */

static int owners_excess(const game_table *table) {
    const int held = table->owner ? table->owner->tables : 0;
    return held > SERVER_SURE_SHARE ? held - SERVER_SURE_SHARE : 0;
}

static bool may_close(const game_table *table, const address_use *newcomer, double now) {
    if (table->present) {
        return false;
    }
    if (has_all_its_tables(newcomer)) {
        const chalk_match *match = &table->state.match;
        const bool is_unplayed = !table->state.is_moving && !chalk_match_is_at_stake(match) &&
                                 !chalk_match_is_decided(match);
        return table->owner == newcomer && (is_unplayed || table_is_abandoned(table, now));
    }
    return table_is_abandoned(table, now) ||
           (owners_excess(table) > 0 && table->owner->tables >= newcomer->tables);
}

/* The greediest owner's, then the one with least play in it, then the one due to close first. */
static bool goes_before(const game_table *a, const game_table *b) {
    if (owners_excess(a) != owners_excess(b)) {
        return owners_excess(a) > owners_excess(b);
    }
    if (a->state.match.move != b->state.match.move) {
        return a->state.match.move < b->state.match.move;
    }
    return table_closing_time(a) < table_closing_time(b);
}

const game_table *table_to_give_way(const game_table *tables, const address_use *newcomer,
                                    double now) {
    const game_table *first = NULL;
    for (const game_table *table = tables; table; table = table->next) {
        if (may_close(table, newcomer, now) && (!first || goes_before(table, first))) {
            first = table;
        }
    }
    return first;
}
