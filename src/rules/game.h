/* What a game provides. The server, the client and the bot know games only through this. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include <chalkline/rules.h>

typedef enum chalk_pattern {
    CHALK_PATTERN_CUE,
    CHALK_PATTERN_SOLID,
    CHALK_PATTERN_STRIPE,
} chalk_pattern;

typedef struct chalk_ball_look {
    const char *id;  /* in files, and printed on a numbered ball */
    uint32_t colour; /* 0xRRGGBB */
    chalk_pattern pattern;
} chalk_ball_look;

/* What the scoreboard shows for one player. */
typedef struct chalk_standing {
    const char *label;
    chalk_ball_set balls; /* theirs to pocket, whether down yet or not */
} chalk_standing;

struct chalk_facts;

struct chalk_game {
    const char *name;
    const char *table_name;
    int ball_count;
    const chalk_ball_look *balls;

    chalk_position (*rack)(const chalk_game *game, chalk_seat breaker, uint64_t seed);
    chalk_verdict (*judge)(const chalk_game *game, const chalk_position *before, chalk_call call,
                           const struct chalk_facts *facts);
    chalk_verdict (*choose)(const chalk_game *game, const chalk_position *before,
                            chalk_choice choice, uint64_t seed);

    /* The shooter has let the shot clock run out. */
    chalk_verdict (*time_out)(const chalk_game *game, const chalk_position *before);

    /* The balls that the shooter may hit first. */
    chalk_ball_set (*targets)(const chalk_position *position);
    /* The balls that the shooter may call; none if this shot is not called. */
    chalk_ball_set (*callable)(const chalk_position *position);
    chalk_standing (*standing)(const chalk_position *position, chalk_seat seat);
};

extern const chalk_game chalk_eight_ball;

/* The names that files use; NULL for the value that means "none". */
enum {
    CHALK_IN_HAND_COUNT = CHALK_IN_HAND_BEHIND_LINE + 1,
    CHALK_GROUP_COUNT = CHALK_STRIPES + 1,
    CHALK_FOUL_COUNT = CHALK_FOUL_TIME + 1,
    CHALK_CHOICE_COUNT = CHALK_CHOICE_OPPONENT_REBREAKS + 1,
    CHALK_CALL_COUNT = CHALK_CALL_SAFETY + 1,
};
extern const char *const chalk_in_hand_names[CHALK_IN_HAND_COUNT];
extern const char *const chalk_group_names[CHALK_GROUP_COUNT];
extern const char *const chalk_foul_names[CHALK_FOUL_COUNT];
extern const char *const chalk_choice_names[CHALK_CHOICE_COUNT];
extern const char *const chalk_call_names[CHALK_CALL_COUNT];

/* What a player is offered, such as "Break again". */
const char *chalk_choice_label(chalk_choice choice);

/* A pocket's name as it is spoken, such as "top left". */
const char *chalk_pocket_label(int pocket);

/* Far beyond any real shot, but they bound the work that one command can cause. */
#define CHALK_SHOT_LIMITS ((chalk_limits){.duration = 120, .max_events = 200000})

/* The balls just after the cue has struck. */
void chalk_shot_balls(const chalk_game *game, const chalk_position *position,
                      const chalk_shot *shot, chalk_ball balls[CHALK_MAX_BALLS]);

/* Why the stroke's numbers are out of range, or NULL. */
const char *chalk_stroke_fault(chalk_stroke stroke);

#endif
