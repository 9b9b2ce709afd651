/* A server's tables: sit at one, watch one, or create one. */
#ifndef UI_MENU_LOBBY_SCREEN_H
#define UI_MENU_LOBBY_SCREEN_H

#include "client/client.h"
#include "ui/scroll.h"

typedef enum lobby_dialog {
    LOBBY_NO_DIALOG,
    LOBBY_CREATING,
    LOBBY_ASKING_PASSWORD
} lobby_dialog;

/* Starts as all zeros. */
typedef struct lobby_screen {
    lobby_dialog dialog;
    join_request request;
    scroller scroller;
    bool has_asked; /* so the client's notice is about this dialog */
} lobby_screen;

typedef enum lobby_outcome {
    LOBBY_STAYS,
    LOBBY_JOINS, /* with its request */
    LOBBY_LEAVES
} lobby_outcome;

lobby_outcome lobby_screen_run(lobby_screen *screen, gui *g, client *c, const char *address);

#endif
