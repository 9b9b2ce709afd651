/* One person's end of a connection, and their copy of the table. Windows and bots both use it.
 * It outlasts its links: when one dies it asks for another, and gets its place back. */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/playback.h"
#include "format/record.h"
#include "protocol/channel.h"

#define CLIENT_HANDSHAKE_S 6.0

enum {
    CLIENT_CHAT_LINES = 40
};

typedef enum client_status {
    CLIENT_CONNECTING, /* no server has answered yet */
    CLIENT_IN_LOBBY,
    CLIENT_JOINING,
    CLIENT_AT_TABLE,
    CLIENT_ENDED, /* `notice` says why */
} client_status;

struct client;

/* Is told of each position as it is shown. `played` is the shot that led there, if it was seen. */
typedef void client_witness(void *context, const struct client *c, const chalk_played_shot *played);

/* Read the fields freely; change them only through the functions below. */
typedef struct client {
    char name[NAME_SIZE];
    client_status status;
    char notice[NOTICE_SIZE]; /* why it ended, or why the last request came to nothing */
    double clock;

    bool has_link;
    channel channel;
    bool is_answered;         /* on this link */
    bool is_welcomed;         /* to a table, on this link */
    bool is_online;           /* and what it holds is up to date */
    char outage[NOTICE_SIZE]; /* why it is not */
    double offline_since, deadline, next_dial, next_ping;
    double round_trip_s;

    bool browses; /* being turned away from a table leads back to the lobby, not to an end */
    bool has_request;
    join_request request;
    lobby_page lobby;
    int lobby_first;
    double next_listing;

    chalk_seat seat; /* nobody, for a spectator */
    double speed;
    feature_set server_features; /* from its welcome */
    table_state state;           /* as the player should see it now */
    double state_time;           /* when it came: its waits count from then */
    playback playback;
    bool has_last_shot; /* which is `playback.shot` */
    uint32_t last_shot_move;
    chalk_position before_last_shot;
    bool has_opponent_aim;
    cue_aim opponent_aim;

    /* A ruling waits here until its shot has been seen to the end. */
    bool has_next_match;
    chalk_match next_match;

    bool awaits_answer;
    message unanswered; /* to send again if the link dies first */
    bool is_aim_unsent;
    cue_aim aim;
    double next_aim_time;

    chat_line chat[CLIENT_CHAT_LINES]; /* a ring */
    size_t chat_count;                 /* ever */
    double chat_time;

    client_witness *witness; /* or NULL */
    void *witness_context;
    uint64_t news_count; /* of messages that may have changed what is shown */
} client;

/* With no request it goes to the lobby. */
void client_open(client *c, const char *name, const join_request *request, double now);
void client_close(client *c);

/* Whoever owns the client dials when this is true, and answers with one of the next two. */
bool client_wants_link(const client *c);
void client_attach(client *c, byte_link link);
void client_lose_link(client *c, const char *why);

/* Reads, moves the picture on to `now`, and writes. */
void client_step(client *c, double now);

void client_end(client *c, const char *why);

/* ---- client_commands.c ---- */

void client_join(client *c, const join_request *request);
void client_turn_page(client *c, int first);

/* Goes back to the lobby, giving up the seat and any match. */
void client_leave(client *c);

const player_info *client_opponent(const client *c);

/* Whether the server would now take a shot or a choice from this player. */
bool client_may_act(const client *c);

/* Seconds left on the shot clock, and until an absent player's match can be claimed. */
double client_clock_left(const client *c);
double client_claim_wait(const client *c, chalk_seat absent);
bool client_may_claim(const client *c);

void client_aim(client *c, const cue_aim *aim);
void client_shoot(client *c, const chalk_shot *shot);
void client_choose(client *c, chalk_choice choice);
void client_say(client *c, const char *text);
void client_set_aid(client *c, aim_aid aid);

/* MESSAGE_READY, MESSAGE_CONCEDE, MESSAGE_CONCEDE_RACK or MESSAGE_CLAIM. */
void client_ask(client *c, message_type type);

/* For the files that make up a client, and whatever stands in for its server. */
void client_begin_shot(client *c, const chalk_shot *shot, double elapsed);
void client_post(client *c, const message *m);
void client_receive(client *c, const message *m);
void client_show_next_match(client *c);

#endif
