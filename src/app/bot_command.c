#include "app/bot_player.h"
#include "app/commands.h"
#include "app/connection.h"

#include <jansson.h>

#include <inttypes.h>

#define TICK_S 0.05

static exit_status print_result(const table_state *state) {
    const chalk_match *match = &state->match;
    char hash[17];
    chalk_text_format(hash, sizeof hash, "%016" PRIx64, chalk_position_hash(&match->position));
    json_t *result = json_pack("{ss sI ss}", "winner", state->players[match->position.winner].name,
                               "shots", (json_int_t)match->shots, "hash", hash);
    const bool printed = result && json_dumpf(result, stdout, 0) == 0 && puts("") >= 0;
    json_decref(result);
    return printed && fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}

static exit_status play_one_game(connection *link, bot_player *bot) {
    bool has_begun = false;
    for (;;) {
        client *c = connection_seated(link);
        connection_step(link, c ? TICK_S / fmax(c->speed, 1) : TICK_S);
        c = connection_seated(link);
        if (c && c->state.match.position.winner == CHALK_NOBODY) {
            has_begun = true;
            bot_player_step(bot, c);
        } else if (c && has_begun) {
            return print_result(&c->state);
        } else if (c && !c->state.players[c->seat].wants_rematch) {
            client_ask_for_rematch(c); /* it came back to a table whose rack is over */
        }
        if (connection_failure(link)) {
            complain("%s", connection_failure(link));
            return EXIT_FAILED;
        }
    }
}

exit_status run_bot(const arguments *args) {
    net_address address;
    const char *fault = net_parse_address(args->operand, &address);
    if (fault) {
        complain("%s", fault);
        return EXIT_REFUSED;
    }
    connection link;
    bot_player bot = bot_player_create(args->seed);
    connection_open(&link, &address, args->name ? args->name : "Bot", args->table);
    const exit_status status = play_one_game(&link, &bot);
    connection_close(&link);
    bot_player_free(&bot);
    return status;
}
