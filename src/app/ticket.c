#include "app/ticket.h"

#include <jansson.h>
#include <sodium.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKET_VERSION = 1,
    MOST_TICKETS_FOR_A_PLACE = 8,
    KEY_BYTES = 16
};

/* No server keeps a seat for longer. */
#define OLDEST_S (48 * 3600.0)

static const char folder_name[] = "tickets";

void ticket_make(ticket *t) {
    *t = (ticket){.is_new = true};
    if (sodium_init() < 0) {
        abort(); /* the system has no source of chance, and a token must not be guessed */
    }
    randombytes_buf(t->token, TOKEN_BYTES);
}

static bool read_ticket(FILE *file, seat_place *place, uint8_t token[TOKEN_BYTES]) {
    json_t *root = json_loadf(file, 0, NULL);
    const char *host = NULL;
    const char *table = NULL;
    const char *name = NULL;
    const char *hex = NULL;
    int version = 0;
    int port = 0;
    int is_hosted_here = 0;
    const bool is_read =
        json_unpack(root, "{si ss si ss ss sb ss}", "version", &version, "host", &host, "port",
                    &port, "table", &table, "name", &name, "hosted_here", &is_hosted_here, "token",
                    &hex) == 0 &&
        version == TICKET_VERSION && strlen(hex) == 2 * (size_t)TOKEN_BYTES &&
        sodium_hex2bin(token, TOKEN_BYTES, hex, strlen(hex), NULL, NULL, NULL) == 0;
    if (is_read) {
        *place = (seat_place){.address = {.port = (uint16_t)port},
                              .is_hosted_here = is_hosted_here,
                              .is_bot = json_is_true(json_object_get(root, "bot"))};
        chalk_text_format(place->address.host, HOST_SIZE, "%s", host);
        chalk_text_format(place->table, NAME_SIZE, "%s", table);
        chalk_text_format(place->name, NAME_SIZE, "%s", name);
    }
    json_decref(root);
    return is_read;
}

static void write_ticket(const ticket *t, const seat_place *place) {
    char hex[2 * TOKEN_BYTES + 1];
    json_t *root =
        json_pack("{ss si ss si ss ss sb sb ss}", "format", "chalkline-ticket", "version",
                  TICKET_VERSION, "host", place->address.host, "port", place->address.port, "table",
                  place->table, "name", place->name, "hosted_here", place->is_hosted_here, "bot",
                  place->is_bot, "token", sodium_bin2hex(hex, sizeof hex, t->token, TOKEN_BYTES));
    rewind(t->file);
    json_dumpf(root, t->file, 0);
    fflush(t->file);
    json_decref(root);
}

/* Nothing that a player typed goes into a file's name. */
static file_path path_for(const char *folder, const seat_place *place, int number) {
    const file_path words = path_from("%s\n%d\n%s\n%s", place->address.host, place->address.port,
                                      place->table, place->name);
    uint8_t key[KEY_BYTES];
    char hex[2 * KEY_BYTES + 1];
    crypto_generichash(key, sizeof key, (const uint8_t *)words.text, strlen(words.text), NULL, 0);
    return path_from("%s/%s-%d.json", folder, sodium_bin2hex(hex, sizeof hex, key, sizeof key),
                     number);
}

void ticket_take(ticket *t, const seat_place *place) {
    ticket_make(t);
    const file_path folder = os_data_folder(folder_name);
    if (!folder.text[0] || !os_make_folder(folder.text)) {
        return;
    }
    /* The first round looks for one that was left, and the second for a number that is free. */
    for (int i = 0; i < 2 * MOST_TICKETS_FOR_A_PLACE && !t->file; i++) {
        t->path = path_for(folder.text, place, i % MOST_TICKETS_FOR_A_PLACE);
        t->file = i >= MOST_TICKETS_FOR_A_PLACE || isfinite(os_file_age(t->path.text))
                      ? os_hold_file(t->path.text)
                      : NULL;
    }
    if (t->file) {
        seat_place same;
        t->is_new = !read_ticket(t->file, &same, t->token);
        write_ticket(t, place);
    }
}

void ticket_put_down(ticket *t) {
    if (t->file) {
        fclose(t->file);
        t->file = NULL;
    }
}

void ticket_tear_up(ticket *t) {
    if (t->file) {
        ticket_put_down(t);
        remove(t->path.text);
    }
}

typedef struct {
    file_path folder;
    seat_place *place;
    double age;
} search;

static void consider(void *context, const char *name) {
    search *s = context;
    const file_path path = path_from("%s/%s", s->folder.text, name);
    const double age = os_file_age(path.text);
    FILE *file = name[0] != '.' && isfinite(age) ? os_hold_file(path.text) : NULL;
    uint8_t token[TOKEN_BYTES];
    if (!file) {
        return;
    }
    seat_place place;
    if (age < s->age && read_ticket(file, &place, token) && !place.is_bot) {
        *s->place = place;
        s->age = age;
    }
    fclose(file);
    if (age > OLDEST_S) {
        remove(path.text);
    }
}

bool ticket_find(seat_place *place) {
    search s = {os_data_folder(folder_name), place, OLDEST_S};
    os_list_folder(s.folder.text, consider, &s);
    return s.age < OLDEST_S;
}
