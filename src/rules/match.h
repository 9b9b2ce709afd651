/* A run of racks between two seats. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/game.h"

typedef struct chalk_match {
    const chalk_game *game;
    chalk_position position;
    chalk_ruling ruling;    /* the one that led to this position */
    uint32_t move;          /* counts positions, so that a command can name the one it answers */
    uint32_t shots;         /* in this rack */
    int racks[CHALK_SEATS]; /* won */
    chalk_seat breaker;     /* of this rack */
} chalk_match;

/* The first seat breaks. */
chalk_match chalk_match_begin(const chalk_game *game, uint64_t seed);

/* Breaks alternate. */
void chalk_match_next_rack(chalk_match *match, uint64_t seed);

/* Rules on a finished shot, and moves on. */
void chalk_match_judge(chalk_match *match, chalk_call call, const chalk_trace *trace);

/* Returns false if that choice is not on offer. */
bool chalk_match_choose(chalk_match *match, chalk_choice choice, uint64_t seed);

/* FNV-1a of which balls are up and of every bit of where they stand. */
uint64_t chalk_position_hash(const chalk_position *position);

#endif
