#include "app/hosting.h"

#include "app/commands.h"
#include "app/os.h"

/* Room for every player, and for callers who have yet to say hello. */
enum {
    MOST_SOCKETS = 1000
};

/* How long a request to stop can go unnoticed. */
#define LONGEST_WAIT_S 0.2

bool hosting_open(hosting *h, const hosting_options *options, char why[NOTICE_SIZE]) {
    *h = (hosting){0};
    chalk_text_format(why, NOTICE_SIZE, "The network cannot be used, or memory ran out.");
    if (SDLNet_Init() != 0 || !net_poller_open(&h->poller, MOST_SOCKETS) ||
        !net_listen(&h->listener, &h->poller, options->port, options->is_local_only, why)) {
        return false;
    }
    h->server =
        server_create(&(server_options){.game = chalk_game_named("8-ball"),
                                        .speed = options->speed,
                                        .seed = os_seed(),
                                        .records = record_folder_open(&h->records, options->data)});
    return h->server != NULL;
}

void hosting_close(hosting *h) {
    SDL_AtomicSet(&h->should_stop, 1);
    SDL_WaitThread(h->thread, NULL);
    server_destroy(h->server);
    record_folder_close(&h->records);
    net_listener_close(&h->listener);
    net_poller_close(&h->poller);
    *h = (hosting){0};
}

void hosting_run(hosting *h) {
    while (!SDL_AtomicGet(&h->should_stop) && !os_was_interrupted()) {
        byte_link link;
        while (net_accept(&h->listener, &link)) {
            server_admit(h->server, link, os_now());
        }
        const double next = server_step(h->server, os_now());
        net_wait(&h->poller, fmin(next - os_now(), LONGEST_WAIT_S));
    }
}

static int run_thread(void *data) {
    hosting_run(data);
    return 0;
}

bool hosting_run_in_background(hosting *h, char why[NOTICE_SIZE]) {
    h->thread = SDL_CreateThread(run_thread, "server", h);
    if (!h->thread) {
        chalk_text_format(why, NOTICE_SIZE, "The server could not be started: %s.", SDL_GetError());
    }
    return h->thread != NULL;
}
