/* Shots worth trying: pots along the lines that were found, safeties, escapes and breaks. */
#ifndef BOT_IDEAS_H
#define BOT_IDEAS_H

#include "bot/lines.h"

/* A pot takes this many simulations to aim, and any other idea one. */
enum {
    IDEA_SIMULATIONS = 4
};

typedef struct idea_source {
    const eye *eye;
    const bot_level *level;
    const chalk_position *position;
    pot_lines lines;
    bool wants_only_pots;
} idea_source;

typedef struct idea {
    chalk_shot shot;   /* always legal */
    chalk_trace trace; /* of that shot, played perfectly */
    double steadiness; /* about the chance that it goes as in the trace */
    int simulations;
} idea;

/* It uses no more simulations than that. */
idea idea_draw(const idea_source *source, int simulations, chalk_sim *sim, chalk_random *random);

chalk_trace run_shot(const chalk_game *game, const chalk_position *position, const chalk_shot *shot,
                     chalk_sim *sim);

#endif
