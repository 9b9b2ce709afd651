/* The commands that open windows. Each is the menu with its fields filled in and one entry chosen.
 */
#include "app/desktop.h"

#include "app/input_file.h"
#include "net/address.h"

static exit_status run_from_menu(menu_action action, const arguments *args) {
    rooms *r = rooms_create();
    const exit_status status = r ? desktop_run(action, args, r) : EXIT_FAILED;
    rooms_destroy(r);
    return status;
}

exit_status run_menu(const arguments *args) {
    return run_from_menu(MENU_NOTHING, args);
}

exit_status run_local(const arguments *args) {
    return run_from_menu(MENU_LOCAL, args);
}

exit_status run_host(const arguments *args) {
    return run_from_menu(MENU_HOST, args);
}

exit_status run_join(const arguments *args) {
    net_address address;
    const char *fault = net_parse_address(args->operand, &address);
    if (fault) {
        complain("%s", fault);
        return EXIT_REFUSED;
    }
    return run_from_menu(MENU_JOIN, args);
}

/* The file is read before a window is opened, so that a refusal needs no display. */
static exit_status run_room(room where, const arguments *args) {
    rooms *r = rooms_create();
    if (!r) {
        return EXIT_FAILED;
    }
    chalk_error error;
    bool is_open = true;
    rooms_enter(r, where);
    if (args->operand) {
        is_open = where == ROOM_PRACTICE ? practice_screen_open(r->practice, args->operand, &error)
                                         : rooms_replay(r, args->operand, &error);
    } else if (where == ROOM_PRACTICE) {
        const chalk_match match = chalk_match_begin(args->request.options.game, 0, args->seed);
        practice_screen_set_up(r->practice, &match, NULL);
    }
    practice_screen_start_here(r->practice);
    if (!is_open) {
        complain("%s: %s", input_name(args->operand), error.text);
    }
    const exit_status status = is_open ? desktop_run(MENU_NOTHING, args, r) : EXIT_REFUSED;
    rooms_destroy(r);
    return status;
}

exit_status run_practice(const arguments *args) {
    return run_room(ROOM_PRACTICE, args);
}

exit_status run_replay(const arguments *args) {
    return run_room(ROOM_MATCH_LIST, args);
}
