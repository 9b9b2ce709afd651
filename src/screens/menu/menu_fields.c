/* The menu's fields: what they start as, and the session that they describe. */
#include "screens/menu/menu_screen.h"

#include <string.h>

static void offer_unfinished_match(menu_screen *menu, const storage *s) {
    seat_place place;
    char address[ADDRESS_SIZE];
    menu->unfinished[0] = '\0';
    if (ticket_find(s, &place)) {
        net_write_address(&place.address, address, sizeof address);
        chalk_text_format(menu->unfinished, sizeof menu->unfinished, "As %s at \"%s\", on %s",
                          place.name, place.table, place.is_hosted_here ? "this machine" : address);
    }
}

void menu_open(menu_screen *menu, const menu_launch *launch, const screen_context *context) {
    const char *usual_name =
        name_fault(context->settings.name) ? context->services->user_name : context->settings.name;
    *menu = (menu_screen){.request = launch->request};
    chalk_text_format(menu->name, sizeof menu->name, "%s",
                      launch->name ? launch->name : usual_name);
    memcpy(menu->settled_name, context->settings.name, NAME_SIZE);
    chalk_text_format(menu->port, sizeof menu->port, "%d", launch->port);
    chalk_text_format(menu->address, sizeof menu->address, "%s",
                      launch->address ? launch->address : "");
    offer_unfinished_match(menu, &context->services->storage);
}

/* Somebody who leaves one server's lobby may want another's. */
void menu_reopen(menu_screen *menu, const screen_context *context) {
    if (strcmp(menu->settled_name, context->settings.name) != 0 &&
        !name_fault(context->settings.name)) {
        memcpy(menu->name, context->settings.name, NAME_SIZE); /* it was changed at the table */
        memcpy(menu->settled_name, menu->name, NAME_SIZE);
    }
    offer_unfinished_match(menu, &context->services->storage);
    if (menu->form != SESSION_LOBBY || menu->unfinished[0]) {
        menu->form = SESSION_NONE;
    }
}

static bool read_name(menu_screen *menu, session_plan *plan) {
    chalk_text_trim(menu->name);
    const char *fault = name_fault(menu->name);
    if (fault) {
        chalk_text_format(menu->complaint, sizeof menu->complaint, "Your name %s.", fault);
    }
    memcpy(plan->name, menu->name, NAME_SIZE);
    return !fault;
}

static bool read_address(menu_screen *menu, const services *with, session_plan *plan) {
    if (is_in_browser(with)) {
        plan->address = url_page_server(with->page);
        return true;
    }
    const char *fault = url_read_server(menu->address, &plan->address);
    if (fault) {
        chalk_text_format(menu->complaint, sizeof menu->complaint, "%s", fault);
    }
    return !fault;
}

static bool read_port(menu_screen *menu, session_plan *plan) {
    chalk_text_trim(menu->port);
    if (!net_parse_port(menu->port, &plan->address.port)) {
        chalk_text_format(menu->complaint, sizeof menu->complaint,
                          "The port must be a number up to 65535.");
        return false;
    }
    return true;
}

bool menu_plan(menu_screen *menu, session_kind kind, const screen_context *context,
               session_plan *plan) {
    *plan =
        (session_plan){.kind = kind, .request = menu->request, .level = context->settings.level};
    plan->request.is_ready = true;
    if (kind != SESSION_JOIN) {
        plan->request.intent = JOIN_SIT;
        chalk_text_format(plan->request.table, NAME_SIZE, DEFAULT_TABLE_NAME);
    }
    menu->complaint[0] = '\0';
    switch (kind) {
    case SESSION_COMPUTER:
        return read_name(menu, plan);
    case SESSION_HOST:
        return read_name(menu, plan) && read_port(menu, plan);
    case SESSION_SERVE:
        return read_port(menu, plan);
    case SESSION_LOBBY:
    case SESSION_JOIN:
        return read_name(menu, plan) && read_address(menu, context->services, plan);
    default:
        return true;
    }
}
