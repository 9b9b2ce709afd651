#include "store/ticket.h"

#include "format/to_json.h"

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

/* No server keeps a live match for longer. One by turns keeps for as long as the opponent visits.
 */
#define OLDEST_S (48 * 3600.0)
#define OLDEST_BY_TURNS_S (365 * 24 * 3600.0)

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

static seat_standing read_standing(json_t *value) {
    seat_standing standing = {STANDING_THEIR_TURN, NULL, "", 0, 0};
    int kind = 0;
    const char *game = "";
    const char *opponent = "";
    if (json_unpack(value, "{si ss ss s[ii]}", "standing", &kind, "game", &game, "opponent",
                    &opponent, "racks", &standing.own_racks, &standing.their_racks) == 0 &&
        kind >= STANDING_NO_SEAT && kind <= STANDING_OVER) {
        standing.kind = (standing_kind)kind;
        standing.game = chalk_game_named(game);
        chalk_text_format(standing.opponent, NAME_SIZE, "%s", opponent);
    }
    return standing;
}

static json_t *standing_json(const seat_standing *standing) {
    return json_pack("{si ss ss s[ii]}", "standing", standing->kind, "game",
                     standing->game ? standing->game->name : "", "opponent", standing->opponent,
                     "racks", standing->own_racks, standing->their_racks);
}

static bool read_ticket(const storage *s, const char *path, kept_seat *seat) {
    seat_place *place = &seat->place;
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
        sodium_hex2bin(seat->token, TOKEN_BYTES, hex, strlen(hex), NULL, NULL, NULL) == 0;
    if (is_read) {
        *place = (seat_place){.address = {.port = (uint16_t)port, .scheme = scheme_named(scheme)},
                              .is_hosted_here = is_hosted_here,
                              .is_bot = json_is_true(json_object_get(root, "bot"))};
        chalk_text_format(place->address.host, HOST_SIZE, "%s", host);
        chalk_text_format(place->address.path, URL_PATH_SIZE, "%s", url_path);
        chalk_text_format(place->table, NAME_SIZE, "%s", table);
        chalk_text_format(place->name, NAME_SIZE, "%s", name);
        json_t *standing = json_object_get(root, "by_turns");
        seat->is_by_turns = standing != NULL;
        seat->standing = read_standing(standing);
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
    if (t->is_by_turns) {
        root = chalk_json_set(root, "by_turns", standing_json(&t->standing));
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
    if (!t->lock) {
        return;
    }
    kept_seat kept;
    t->is_new = !read_ticket(s, t->path.text, &kept);
    if (!t->is_new) {
        memcpy(t->token, kept.token, TOKEN_BYTES);
        t->is_by_turns = kept.is_by_turns;
        t->standing = kept.standing;
    }
    write_ticket(t, place);
}

void ticket_note_standing(ticket *t, const seat_place *place, const seat_standing *standing) {
    const bool is_news = !t->is_by_turns || !standings_are_same(&t->standing, standing);
    t->is_by_turns = true;
    t->standing = *standing;
    if (is_news && t->lock) {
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
    kept_seat *found;         /* latest first */
    int count, most;
} search;

static bool is_wanted(const seat_place *place, const seat_place *wanted) {
    return !place->is_bot && (!wanted || (net_is_same_server(&place->address, &wanted->address) &&
                                          strcmp(place->table, wanted->table) == 0));
}

static void add_in_order(search *list, const kept_seat *seat) {
    int place = list->count;
    for (; place > 0 && seat->age_s < list->found[place - 1].age_s; place--) {
        if (place < list->most) {
            list->found[place] = list->found[place - 1];
        }
    }
    if (place < list->most) {
        list->found[place] = *seat;
    }
    if (list->count < list->most) {
        list->count++;
    }
}

static void consider(void *context, const char *name) {
    search *list = context;
    const storage *s = list->storage;
    const file_path path = path_from("%s/%s", list->folder.text, name);
    kept_seat seat = {.age_s = s->age(path.text)};
    file_lock *lock = name[0] != '.' && isfinite(seat.age_s) ? s->lock(path.text) : NULL;
    if (!lock) {
        return;
    }
    const bool is_read = read_ticket(s, path.text, &seat);
    if (seat.age_s > (seat.is_by_turns ? OLDEST_BY_TURNS_S : OLDEST_S)) {
        s->remove(path.text);
    } else if (is_read && is_wanted(&seat.place, list->wanted)) {
        add_in_order(list, &seat);
    }
    s->unlock(lock);
}

static int find_latest(const storage *s, const seat_place *wanted, kept_seat *seats, int most) {
    search list = {s, storage_folder(s, folder_name), wanted, seats, .most = most};
    s->list(list.folder.text, consider, &list);
    return list.count;
}

int tickets_list(const storage *s, kept_seat *seats, int most) {
    return find_latest(s, NULL, seats, most);
}

bool ticket_find_at_table(const storage *s, seat_place *place) {
    kept_seat seat;
    const bool is_found = find_latest(s, place, &seat, 1) > 0;
    if (is_found) {
        *place = seat.place;
    }
    return is_found;
}
