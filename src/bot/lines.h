/* The ways in which a ball might be potted, found with a ruler and a mirror. */
#ifndef BOT_LINES_H
#define BOT_LINES_H

#include "bot/eye.h"

enum {
    MOST_LINES = 400,
    NO_RAIL = -1,
    RAILS = 4
};

typedef struct pot_line {
    int ball, pocket;
    int first;     /* the ball that the cue ball hits: another, in a combination */
    int kick_rail; /* that the cue ball meets on its way */
    bool is_bank;
    chalk_vec way;  /* in which `first` must leave */
    double promise; /* how often it is worth trying, against the others */
} pot_line;

typedef struct pot_lines {
    pot_line items[MOST_LINES];
    int count;
    double promise;
} pot_lines;

void lines_find(pot_lines *lines, const eye *e, const chalk_position *position, bool with_tricks);

/* Makes them all as likely to be drawn. */
void lines_level(pot_lines *lines);

/* There must be one. */
const pot_line *lines_draw(const pot_lines *lines, chalk_random *random);

/* A point's image in the line along which a ball's centre meets a rail. NO_RAIL leaves it. */
chalk_vec lines_mirrored(const eye *e, chalk_vec point, int rail);

#endif
