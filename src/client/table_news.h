/* What the server's messages about a table do to a viewer's copy of it. */
#ifndef CLIENT_TABLE_NEWS_H
#define CLIENT_TABLE_NEWS_H

#include "play/table.h"

/* Everything in it but the match. */
void table_news_take_state(play_table *t, const table_state *state);

/* The first state after a welcome, which replaces whatever the table held. */
void table_news_restart(play_table *t, const table_state *state);

/* Any later message. */
void table_news_apply(play_table *t, const message *m);

#endif
