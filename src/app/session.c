#include "app/session.h"

#include <string.h>

static bool take_name(menu_screen *menu, const char *what, char *typed, char name[NAME_SIZE]) {
    chalk_text_trim(typed);
    if (name_fault(typed)) {
        chalk_text_format(menu->complaint, sizeof menu->complaint, "%s %s.", what,
                          name_fault(typed));
    }
    chalk_text_format(name, NAME_SIZE, "%s", typed);
    return !name_fault(typed);
}

static bool complain_of(menu_screen *menu, const char *fault) {
    chalk_text_format(menu->complaint, sizeof menu->complaint, "%s", fault ? fault : "");
    return !fault;
}

static bool start_server(session *s, uint16_t port, menu_screen *menu) {
    const hosting_options options = {.port = port,
                                     .is_local_only = session_is_private(s),
                                     .speed = 1,
                                     .name = s->mode == MENU_SERVE ? NULL : s->place.name};
    if (!hosting_open(&s->hosting, &options, menu->complaint) ||
        !hosting_run_in_background(&s->hosting, menu->complaint)) {
        return false;
    }
    s->place.address = (net_address){"127.0.0.1", s->hosting.listener.port};
    s->place.is_hosted_here = true;
    if (!session_is_private(s)) {
        net_own_addresses(s->place.address.port, s->invitation, sizeof s->invitation);
    }
    return true;
}

static bool find_place(session *s, menu_screen *menu) {
    uint16_t port = 0;
    if (s->mode == MENU_RESUME) {
        s->request.intent = JOIN_RESUME;
        const bool is_found = complain_of(
            menu, ticket_find(&s->place) ? NULL : "Another window has taken that seat.");
        memcpy(s->request.table, s->place.table, NAME_SIZE);
        return is_found &&
               (!s->place.is_hosted_here || start_server(s, s->place.address.port, menu));
    }
    if (s->mode == MENU_LOCAL || s->mode == MENU_SERVE) {
        chalk_text_format(s->place.name, NAME_SIZE, "Left window");
    } else if (!take_name(menu, "Your name", menu->name, s->place.name)) {
        return false;
    }
    if (s->mode == MENU_FIND || s->mode == MENU_JOIN) {
        return complain_of(menu, net_parse_address(menu->address, &s->place.address));
    }
    chalk_text_trim(menu->port);
    return complain_of(menu, session_is_private(s) || net_parse_port(menu->port, &port)
                                 ? NULL
                                 : "The port must be a number up to 65535.") &&
           start_server(s, port, menu);
}

static void add_player(session *s) {
    connection_open(&s->players[s->player_count++], &s->place,
                    s->mode == MENU_FIND ? NULL : &s->request, !session_is_private(s));
}

bool session_begin(session *s, menu_action mode, menu_screen *menu, int level) {
    *s = (session){.mode = mode,
                   .request = menu->request,
                   .level = level,
                   .bot = {*bot_level_numbered(level), .seed = os_seed()}};
    s->request.is_ready = true;
    if (mode != MENU_JOIN) {
        s->request.intent = JOIN_SIT;
        chalk_text_format(s->request.table, NAME_SIZE, DEFAULT_TABLE_NAME);
    }
    if (!find_place(s, menu)) {
        session_end(s);
        return false;
    }
    menu->complaint[0] = '\0';
    if (mode != MENU_SERVE) {
        add_player(s);
    }
    if (!s->place.is_hosted_here) {
        s->own_record.store = match_folder_open(&s->own_folder, NULL, 0);
        own_record_follow(&s->own_record, &s->players[0].client);
    }
    return true;
}

void session_end(session *s) {
    for (int i = 0; i < s->player_count; i++) {
        connection_close(&s->players[i]);
    }
    hosting_close(&s->hosting);
    match_folder_close(&s->own_folder);
    bot_player_free(&s->bot);
    memset(s, 0, sizeof *s);
}

static void step_computer(session *s) {
    client *c = &s->players[1].client;
    bot_player_step(&s->bot, c);
    if (c->status == CLIENT_AT_TABLE && table_is_between_racks(&c->state) &&
        client_opponent(c)->is_ready && !c->state.players[c->seat].is_ready) {
        client_ask(c, MESSAGE_READY);
    }
}

void session_step(session *s) {
    for (int i = 0; i < s->player_count; i++) {
        connection_step(&s->players[i], 0);
    }
    /* The second player joins once the first is seated, so that the first always breaks. */
    if (session_is_private(s) && s->player_count == 1 &&
        s->players[0].client.status == CLIENT_AT_TABLE) {
        chalk_text_format(s->place.name, NAME_SIZE,
                          s->mode == MENU_LOCAL ? "Right window" : "Computer (level %d)", s->level);
        add_player(s);
    }
    if (s->mode == MENU_COMPUTER) {
        step_computer(s);
    }
}
