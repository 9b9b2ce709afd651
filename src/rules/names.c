#include "rules/game.h"

const char *chalk_in_hand_name(chalk_in_hand in_hand) {
    static const char *const names[] = {
        [CHALK_IN_HAND_ANYWHERE] = "table",
        [CHALK_IN_HAND_BEHIND_LINE] = "behind-line",
    };
    return names[in_hand];
}

const char *chalk_group_name(chalk_ball_group group) {
    static const char *const names[] = {[CHALK_SOLIDS] = "solids", [CHALK_STRIPES] = "stripes"};
    return names[group];
}

const char *chalk_foul_name(chalk_foul foul) {
    static const char *const names[] = {
        [CHALK_FOUL_SCRATCH] = "scratch",
        [CHALK_FOUL_NO_CONTACT] = "no-contact",
        [CHALK_FOUL_WRONG_BALL] = "wrong-ball",
        [CHALK_FOUL_NO_RAIL] = "no-rail",
        [CHALK_FOUL_ILLEGAL_BREAK] = "illegal-break",
        [CHALK_FOUL_BEHIND_LINE] = "behind-line",
    };
    return names[foul];
}

static const struct {
    const char *name, *label;
} choices[] = {
    [CHALK_CHOICE_ACCEPT] = {"accept", "Play from here"},
    [CHALK_CHOICE_SPOT] = {"spot", "Spot it and play"},
    [CHALK_CHOICE_REBREAK] = {"rebreak", "Re-rack, I break"},
    [CHALK_CHOICE_OPPONENT_REBREAKS] = {"opponent-rebreaks", "Re-rack, they break"},
};

const char *chalk_choice_name(chalk_choice choice) {
    return choices[choice].name;
}

const char *chalk_choice_label(chalk_choice choice) {
    return choices[choice].label;
}

const char *chalk_pocket_label(int pocket) {
    static const char *const labels[] = {"top left",    "top side",    "top right",
                                         "bottom left", "bottom side", "bottom right"};
    return labels[pocket];
}
