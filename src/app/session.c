#include "app/session.h"

#include "app/os.h"
#include "text/text.h"

static bool check_name(menu_screen *menu, const char *what, char *name) {
    chalk_text_trim(name);
    if (name_fault(name)) {
        chalk_text_format(menu->complaint, sizeof menu->complaint, "%s %s.", what,
                          name_fault(name));
    }
    return !name_fault(name);
}

static bool find_server(session *s, menu_screen *menu) {
    const char *fault = net_parse_address(menu->address, &s->address);
    chalk_text_format(menu->complaint, sizeof menu->complaint, "%s", fault ? fault : "");
    return !fault && check_name(menu, "The table's name", menu->table);
}

static bool start_server(session *s, menu_screen *menu) {
    const bool is_public = s->mode == MENU_HOST || s->mode == MENU_SERVE;
    hosting_options options = {.is_local_only = !is_public, .speed = 1};
    chalk_text_trim(menu->port);
    if (is_public && !net_parse_port(menu->port, &options.port)) {
        chalk_text_format(menu->complaint, sizeof menu->complaint,
                          "The port must be a number up to 65535.");
        return false;
    }
    if (!hosting_open(&s->hosting, &options, menu->complaint) ||
        !hosting_run_in_background(&s->hosting, menu->complaint)) {
        return false;
    }
    s->address = (net_address){"127.0.0.1", s->hosting.listener.port};
    if (is_public) {
        net_own_addresses(s->address.port, s->invitation, sizeof s->invitation);
    }
    return true;
}

static void add_player(session *s, const char *name, const char *table) {
    connection_open(&s->players[s->player_count++], &s->address, name, table);
}

bool session_begin(session *s, menu_action mode, menu_screen *menu) {
    *s = (session){.mode = mode, .bot = bot_player_create(os_seed())};
    const bool uses_name = mode != MENU_LOCAL && mode != MENU_SERVE;
    if ((uses_name && !check_name(menu, "Your name", menu->name)) ||
        !(mode == MENU_JOIN ? find_server(s, menu) : start_server(s, menu))) {
        session_end(s);
        return false;
    }
    menu->complaint[0] = '\0';
    if (mode != MENU_SERVE) {
        add_player(s, uses_name ? menu->name : "Left window",
                   mode == MENU_JOIN ? menu->table : DEFAULT_TABLE_NAME);
    }
    return true;
}

void session_end(session *s) {
    /* The server goes first, so that a guest hears that it was shut down. */
    hosting_close(&s->hosting);
    for (int i = 0; i < s->player_count; i++) {
        connection_close(&s->players[i]);
    }
    bot_player_free(&s->bot);
    *s = (session){0};
}

static void step_computer(session *s) {
    client *c = connection_seated(&s->players[1]);
    if (!c) {
        return;
    }
    bot_player_step(&s->bot, c);
    if (client_opponent(c)->wants_rematch && !c->state.players[c->seat].wants_rematch) {
        client_ask_for_rematch(c);
    }
}

void session_step(session *s) {
    for (int i = 0; i < s->player_count; i++) {
        connection_step(&s->players[i], 0);
    }
    /* The second player joins once the first is seated, so that the first always breaks. */
    const bool seats_both = s->mode == MENU_LOCAL || s->mode == MENU_COMPUTER;
    if (seats_both && s->player_count == 1 && connection_seated(&s->players[0])) {
        add_player(s, s->mode == MENU_LOCAL ? "Right window" : "Computer", DEFAULT_TABLE_NAME);
    }
    if (s->mode == MENU_COMPUTER) {
        step_computer(s);
    }
}
