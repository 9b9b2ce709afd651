#include "rules/match.h"

#include <string.h>

static void move_on(chalk_match *match, const chalk_verdict *verdict) {
    match->position = verdict->next;
    match->ruling = verdict->ruling;
    match->move++;
}

chalk_match chalk_match_begin(const chalk_game *game, uint64_t seed) {
    chalk_match match = {.game = game, .breaker = CHALK_SECOND_SEAT};
    chalk_match_next_rack(&match, seed);
    return match;
}

void chalk_match_next_rack(chalk_match *match, uint64_t seed) {
    match->breaker = chalk_other_seat(match->breaker);
    match->shots = 0;
    move_on(match, &(chalk_verdict){chalk_rack(match->game, match->breaker, seed),
                                    {CHALK_NO_FOUL, "A new rack."}});
}

void chalk_match_judge(chalk_match *match, chalk_call call, const chalk_trace *trace) {
    const chalk_verdict verdict = chalk_judge(match->game, &match->position, call, trace);
    move_on(match, &verdict);
    match->shots++;
    if (verdict.next.winner != CHALK_NOBODY) {
        match->racks[verdict.next.winner]++;
    }
}

bool chalk_match_choose(chalk_match *match, chalk_choice choice, uint64_t seed) {
    for (int i = 0; i < match->position.choice_count; i++) {
        if (match->position.choices[i] == choice) {
            const chalk_verdict verdict = chalk_choose(match->game, &match->position, choice, seed);
            move_on(match, &verdict);
            return true;
        }
    }
    return false;
}

static uint64_t hash_word(uint64_t hash, uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = (hash ^ (word >> shift & 0xFF)) * UINT64_C(0x100000001B3);
    }
    return hash;
}

uint64_t chalk_position_hash(const chalk_position *position) {
    uint64_t hash = hash_word(UINT64_C(0xCBF29CE484222325), position->on_table);
    for (int ball = 0; ball < CHALK_MAX_BALLS; ball++) {
        if (chalk_has_ball(position->on_table, ball)) {
            uint64_t bits[2];
            memcpy(bits, &position->balls[ball], sizeof bits);
            hash = hash_word(hash_word(hash, bits[0]), bits[1]);
        }
    }
    return hash;
}
