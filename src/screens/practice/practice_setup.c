/* Making the practice screen, and putting a position on it. */
#include "screens/practice/parts.h"

#include "play/position_scene.h"

#include <stdlib.h>

practice_screen *practice_screen_create(const scene_folder *scenes, uint64_t seed) {
    practice_screen *s = calloc(1, sizeof *s);
    if (s) {
        s->scenes = scenes;

        s->coach.fan_level = BOT_LEVELS - 1;
        practice_open(&s->practice, seed);
    }
    return s;
}

void practice_screen_destroy(practice_screen *s) {
    if (s) {
        thinker_destroy(s->coach.thinker);
        scene_list_free(&s->listing);
        play_area_free(&s->play);
        practice_close(&s->practice);
        free(s);
    }
}

void practice_screen_set_up(practice_screen *s, const chalk_match *match, const chalk_shot *aim) {
    s->arranging.is_active = false;
    practice_set_up(&s->practice, match, aim);
}

void practice_screen_name_sides(practice_screen *s, const char *const names[CHALK_SEATS]) {
    play_seat_both(&s->practice.table, names);
}

bool practice_screen_open(practice_screen *s, const char *path, chalk_error *error) {
    chalk_scene *scene = storage_read_scene(s->scenes->storage, path, error);
    chalk_match match;
    chalk_shot shot;
    const bool is_playable = scene && position_from_scene(scene, &match, &shot, error);
    if (is_playable) {
        practice_screen_set_up(s, &match, scene->has_shot ? &shot : NULL);
    }
    chalk_scene_destroy(scene);
    return is_playable;
}

void practice_screen_start_here(practice_screen *s) {
    practice_forget_past(&s->practice);
}

void practice_notify(practice_screen *s, const char *format, ...) {
    va_list values;
    va_start(values, format);
    chalk_text_vformat(s->notice, sizeof s->notice, format, values);
    va_end(values);
    s->notice_move = s->practice.table.state.match.move;
}
