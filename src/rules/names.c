#include "rules/game.h"

const char *const chalk_in_hand_names[CHALK_IN_HAND_COUNT] = {
    [CHALK_IN_HAND_ANYWHERE] = "table",
    [CHALK_IN_HAND_BEHIND_LINE] = "behind-line",
};

const char *const chalk_group_names[CHALK_GROUP_COUNT] = {
    [CHALK_SOLIDS] = "solids",
    [CHALK_STRIPES] = "stripes",
};

const char *const chalk_foul_names[CHALK_FOUL_COUNT] = {
    [CHALK_FOUL_SCRATCH] = "scratch",
    [CHALK_FOUL_NO_CONTACT] = "no-contact",
    [CHALK_FOUL_WRONG_BALL] = "wrong-ball",
    [CHALK_FOUL_NO_RAIL] = "no-rail",
    [CHALK_FOUL_ILLEGAL_BREAK] = "illegal-break",
    [CHALK_FOUL_BEHIND_LINE] = "behind-line",
    [CHALK_FOUL_TIME] = "time",
};

const char *const chalk_choice_names[CHALK_CHOICE_COUNT] = {
    [CHALK_CHOICE_ACCEPT] = "accept",
    [CHALK_CHOICE_SPOT] = "spot",
    [CHALK_CHOICE_REBREAK] = "rebreak",
    [CHALK_CHOICE_OPPONENT_REBREAKS] = "opponent-rebreaks",
};

const char *const chalk_call_names[CHALK_CALL_COUNT] = {
    [CHALK_CALL_POT] = "pot",
    [CHALK_CALL_SAFETY] = "safety",
};

const char *chalk_choice_label(chalk_choice choice) {
    static const char *const labels[CHALK_CHOICE_COUNT] = {
        [CHALK_CHOICE_ACCEPT] = "Play from here",
        [CHALK_CHOICE_SPOT] = "Spot it and play",
        [CHALK_CHOICE_REBREAK] = "Re-rack, I break",
        [CHALK_CHOICE_OPPONENT_REBREAKS] = "Re-rack, they break",
    };
    return labels[choice];
}

const char *chalk_pocket_label(int pocket) {
    static const char *const labels[] = {"top left",    "top side",    "top right",
                                         "bottom left", "bottom side", "bottom right"};
    return labels[pocket];
}
