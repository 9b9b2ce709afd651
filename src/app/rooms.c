#include "app/rooms.h"

#include "app/commands.h"
#include "app/input_file.h"
#include "app/match_folder.h"
#include "app/os.h"
#include "app/scene_files.h"
#include "ui/menu/list_dialog.h"

#include <stdlib.h>
#include <string.h>

rooms *rooms_create(void) {
    rooms *r = calloc(1, sizeof *r);
    if (r) {
        scene_files_open(&r->shelf, NULL);
        r->lab = lab_screen_create(&r->shelf);
        r->practice = practice_screen_create(&r->shelf, os_seed());
    }
    if (!r || !r->lab || !r->practice) {
        complain("out of memory");
        rooms_destroy(r);
        return NULL;
    }
    return r;
}

void rooms_destroy(rooms *r) {
    if (r) {
        lab_screen_destroy(r->lab);
        practice_screen_destroy(r->practice);
        replay_screen_destroy(r->replay);
        free(r);
    }
}

void rooms_enter(rooms *r, room where) {
    r->present = where;
    r->after_practice = ROOM_NONE;
    if (where == ROOM_MATCH_LIST) {
        recent_matches_find(&r->matches);
        r->scroller = (scroller){0};
        r->complaint.text[0] = '\0';
    }
}

bool rooms_replay(rooms *r, const char *path, chalk_error *error) {
    chalk_record *record = input_record(path, error);
    if (!record) {
        return false;
    }
    if (record->damage.text[0]) {
        complain("warning: %s: %s; it is shown up to there", path, record->damage.text);
    }
    replay_screen_destroy(r->replay);
    r->replay = replay_screen_create(record);
    r->present = r->replay ? ROOM_REPLAY : ROOM_NONE;
    chalk_text_format(error->text, sizeof error->text, "%s", r->replay ? "" : "out of memory");
    return r->replay != NULL;
}

void rooms_take_drop(rooms *r, gui *g) {
    const char *dot = strrchr(g->input.text, '.');
    if (dot && SDL_strcasecmp(dot, RECORD_ENDING) == 0) {
        rooms_enter(r, ROOM_MATCH_LIST); /* which says why, if it does not open */
        rooms_replay(r, g->input.text, &r->complaint);
        gui_consume(g);
    } else if (r->present != ROOM_PRACTICE) {
        rooms_enter(r, ROOM_LAB);
    }
}

bool rooms_may_quit(rooms *r, gui *g) {
    const bool may_quit = lab_screen_may_quit(r->lab, g);
    r->present = may_quit ? r->present : ROOM_LAB;
    return may_quit;
}

static void run_match_list(rooms *r, gui *g) {
    button entries[MOST_RECENT_MATCHES];
    for (int i = 0; i < r->matches.count; i++) {
        entries[i] =
            (button){.label = r->matches.items[i].title, .detail = r->matches.items[i].detail};
    }
    const int chosen =
        list_dialog_run(g, &r->scroller,
                        (choice_list){"Recent matches",
                                      "Every match that you play is recorded, and appears here. A "
                                      "record from elsewhere can be dropped on the window.",
                                      r->complaint.text, entries, r->matches.count});
    if (chosen == LIST_CANCELLED) {
        rooms_enter(r, ROOM_NONE);
    } else if (chosen >= 0) {
        rooms_replay(r, recent_match_path(&r->matches.items[chosen]).text, &r->complaint);
    }
}

static void run_replay_room(rooms *r, gui *g) {
    const replay_outcome outcome = replay_screen_run(r->replay, g);
    if (outcome == REPLAY_LEAVES) {
        rooms_enter(r, ROOM_NONE);
    } else if (outcome == REPLAY_PLAYS_ON) {
        const chalk_shot *shot = NULL;
        const chalk_match *match = replay_screen_position(r->replay, &shot);
        practice_screen_set_up(r->practice, match, shot);
        practice_screen_name_sides(
            r->practice, (const char *const[]){replay_screen_player(r->replay, CHALK_FIRST_SEAT),
                                               replay_screen_player(r->replay, CHALK_SECOND_SEAT)});
        rooms_enter(r, ROOM_PRACTICE);
        r->after_practice = ROOM_REPLAY;
    }
}

const char *rooms_run(rooms *r, gui *g) {
    static const char *const names[] = {[ROOM_NONE] = "",
                                        [ROOM_LAB] = "lab",
                                        [ROOM_PRACTICE] = "practice",
                                        [ROOM_MATCH_LIST] = "recent matches",
                                        [ROOM_REPLAY] = "replay"};
    const room was = r->present;
    if (was == ROOM_LAB) {
        const lab_outcome outcome = lab_screen_run(r->lab, g);
        r->present = outcome == LAB_LEAVES ? ROOM_NONE : ROOM_LAB;
        r->wants_to_quit = outcome == LAB_QUITS;
    } else if (was == ROOM_PRACTICE && !practice_screen_run(r->practice, g)) {
        rooms_enter(r, r->after_practice);
    } else if (was == ROOM_MATCH_LIST) {
        run_match_list(r, g);
    } else if (was == ROOM_REPLAY) {
        run_replay_room(r, g);
    }
    if (r->present != was) {
        gui_focus_first(g);
    }
    return names[was];
}
