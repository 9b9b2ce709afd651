/* The commands that open windows. Each is the menu with its fields filled in and one entry chosen.
 */
#include "app/desktop.h"

#include "app/scene_files.h"
#include "net/address.h"

static exit_status run_from_menu(menu_action action, const arguments *args) {
    scene_shelf shelf;
    scene_files_open(&shelf, NULL);
    lab_screen *lab = lab_screen_create(&shelf);
    const exit_status status = desktop_run(action, args, lab);
    lab_screen_destroy(lab);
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
