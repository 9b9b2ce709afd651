#include "store/ticket.h"

#include <jansson.h>
#include <sodium.h>

#include <stdlib.h>
#include <string.h>

enum {
    TICKET_VERSION = 1,
    /* With a scheme and a path. The first release would send such a token without TLS. */
    WEB_TICKET_VERSION = 2,
    MOST_TICKETS_FOR_A_PLACE = 8,
    MOST_BYTES = 64 * 1024,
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

static net_scheme scheme_named(const char *name) {
    for (net_scheme scheme = SCHEME_TCP; scheme < SCHEME_HTTPS; scheme++) {
        if (strcmp(name, net_scheme_name(scheme)) == 0) {
            return scheme;
        }
    }
    return SCHEME_HTTPS; /* in any doubt, the token is not sent in the clear */
}

static bool read_ticket(const storage *s, const char *path, seat_place *place,
                        uint8_t token[TOKEN_BYTES]) {
    blob content;
    if (!s->read(path, MOST_BYTES, &content)) {
        return false;
    }
    /* The first release could leave the end of a longer ticket behind a shorter one. */
    json_t *root = json_loadb(content.bytes, content.size, JSON_DISABLE_EOF_CHECK, NULL);
    free(content.bytes);
    const char *host = NULL;
    const char *table = NULL;
    const char *name = NULL;
    const char *hex = NULL;
    const char *scheme = net_scheme_name(SCHEME_TCP);
    const char *url_path = "";
    int version = 0;
    int port = 0;
    int is_hosted_here = 0;
    const bool is_read =
        json_unpack(root, "{si ss si ss ss sb ss s?s s?s}", "version", &version, "host", &host,
                    "port", &port, "table", &table, "name", &name, "hosted_here", &is_hosted_here,
                    "token", &hex, "scheme", &scheme, "path", &url_path) == 0 &&
        (version == TICKET_VERSION || version == WEB_TICKET_VERSION) &&
        strlen(hex) == 2 * (size_t)TOKEN_BYTES &&
        sodium_hex2bin(token, TOKEN_BYTES, hex, strlen(hex), NULL, NULL, NULL) == 0;
    if (is_read) {
        *place = (seat_place){.address = {.port = (uint16_t)port, .scheme = scheme_named(scheme)},
                              .is_hosted_here = is_hosted_here,
                              .is_bot = json_is_true(json_object_get(root, "bot"))};
        chalk_text_format(place->address.host, HOST_SIZE, "%s", host);
        chalk_text_format(place->address.path, URL_PATH_SIZE, "%s", url_path);
        chalk_text_format(place->table, NAME_SIZE, "%s", table);
        chalk_text_format(place->name, NAME_SIZE, "%s", name);
    }
    json_decref(root);
    return is_read;
}

static bool write_ticket(const ticket *t, const seat_place *place) {
    char hex[2 * TOKEN_BYTES + 1];
    json_t *root =
        json_pack("{ss si ss si ss ss sb sb ss}", "format", "chalkline-ticket", "version",
                  TICKET_VERSION, "host", place->address.host, "port", place->address.port, "table",
                  place->table, "name", place->name, "hosted_here", place->is_hosted_here, "bot",
                  place->is_bot, "token", sodium_bin2hex(hex, sizeof hex, t->token, TOKEN_BYTES));
    if (place->address.scheme != SCHEME_TCP &&
        json_object_update_new(root, json_pack("{si ss ss}", "version", WEB_TICKET_VERSION,
                                               "scheme", net_scheme_name(place->address.scheme),
                                               "path", place->address.path)) != 0) {
        json_decref(root);
        return false;
    }
    char *text = json_dumps(root, 0);
    const bool is_written = text && t->storage->replace(t->path.text, text, FILE_PRIVATE);
    if (t->storage->renew_lock) {
        t->storage->renew_lock(t->lock);
    }
    free(text);
    json_decref(root);
    return is_written;
}

/* Nothing that a player typed goes into a file's name. */
static file_path path_for(const char *folder, const seat_place *place, int number) {
    const net_address *server = &place->address;
    const file_path words =
        path_from("%s%s%s\n%d\n%s\n%s", server->scheme == SCHEME_HTTPS ? "https://" : "",
                  server->host, server->path, server->port, place->table, place->name);
    uint8_t key[KEY_BYTES];
    char hex[2 * KEY_BYTES + 1];
    crypto_generichash(key, sizeof key, (const uint8_t *)words.text, strlen(words.text), NULL, 0);
    return path_from("%s/%s-%d.json", folder, sodium_bin2hex(hex, sizeof hex, key, sizeof key),
                     number);
}

typedef enum {
    SLOT_FILLED,
    SLOT_EMPTY
} slot_state;

static void lock_one(ticket *t, const char *folder, const seat_place *place, slot_state wanted) {
    for (int number = 0; number < MOST_TICKETS_FOR_A_PLACE && !t->lock; number++) {
        t->path = path_for(folder, place, number);
        const bool is_filled = isfinite(t->storage->age(t->path.text));
        if (is_filled == (wanted == SLOT_FILLED)) {
            t->lock = t->storage->lock(t->path.text);
        }
    }
}

void ticket_take(ticket *t, const storage *s, const seat_place *place) {
    ticket_make(t);
    t->storage = s;
    const file_path folder = storage_folder(s, folder_name);
    if (!folder.text[0] || !s->make_folder(folder.text)) {
        return;
    }
    lock_one(t, folder.text, place, SLOT_FILLED);
    lock_one(t, folder.text, place, SLOT_EMPTY);
    if (t->lock) {
        seat_place same;
        t->is_new = !read_ticket(s, t->path.text, &same, t->token);
        write_ticket(t, place);
    }
}

void ticket_move(ticket *t, const seat_place *place) {
    if (!t->lock) {
        return;
    }
    ticket moved = *t;
    moved.lock = NULL;
    lock_one(&moved, storage_folder(t->storage, folder_name).text, place, SLOT_EMPTY);
    if (moved.lock && write_ticket(&moved, place)) {
        ticket_delete(t);
        *t = moved;
    } else {
        ticket_release(&moved);
    }
}

void ticket_release(ticket *t) {
    if (t->lock) {
        t->storage->unlock(t->lock);
        t->lock = NULL;
    }
}

void ticket_delete(ticket *t) {
    if (t->lock) {
        t->storage->remove(t->path.text);
        ticket_release(t);
    }
}

typedef struct {
    const storage *storage;
    file_path folder;
    const seat_place *wanted; /* its server and table; or NULL for any */
    seat_place found;
    double age;
} search;

static bool is_wanted(const seat_place *place, const seat_place *wanted) {
    return !place->is_bot && (!wanted || (net_is_same_server(&place->address, &wanted->address) &&
                                          strcmp(place->table, wanted->table) == 0));
}

static void consider(void *context, const char *name) {
    search *best = context;
    const storage *s = best->storage;
    const file_path path = path_from("%s/%s", best->folder.text, name);
    const double age = s->age(path.text);
    file_lock *lock = name[0] != '.' && isfinite(age) ? s->lock(path.text) : NULL;
    if (!lock) {
        return;
    }
    seat_place place;
    uint8_t token[TOKEN_BYTES];
    if (age > OLDEST_S) {
        s->remove(path.text);
    } else if (age < best->age && read_ticket(s, path.text, &place, token) &&
               is_wanted(&place, best->wanted)) {
        best->found = place;
        best->age = age;
    }
    s->unlock(lock);
}

static bool find_latest(const storage *s, const seat_place *wanted, seat_place *place) {
    search best = {s, storage_folder(s, folder_name), wanted, .age = OLDEST_S};
    s->list(best.folder.text, consider, &best);
    if (best.age < OLDEST_S) {
        *place = best.found;
    }
    return best.age < OLDEST_S;
}

bool ticket_find(const storage *s, seat_place *place) {
    return find_latest(s, NULL, place);
}

bool ticket_find_at_table(const storage *s, seat_place *place) {
    return find_latest(s, place, place);
}
