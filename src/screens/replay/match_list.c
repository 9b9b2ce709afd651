#include "screens/replay/match_list.h"

#include "gui/list_dialog.h"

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
    const int index =
        list_dialog_run(g, &list->scroller,
                        (choice_list){"Recent matches",
                                      "Every match that you play is recorded, and appears here. A "
                                      "record from elsewhere can be dropped on the window.",
                                      list->complaint.text, entries, list->matches.count});
    *chosen = index >= 0 ? recent_match_path(&matches[index], list->storage) : (file_path){""};
    return index != LIST_CANCELLED;
}
