/* The commands that open windows. Each is the menu with its fields filled in and one entry chosen.
 */
#include "app/desktop.h"
#include "app/os.h"
#include "net/address.h"

static exit_status run_from_menu(menu_action action, const arguments *args) {
    menu_screen menu = {.form = action == MENU_JOIN ? MENU_JOIN : MENU_NOTHING};
    chalk_text_format(menu.name, sizeof menu.name, "%s", args->name ? args->name : os_user_name());
    chalk_text_format(menu.table, sizeof menu.table, "%s", args->table);
    chalk_text_format(menu.address, sizeof menu.address, "%s", args->operand ? args->operand : "");
    chalk_text_format(menu.port, sizeof menu.port, "%d", args->port);
    return desktop_run(action, &menu);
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
