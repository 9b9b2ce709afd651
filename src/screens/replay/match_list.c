#include "screens/replay/match_list.h"

#include "gui/list_dialog.h"
#include "screens/context.h"

void match_list_open(match_list *list, const storage *s) {
    *list = (match_list){.storage = s};
    recent_matches_find(&list->matches, s);
}

bool match_list_run(match_list *list, gui *g, file_path *chosen) {
    const recent_match *matches = list->matches.items;
    button entries[MOST_RECENT_MATCHES];
    for (int i = 0; i < list->matches.count; i++) {
        entries[i] = (button){.label = matches[i].title, .detail = matches[i].detail};
    }
    const bool picks = g->context->services->pick_file != NULL;
    const char *if_empty = picks ? "Every match that you play is recorded, and appears here."
                                 : "Every match that you play is recorded, and appears here. A "
                                   "record from elsewhere can be dropped on the window.";
    const int index =
        list_dialog_run(g, &list->scroller,
                        (choice_list){"Recent matches", if_empty, list->complaint.text, entries,
                                      list->matches.count, picks ? "From this device…" : NULL});
    if (index == LIST_OTHER && picks) {
        g->context->services->pick_file();
    }
    *chosen = index >= 0 ? recent_match_path(&matches[index], list->storage) : (file_path){""};
    return index != LIST_CANCELLED;
}
