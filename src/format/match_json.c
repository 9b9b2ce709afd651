/* Writes a match's position, and what goes with it. */
#include "format/record_parts.h"

#include "format/to_json.h"

static json_t *seat_json(chalk_seat seat) {
    return seat == CHALK_NOBODY ? json_null() : json_integer(seat);
}

static json_t *balls_json(const chalk_game *game, chalk_ball_set on_table,
                          const chalk_vec *places) {
    json_t *balls = json_object();
    for (int ball = 0; ball < game->ball_count; ball++) {
        if (chalk_has_ball(on_table, ball)) {
            balls = chalk_json_set(balls, game->balls[ball].id, chalk_vec_json(places[ball]));
        }
    }
    return balls;
}

static json_t *layout_json(const chalk_game *game, const chalk_layout *layout) {
    return json_pack("{sb ss? sb sb so}", "break", layout->is_break, "in_hand",
                     chalk_in_hand_names[layout->in_hand], "on_colour", layout->is_on_colour,
                     "free_ball", layout->has_free_ball, "balls",
                     balls_json(game, layout->on_table, layout->balls));
}

json_t *chalk_choices_json(const chalk_position *position) {
    json_t *choices = json_array();
    for (int i = 0; i < position->choice_count; i++) {
        choices = chalk_json_append(choices, json_string(chalk_choice_names[position->choices[i]]));
    }
    return choices;
}

static json_t *add_counts(json_t *line, const chalk_position *p) {
    line = chalk_json_set(line, "fouls", json_pack("[ii]", p->fouls[0], p->fouls[1]));
    line = chalk_json_set(line, "scores", json_pack("[ii]", p->scores[0], p->scores[1]));
    line = chalk_json_set(line, "run", json_integer(p->run));
    line = chalk_json_set(line, "may_push_out", json_boolean(p->may_push_out));
    line = chalk_json_set(line, "on_colour", json_boolean(p->is_on_colour));
    return chalk_json_set(line, "free_ball", json_boolean(p->has_free_ball));
}

json_t *chalk_match_json(const char *type, const chalk_match *match) {
    const chalk_position *position = &match->position;
    json_t *line = json_pack("{ss sI sI}", "type", type, "move", (json_int_t)match->move, "shots",
                             (json_int_t)match->shots);
    line = chalk_json_set(line, "racks", json_pack("[ii]", match->racks[0], match->racks[1]));
    line = chalk_json_set(line, "match_winner", seat_json(match->winner));
    line = chalk_json_set(line, "breaker", seat_json(match->breaker));
    line = chalk_json_set(line, "turn", seat_json(position->turn));
    line = chalk_json_set(line, "winner", seat_json(position->winner));
    line = chalk_json_set(line, "break", json_boolean(position->is_break));
    line = chalk_json_set(line, "in_hand", json_pack("s?", chalk_in_hand_names[position->in_hand]));
    line = chalk_json_set(line, "groups",
                          json_pack("[s?s?]", chalk_group_names[position->groups[0]],
                                    chalk_group_names[position->groups[1]]));
    line = chalk_json_set(line, "choices", chalk_choices_json(position));
    line = chalk_json_set(line, "foul", json_pack("s?", chalk_foul_names[match->ruling.foul]));
    line = chalk_json_set(line, "reason", json_string(match->ruling.reason));
    line = add_counts(line, position);
    const chalk_evidence *evidence = &match->ruling.evidence;
    if (evidence->balls) {
        line = chalk_json_set(line, "evidence",
                              json_pack("{sI sf sf}", "balls", (json_int_t)evidence->balls, "time",
                                        evidence->time, "span", evidence->span));
    }
    if (chalk_is_offered(position, CHALK_CHOICE_REPLACE)) {
        line =
            chalk_json_set(line, "before_miss", layout_json(match->game, &position->before_miss));
    }
    return chalk_json_set(line, "balls",
                          balls_json(match->game, position->on_table, position->balls));
}

json_t *chalk_call_json(const chalk_game *game, chalk_call call) {
    if (!chalk_call_names_a_ball(call.kind)) {
        return json_pack("s?", chalk_call_names[call.kind]);
    }
    return json_pack("{ss ss*}", "ball", game->balls[call.ball].id, "pocket",
                     call.kind == CHALK_CALL_POT ? chalk_game_table(game)->pocket_names[call.pocket]
                                                 : NULL);
}
