#include "format/record.h"

#include "format/record_parts.h"
#include "format/to_json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Twelve numbers of up to eleven characters, with their commas and brackets. */
enum {
    MOST_LEG_BYTES = 12 * 12 + 4
};

/* Takes over the value, and leaves `spare` bytes after it. */
static char *to_line(json_t *value, size_t spare) {
    char *text = json_dumps(value, JSON_COMPACT);
    const size_t size = text ? strlen(text) : 0;
    char *line = text ? realloc(text, size + spare + sizeof "\n") : NULL;
    if (line) {
        memcpy(line + size, "\n", sizeof "\n");
    } else {
        free(text);
    }
    json_decref(value);
    return line;
}

char *chalk_record_header(const chalk_match *match, const char *table_name,
                          const char *const players[CHALK_SEATS]) {
    return to_line(json_pack("{ss si ss si ss s[ss]}", "format", "chalkline-record", "version",
                             CHALK_RECORD_VERSION, "game", match->game->name, "race_to",
                             match->race_to, "table_name", table_name, "players", players[0],
                             players[1]),
                   0);
}

static int in_units(double value, double unit) {
    return (int)fmax(fmin(rint(value / unit), INT32_MAX), -INT32_MAX);
}

static int print_leg(char *out, const chalk_leg *leg) {
    const chalk_path *p = &leg->path;
    const double unit = CHALK_PATH_UNIT;
    const double spin = CHALK_SPIN_UNIT_RAD_PER_S;
    return snprintf(
        out, MOST_LEG_BYTES, "[%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d],", (int)leg->ball,
        (int)leg->phase, in_units(leg->time, CHALK_TIME_UNIT_S), in_units(p->position.x, unit),
        in_units(p->position.y, unit), in_units(p->velocity.x, unit), in_units(p->velocity.y, unit),
        in_units(p->acceleration.x, unit), in_units(p->acceleration.y, unit),
        in_units(leg->spin.x, spin), in_units(leg->spin.y, spin), in_units(leg->spin.z, spin));
}

char *chalk_record_move(const chalk_match *match, const chalk_played_shot *played) {
    json_t *move = chalk_match_json(played ? "shot" : "position", match);
    if (!played) {
        return to_line(move, 0);
    }
    move = chalk_json_set(move, "from", chalk_vec_json(played->shot.from));
    move = chalk_json_set(move, "shot", chalk_stroke_json(NULL, played->shot.stroke));
    move = chalk_json_set(move, "call", chalk_call_json(match->game, played->shot.call));
    move = chalk_json_set(move, "duration", json_real(played->duration));
    /* Players wait for this line, and a JSON tree of the legs costs ten times what the shot does.
     * So they are printed straight into an empty list at its end. */
    static const char ending[] = "]}\n";
    char *line =
        to_line(chalk_json_set(move, "legs", json_array()), played->leg_count * MOST_LEG_BYTES);
    if (line && played->leg_count > 0) {
        char *end = line + strlen(line) - strlen(ending);
        for (size_t i = 0; i < played->leg_count; i++) {
            end += print_leg(end, &played->legs[i]);
        }
        memcpy(end - 1, ending, sizeof ending);
    }
    return line;
}
