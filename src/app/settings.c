#include "app/settings.h"

#include "app/commands.h"
#include "app/input_file.h"
#include "app/os.h"
#include "format/encoding.h"
#include "format/to_json.h"

#include <stdlib.h>

enum {
    SETTINGS_VERSION = 1,
    MOST_BYTES = 1024 * 1024,
    MOST_ZOOM_STEPS = 20
};

static file_path settings_path(void) {
    const file_path folder = os_settings_folder();
    return folder.text[0] ? path_from("%ssettings.json", folder.text) : folder;
}

static void keep_aside(const char *path, const char *why) {
    char when[32];
    os_timestamp(when, sizeof when);
    const file_path aside = path_from("%s.damaged-%s", path, when);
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
    p->is_lab_dark = json_is_true(json_object_get(root, "dark_lab"));
    read_whole(root, "text_size", -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS, &p->zoom_steps);
}

static json_t *preferences_json(const preferences *p) {
    json_t *recent = json_array();
    for (size_t i = 0; i < MOST_RECENT_ADDRESSES && p->recent[i][0]; i++) {
        recent = chalk_json_append(recent, json_string(p->recent[i]));
    }
    return json_pack("{ss so sb si}", "name", p->name, "recent_addresses", recent, "dark_lab",
                     p->is_lab_dark, "text_size", p->zoom_steps);
}

void settings_load(preferences *p) {
    *p = default_preferences();
    json_t *root = read_file(settings_path().text);
    read_preferences(root, p);
    json_decref(root);
}

void settings_save(const preferences *p) {
    const file_path path = settings_path();
    json_t *root = read_file(path.text);
    preferences stored = default_preferences();
    read_preferences(root, &stored);
    json_t *old = preferences_json(&stored);
    json_t *own = preferences_json(p);
    json_object_set_new(
        root, "version",
        json_integer((json_int_t)fmin(
            fmax(json_number_value(json_object_get(root, "version")), SETTINGS_VERSION),
            INT32_MAX)));
    char *text = path.text[0] && !json_equal(old, own) && json_object_update(root, own) == 0
                     ? json_dumps(root, JSON_INDENT(2))
                     : NULL;
    if (text && os_make_folder(os_settings_folder().text)) {
        os_replace_file(path.text, text, FILE_PRIVATE);
    }
    free(text);
    json_decref(own);
    json_decref(old);
    json_decref(root);
}
