#include "app/hosting.h"

#include "app/commands.h"
#include "app/os.h"

/* The listener, the beacon, and one caller to be turned away. */
enum {
    MOST_SOCKETS = SERVER_MAX_CONNECTIONS + 3,
    MOST_CALLERS_PER_STEP = 64
};

/* How long a request to stop can go unnoticed. */
#define LONGEST_WAIT_S 0.25

bool hosting_open(hosting *h, const hosting_options *options, char why[NOTICE_SIZE]) {
    *h = (hosting){0};
    chalk_text_format(why, NOTICE_SIZE, "The network cannot be used, or memory ran out.");
    if (SDLNet_Init() != 0 || !net_poller_open(&h->poller, MOST_SOCKETS) ||
        !net_listen(&h->listener, &h->poller, options->port, options->is_local_only, why)) {
        return false;
    }
    const uint16_t public_port = options->is_local_only ? 0 : h->listener.port;
    h->server = server_create(
        &(server_options){.speed = options->speed,
                          .seed = os_seed(),
                          .store = match_folder_open(&h->matches, options->data, public_port)});
    if (h->server && public_port != 0) {
        match_folder_resume(&h->matches, h->server);
        net_beacon_open(&h->beacon, &h->poller);
        h->card = (server_card){.version = PROTOCOL_VERSION, .port = public_port};
        os_machine_name(h->card.name, sizeof h->card.name);
        if (options->name) {
            chalk_text_format(h->card.name, sizeof h->card.name, "%s", options->name);
        }
    }
    return h->server != NULL;
}

void hosting_close(hosting *h) {
    SDL_AtomicSet(&h->should_stop, 1);
    SDL_WaitThread(h->thread, NULL);
    if (h->server) {
        net_wait(&h->poller, 0); /* for the last words of the players in this program */
        server_step(h->server, os_now());
    }
    server_destroy(h->server);
    match_folder_close(&h->matches);
    net_beacon_close(&h->beacon);
    net_listener_close(&h->listener);
    net_poller_close(&h->poller);
    *h = (hosting){0};
}

void hosting_run(hosting *h) {
    while (!SDL_AtomicGet(&h->should_stop) && !os_was_interrupted()) {
        byte_link link;
        for (int i = 0; i < MOST_CALLERS_PER_STEP && net_accept(&h->listener, &link); i++) {
            server_admit(h->server, link, os_now());
        }
        const double next = server_step(h->server, os_now());
        h->card.player_count = server_player_count(h->server);
        h->card.table_count = server_table_count(h->server);
        net_beacon_answer(&h->beacon, &h->card);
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
