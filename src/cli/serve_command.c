#include "cli/commands.h"
#include "net/web/site.h"
#include "platform/sdl/services.h"
#include "session/hosting.h"

exit_status run_serve(const arguments *args) {
    const services with = desktop_services();
    const hosting_options options = {REACH_NETWORK, args->port, args->data, .speed = args->speed};
    hosting h;
    char text[NOTICE_SIZE];
    os_catch_interrupts();
    const bool is_open = hosting_open(&h, &with, &options, os_now(), text);
    if (is_open) {
        with.network.port->own_addresses(h.card.port, text, sizeof text);
        report("Serving on port %d. Players join %s. Ctrl+C stops.", h.card.port, text);
        if (with.site->missing) {
            complain("%s", with.site->missing);
        }
        if (server_table_count(h.server) > 0) {
            report("Tables resumed: %d.", server_table_count(h.server));
        }
        while (!os_was_interrupted()) {
            hosting_serve(&h);
        }
    } else {
        complain("%s", text);
    }
    hosting_close(&h, os_now());
    return is_open ? EXIT_DONE : EXIT_FAILED;
}
