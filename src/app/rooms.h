/* The screens that need no server: the lab, practice and replays. Each keeps its state while the
 * user is elsewhere. */
#ifndef APP_ROOMS_H
#define APP_ROOMS_H

#include "app/recent_matches.h"
#include "ui/lab/lab_screen.h"
#include "ui/practice/practice_screen.h"
#include "ui/replay/replay_screen.h"
#include "ui/scroll.h"

typedef enum room {
    ROOM_NONE,
    ROOM_LAB,
    ROOM_PRACTICE,
    ROOM_MATCH_LIST,
    ROOM_REPLAY
} room;

typedef struct rooms {
    room present;
    room after_practice;
    scene_shelf shelf;
    lab_screen *lab;
    practice_screen *practice;
    replay_screen *replay; /* or NULL */

    recent_matches matches;
    scroller scroller;
    chalk_error complaint;
    bool wants_to_quit;
} rooms;

/* NULL, with a complaint made, if memory runs out. */
rooms *rooms_create(void);
void rooms_destroy(rooms *r);

void rooms_enter(rooms *r, room where);

/* Enters the replay. Returns false, and why, if the file is no record. */
bool rooms_replay(rooms *r, const char *path, chalk_error *error);

/* A file that is dropped on the window opens in the room that suits it. */
void rooms_take_drop(rooms *r, gui *g);

/* If the lab has unsaved work it asks about that, and this returns false. */
bool rooms_may_quit(rooms *r, gui *g);

/* Runs the present room, and returns its name. */
const char *rooms_run(rooms *r, gui *g);

#endif
