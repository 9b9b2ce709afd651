#include "app/commands.h"
#include "app/hosting.h"
#include "app/os.h"

exit_status run_serve(const arguments *args) {
    hosting h;
    char text[NOTICE_SIZE];
    const hosting_options options = {.port = args->port, .data = args->data, .speed = args->speed};
    os_catch_interrupts();
    const bool opened = hosting_open(&h, &options, text);
    if (opened) {
        net_own_addresses(h.listener.port, text, sizeof text);
        printf("Serving on port %d. Players join %s. Ctrl+C stops.\n", h.listener.port, text);
        if (server_table_count(h.server) > 0) {
            printf("Tables resumed: %d.\n", server_table_count(h.server));
        }
        fflush(stdout);
        hosting_run(&h);
    } else {
        complain("%s", text);
    }
    hosting_close(&h);
    return opened ? EXIT_DONE : EXIT_FAILED;
}
