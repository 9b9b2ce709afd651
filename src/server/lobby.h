/* The inside of a server, shared by the files that run it. */
#ifndef SERVER_LOBBY_H
#define SERVER_LOBBY_H

#include "server/password_queue.h"

struct server {
    table_services services;
    peer *peers;
    game_table *tables; /* oldest first */
    int peer_count, table_count;
    int most_connections;
    uint64_t admitted;
    double active_at;
    double pulse_at; /* of the last step, if anybody was connected; and otherwise INFINITY */
    address_book addresses;
    password_queue passwords;
};

/* lobby.c */
void lobby_list(const server *s, peer *p, int first, double now);
void lobby_join(server *s, peer *p, const join_request *request, double now);
void lobby_enquire(const server *s, peer *p, const seat_enquiry *enquiry);

/* Steps every table, and closes those that nobody is coming back to. Returns when it next has work.
 */
double lobby_step(server *s, double now);

#endif
