#include "solo/stand_in.h"

#include "text/text.h"

/* For the last ball to sink. */
#define PAUSE_S 0.4

void stand_in_open(client *c, const char *const names[CHALK_SEATS]) {
    client_open(c, "", NULL, 0);
    c->status = CLIENT_AT_TABLE;
    c->is_online = c->state.has_begun = true;
    c->state.most_aid = AID_PATH;
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        c->state.players[seat] =
            (player_info){.has_seat = true, .is_present = true, .aid = AID_GHOST};
    }
    stand_in_name(c, names);
}

void stand_in_name(client *c, const char *const names[CHALK_SEATS]) {
    for (int seat = 0; seat < CHALK_SEATS; seat++) {
        chalk_text_format(c->state.players[seat].name, NAME_SIZE, "%s", names[seat]);
    }
}

void stand_in_show(client *c, const chalk_match *match) {
    c->next_match = *match;
    c->has_next_match = true;
    c->has_last_shot = false;
    client_show_next_match(c);
}

void stand_in_play(client *c, const chalk_played_shot *played, const chalk_match *outcome) {
    client_begin_shot(c, &played->shot, 0);
    playback_play(&c->playback, played, PAUSE_S);
    c->next_match = *outcome;
    c->has_next_match = true;
}
