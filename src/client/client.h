/* One player's end of a connection, and their copy of the table. Windows and bots both use it. */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/playback.h"
#include "protocol/channel.h"

#define CLIENT_HANDSHAKE_S 6.0

typedef enum client_status {
    CLIENT_JOINING,
    CLIENT_SEATED,
    CLIENT_ENDED, /* `notice` says why */
} client_status;

/* Read the fields freely; change them only through the functions below. */
typedef struct client {
    channel channel;
    client_status status;
    char notice[NOTICE_SIZE]; /* why it ended, or why the last command was rejected */
    chalk_seat seat;
    double speed;

    table_state state; /* as the player should see it now */
    playback playback;
    bool has_last_shot; /* which is `playback.shot` */
    chalk_position before_last_shot;
    bool has_opponent_aim;
    cue_aim opponent_aim;

    /* A ruling waits here until its shot has been seen to the end. */
    bool has_next_match;
    chalk_match next_match;

    bool awaits_answer;
    bool is_aim_unsent;
    cue_aim aim;
    double clock, hello_deadline, next_aim_time;
} client;

/* Takes over the link, and asks for a seat. */
void client_open(client *c, byte_link link, const char *name, const char *table, double now);
void client_close(client *c);

/* Reads, moves the picture on to `now`, and writes. */
void client_step(client *c, double now);

const player_info *client_opponent(const client *c);

/* Whether the server would now take a shot or a choice from this player. */
bool client_may_act(const client *c);

void client_aim(client *c, const cue_aim *aim);
void client_shoot(client *c, const chalk_shot *shot);
void client_choose(client *c, chalk_choice choice);
void client_ask_for_rematch(client *c);

#endif
