/* The messages between client and server. docs/protocol.md gives their bytes. */
#ifndef PROTOCOL_MESSAGE_H
#define PROTOCOL_MESSAGE_H

#include "rules/match.h"

enum {
    PROTOCOL_VERSION = 1,
    PROTOCOL_DEFAULT_PORT = 28575,
    MESSAGE_MAX_BYTES = 4096,
    MESSAGE_MAX_LEGS = 64,
    NAME_SIZE = 65, /* bytes, with the terminator */
    NOTICE_SIZE = 256,
};

#define DEFAULT_TABLE_NAME "main"

typedef enum message_type {
    /* From a client. */
    MESSAGE_HELLO = 1,
    MESSAGE_SHOOT = 2,
    MESSAGE_CHOOSE = 3,
    MESSAGE_REMATCH = 4,
    /* From the shooter, and passed on to the opponent. A later one replaces it. */
    MESSAGE_AIM = 32,
    /* From the server. */
    MESSAGE_REFUSED = 64,
    MESSAGE_WELCOME = 65,
    MESSAGE_STATE = 66,
    MESSAGE_SHOT = 67,
    MESSAGE_MOTION = 68,
    MESSAGE_REJECTED = 69,
} message_type;

typedef struct player_info {
    char name[NAME_SIZE]; /* empty if nobody has sat here yet */
    bool is_present;
    bool wants_rematch;
} player_info;

typedef struct table_state {
    chalk_match match;
    player_info players[CHALK_SEATS];
} table_state;

/* A shot being lined up. */
typedef struct cue_aim {
    chalk_shot shot;
    bool is_pulling;
} cue_aim;

typedef struct motion_batch {
    double until; /* every leg that starts before this has now been sent */
    bool is_last;
    int leg_count;
    chalk_leg legs[MESSAGE_MAX_LEGS];
} motion_batch;

typedef struct message {
    message_type type;
    uint32_t move; /* the position that a command, an aim or a shot belongs to */
    union {
        struct {
            uint16_t version;
            char name[NAME_SIZE], table[NAME_SIZE];
        } hello;
        chalk_shot shoot;
        chalk_choice choose;
        cue_aim aim;
        char notice[NOTICE_SIZE]; /* refused and rejected */
        struct {
            chalk_seat seat;
            double speed;
        } welcome;
        table_state state;
        struct {
            chalk_shot shot;
            double elapsed; /* above 0 for a client that arrives during the shot */
        } shot;
        motion_batch motion;
    };
} message;

/* Returns the number of bytes, or 0 if the message cannot be expressed. */
size_t message_encode(const message *m, uint8_t bytes[MESSAGE_MAX_BYTES]);

/* Returns false if it is malformed. Unknown types and extra bytes pass, so that a later version
 * can add both. A hello in another version has only its version filled in. */
bool message_decode(message *m, const uint8_t *bytes, size_t size);

/* Why this cannot be a player's or a table's name, as the end of a sentence; or NULL. */
const char *name_fault(const char *name);

#endif
