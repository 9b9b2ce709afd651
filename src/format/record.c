#include "format/record.h"

#include "format/to_json.h"

#include <stdlib.h>

/* Takes over the value. */
static char *to_line(json_t *value) {
    const size_t size = value ? json_dumpb(value, NULL, 0, JSON_COMPACT) : 0;
    char *line = size > 0 ? malloc(size + 2) : NULL;
    if (line) {
        json_dumpb(value, line, size, JSON_COMPACT);
        line[size] = '\n';
        line[size + 1] = '\0';
    }
    json_decref(value);
    return line;
}

static json_t *seat_json(chalk_seat seat) {
    return seat == CHALK_NOBODY ? json_null() : json_integer(seat);
}

static json_t *balls_json(const chalk_game *game, const chalk_position *position) {
    json_t *balls = json_object();
    for (int ball = 0; ball < game->ball_count; ball++) {
        if (chalk_has_ball(position->on_table, ball)) {
            balls =
                chalk_json_set(balls, game->balls[ball].id, chalk_vec_json(position->balls[ball]));
        }
    }
    return balls;
}

static json_t *choices_json(const chalk_position *position) {
    json_t *choices = json_array();
    for (int i = 0; i < position->choice_count; i++) {
        choices = chalk_json_append(choices, json_string(chalk_choice_name(position->choices[i])));
    }
    return choices;
}

static json_t *match_json(const char *type, const chalk_match *match) {
    const chalk_position *position = &match->position;
    json_t *line = json_pack("{ss sI}", "type", type, "move", (json_int_t)match->move);
    line = chalk_json_set(line, "racks", json_pack("[ii]", match->racks[0], match->racks[1]));
    line = chalk_json_set(line, "breaker", seat_json(match->breaker));
    line = chalk_json_set(line, "turn", seat_json(position->turn));
    line = chalk_json_set(line, "winner", seat_json(position->winner));
    line = chalk_json_set(line, "break", json_boolean(position->is_break));
    line = chalk_json_set(line, "in_hand", json_pack("s?", chalk_in_hand_name(position->in_hand)));
    line = chalk_json_set(line, "groups",
                          json_pack("[s?s?]", chalk_group_name(position->groups[0]),
                                    chalk_group_name(position->groups[1])));
    line = chalk_json_set(line, "choices", choices_json(position));
    line = chalk_json_set(line, "foul", json_pack("s?", chalk_foul_name(match->ruling.foul)));
    line = chalk_json_set(line, "reason", json_string(match->ruling.reason));
    return chalk_json_set(line, "balls", balls_json(match->game, position));
}

char *chalk_record_header(const chalk_match *match, const char *table_name,
                          const char *const players[CHALK_SEATS]) {
    return to_line(json_pack("{ss si ss ss s[ss]}", "format", "chalkline-record", "version",
                             CHALK_RECORD_VERSION, "game", match->game->name, "table_name",
                             table_name, "players", players[0], players[1]));
}

char *chalk_record_position(const chalk_match *match) {
    return to_line(match_json("position", match));
}

static json_t *call_json(const chalk_game *game, chalk_call call) {
    if (call.kind != CHALK_CALL_POT) {
        return call.kind == CHALK_CALL_SAFETY ? json_string("safety") : json_null();
    }
    return json_pack("{ss ss}", "ball", game->balls[call.ball].id, "pocket",
                     chalk_game_table(game)->pocket_names[call.pocket]);
}

char *chalk_record_shot(const chalk_match *match, const chalk_shot *shot, const chalk_leg *legs,
                        size_t leg_count, double duration) {
    const chalk_game *game = match->game;
    json_t *motion = json_array();
    for (const chalk_leg *leg = legs; leg < legs + leg_count; leg++) {
        json_t *state = chalk_leg_json(game->balls[leg->ball].id, leg);
        motion = chalk_json_append(motion, chalk_json_set(state, "time", json_real(leg->time)));
    }
    json_t *line = match_json("shot", match);
    line = chalk_json_set(line, "from", chalk_vec_json(shot->from));
    line = chalk_json_set(line, "shot",
                          chalk_stroke_json(game->balls[CHALK_CUE_BALL].id, shot->stroke));
    line = chalk_json_set(line, "call", call_json(game, shot->call));
    line = chalk_json_set(line, "duration", json_real(duration));
    return to_line(chalk_json_set(line, "legs", motion));
}
