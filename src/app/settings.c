#include "app/settings.h"

#include "app/commands.h"
#include "app/input_file.h"
#include "app/os.h"
#include "bot/level.h"
#include "format/encoding.h"
#include "format/to_json.h"

#include <SDL_stdinc.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETTINGS_VERSION = 1,
    MOST_BYTES = 1024 * 1024,
    MOST_ZOOM_STEPS = 20,
    MOST_WINDOW_UNITS = 32000
};

static const char *const theme_names[THEME_CHOICES] = {
    [THEME_MIXED] = "mixed", [THEME_DARK] = "dark", [THEME_LIGHT] = "light"};

static file_path settings_path(void) {
    const file_path folder = os_settings_folder();
    return folder.text[0] ? path_from("%ssettings.json", folder.text) : folder;
}

static void keep_aside(const char *path, const char *why) {
    char when[32];
    os_timestamp(when, sizeof when);
    const file_path aside =
        path_from("%s.damaged-%s-%04x", path, when, (unsigned)(os_seed() & 0xFFFF));
    if (rename(path, aside.text) == 0) {
        complain("warning: %s: %s. It is kept as %s, and the defaults are used.", path, why,
                 aside.text);
    }
}

/* The file's object, or a new one. */
static json_t *read_file(const char *path) {
    input_file file;
    chalk_error error = {"it is not a JSON object"};
    if (!input_file_read(&file, path, MOST_BYTES, &(chalk_error){""})) {
        return json_object();
    }
    json_t *root = chalk_parse_json((const unsigned char *)file.bytes, file.size, &error);
    free(file.bytes);
    if (!json_is_object(root)) {
        json_decref(root);
        keep_aside(path, error.text);
        return json_object();
    }
    return root;
}

static void read_text(const json_t *value, char *text, size_t size) {
    if (json_is_string(value)) {
        chalk_text_format(text, size, "%s", json_string_value(value));
    }
}

static void read_whole(const json_t *root, const char *key, int least, int most, int *number) {
    const json_t *value = json_object_get(root, key);
    if (json_is_number(value) && json_number_value(value) >= least &&
        json_number_value(value) <= most) {
        *number = (int)json_number_value(value);
    }
}

static void read_preferences(const json_t *root, preferences *p) {
    read_text(json_object_get(root, "name"), p->name, sizeof p->name);
    for (size_t i = 0; i < MOST_RECENT_ADDRESSES; i++) {
        read_text(json_array_get(json_object_get(root, "recent_addresses"), i), p->recent[i],
                  sizeof p->recent[i]);
    }
    const char *theme = json_string_value(json_object_get(root, "theme"));
    const char *cloth = json_string_value(json_object_get(root, "cloth"));
    for (int i = 0; theme && i < THEME_CHOICES; i++) {
        p->theme = strcmp(theme, theme_names[i]) == 0 ? (theme_choice)i : p->theme;
    }
    for (int i = 0; cloth && i < CLOTH_CHOICES; i++) {
        p->cloth = strcmp(cloth, cloth_choices[i].name) == 0 ? i : p->cloth;
    }
    for (int i = 0; i < DRILL_COUNT; i++) {
        read_whole(json_object_get(root, "drill_scores"), drills[i].name, 0, DRILL_FULL_SCORE,
                   &p->drill_scores[i]);
    }
    p->is_muted = json_is_true(json_object_get(root, "muted"));
    read_whole(root, "volume", 0, FULL_VOLUME, &p->volume);
    read_whole(root, "level", 1, BOT_LEVELS, &p->level);
    read_whole(root, "window_width", 0, MOST_WINDOW_UNITS, &p->window_width);
    read_whole(root, "window_height", 0, MOST_WINDOW_UNITS, &p->window_height);
    read_whole(root, "text_size", -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS, &p->zoom_steps);
}

static json_t *preferences_json(const preferences *p) {
    json_t *recent = json_array();
    for (size_t i = 0; i < MOST_RECENT_ADDRESSES && p->recent[i][0]; i++) {
        recent = chalk_json_append(recent, json_string(p->recent[i]));
    }
    json_t *scores = json_object();
    for (int i = 0; i < DRILL_COUNT; i++) {
        scores = chalk_json_set(scores, drills[i].name, json_integer(p->drill_scores[i]));
    }
    return json_pack("{ss so si sb ss ss si si si si so}", "name", p->name, "recent_addresses",
                     recent, "volume", p->volume, "muted", p->is_muted, "theme",
                     theme_names[p->theme], "cloth", cloth_choices[p->cloth].name, "text_size",
                     p->zoom_steps, "window_width", p->window_width, "window_height",
                     p->window_height, "level", p->level, "drill_scores", scores);
}

void settings_load(preferences *p) {
    *p = default_preferences();
    json_t *root = read_file(settings_path().text);
    read_preferences(root, p);
    json_decref(root);
}

/* The keys whose values differ. */
static json_t *changes_between(const preferences *before, const preferences *now) {
    json_t *old = preferences_json(before);
    json_t *changes = preferences_json(now);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(old, key, value) {
        if (json_equal(value, json_object_get(changes, key))) {
            json_object_del(changes, key);
        }
    }
    json_decref(old);
    return changes;
}

/* Another program may have saved since this one loaded, so the file is read again first. */
static bool write_changes(const char *path, json_t *changes, const preferences *now) {
    json_t *root = read_file(path);
    preferences stored = default_preferences();
    int version = SETTINGS_VERSION;
    read_preferences(root, &stored);
    read_whole(root, "version", SETTINGS_VERSION, INT32_MAX, &version);
    for (int i = 0; i < DRILL_COUNT; i++) {
        stored.drill_scores[i] = SDL_max(stored.drill_scores[i], now->drill_scores[i]);
    }
    json_object_del(changes, "drill_scores");
    json_object_set_new(root, "version", json_integer(version));
    json_object_update_new(root, preferences_json(&stored));
    char *text = json_object_update(root, changes) == 0 ? json_dumps(root, JSON_INDENT(2)) : NULL;
    const bool is_kept = text && os_make_folder(os_settings_folder().text) &&
                         os_replace_file(path, text, FILE_PRIVATE);
    if (!is_kept) {
        complain("warning: the settings cannot be kept in %s: %s", path, strerror(errno));
    }
    free(text);
    json_decref(root);
    return is_kept;
}

bool settings_save(const preferences *now, preferences *saved) {
    json_t *changes = changes_between(saved, now);
    const file_path path = settings_path();
    const bool is_kept =
        json_object_size(changes) == 0 || !path.text[0] || write_changes(path.text, changes, now);
    *saved = is_kept ? *now : *saved;
    json_decref(changes);
    return is_kept;
}
