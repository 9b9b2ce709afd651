#include "screens/lab/lab_screen.h"

#include "screens/lab/lesson_screen.h"
#include "screens/lab/sandbox_screen.h"

#include <stdlib.h>

typedef enum {
    SHOWING_LIST,
    SHOWING_LESSON,
    SHOWING_SANDBOX
} showing;

enum {
    WIDEST_LIST = 1100,
    TALLEST_ROW = 54,
    ROW_GAP = 6,
    FINGER_ROW_GAP = 4,
    LEAST_ROW = 30,
    LEAST_TWO_COLUMNS = 690
};

struct lab_screen {
    showing showing;
    int list_focus;
    bool is_returning; /* to the list, whose focus is then put back */
    scroller list;
    lesson_screen lesson;
    sandbox_screen sandbox;
};

lab_screen *lab_screen_create(const scene_folder *scenes) {
    lab_screen *lab = calloc(1, sizeof *lab);
    if (lab) {
        sandbox_screen_init(&lab->sandbox, scenes);
    }
    return lab;
}

void lab_screen_destroy(lab_screen *lab) {
    if (lab) {
        lesson_screen_free(&lab->lesson);
        sandbox_screen_free(&lab->sandbox);
        free(lab);
    }
}

void lab_screen_show_lesson(lab_screen *lab, const lesson *l) {
    lesson_screen_open(&lab->lesson, l);
    lab->showing = SHOWING_LESSON;
}

void lab_screen_set_givens(lab_screen *lab, const given_list *givens) {
    study *s = &lab->lesson.study;
    for (int i = 0; i < given_count(givens); i++) {
        study_set(s, i, givens->items[i].value);
    }
    for (int i = 0; i < given_count(givens); i++) {
        if (given_has_handle(&givens->items[i])) {
            figure_reveal(&lab->lesson.figure, given_handle(&s->givens, i));
        }
    }
}

void lab_screen_show_list(lab_screen *lab) {
    lab->showing = SHOWING_LIST;
}

void lab_screen_show_sandbox(lab_screen *lab, chalk_scene *scene, const char *path) {
    if (scene) {
        sandbox_files_replace(&lab->sandbox.files, (draft){scene}, path);
    }
    lab->showing = sandbox_screen_enter(&lab->sandbox) ? SHOWING_SANDBOX : SHOWING_LIST;
}

static bool run_entry(gui *g, rect area, const char *mark, const char *text) {
    const bool is_chosen = gui_button(g, area, (button){.label = ""});
    area = rect_inset(area, SPACING, 0);
    const double size = area.width < 400 ? TEXT_BODY : TEXT_LARGE + 1;
    gui_text(g, cut_left(&area, 28, SPACING), mark,
             (text_style){size, g->theme->accent, FONT_BOLD, ALIGN_CENTRE});
    gui_text(g, area, text, (text_style){.size = size, .ink = g->theme->text});
    return is_chosen;
}

/* In two columns if there is room, with the sandbox after the last lesson. */
static void run_entries(lab_screen *lab, gui *g, rect body) {
    size_t count = 0;
    while (lesson_at(count)) {
        count++;
    }
    const rect area =
        centred_in(body, chalk_min(body.width - 3 * SPACING, WIDEST_LIST), body.height);
    const bool has_two_columns = area.width >= LEAST_TWO_COLUMNS;
    const size_t rows = has_two_columns ? count / 2 + 1 : count + 1;
    const double width = has_two_columns ? (area.width - 1.5 * SPACING) / 2 : area.width;
    const double gap = gui_is_for_fingers(g) ? FINGER_ROW_GAP : ROW_GAP;
    const double least = gui_target_height(g, LEAST_ROW) + (gui_is_small(g) ? SPACING : 0);
    const double pitch =
        chalk_clamp((body.height - 2 * SPACING) / (double)rows, least + gap, TALLEST_ROW + gap);
    const double height = pitch * (double)rows - gap;
    if (!g->is_inert) {
        if (lab->is_returning) {
            g->focus = lab->list_focus;
        }
        lab->is_returning = false;
        gui_columns(g, (int)rows, has_two_columns ? (int)count + 1 : 0);
        lab->list_focus = g->focus;
    }
    g->is_navigable = true;
    rect column = scroller_begin(&lab->list, g, area);
    cut_top(&column, chalk_max((body.height - height) / 2, SPACING), 0);
    const rect list = cut_top(&column, height, SPACING);
    for (size_t i = 0; i <= count; i++) {
        const rect place = {i < rows ? list.x : list.x + list.width - width,
                            list.y + pitch * (double)(i % rows), width, pitch - gap};
        if (i < count && run_entry(g, place, LABEL("%zu", i + 1), lesson_at(i)->question)) {
            lab_screen_show_lesson(lab, lesson_at(i));
        } else if (i == count && run_entry(g, place, "✎", "Sandbox: build a scene of your own")) {
            lab_screen_show_sandbox(lab, NULL, "");
        }
    }
    scroller_end(&lab->list, g, area, column);
}

static bool run_list(lab_screen *lab, gui *g) {
    static const key_help keys[] = {
        {"Arrows, Tab", "choose a lesson"},
        {"Enter", "open it"},
        {"Drop a file", "open a scene in the sandbox"},
        {0},
    };
    static const key_help gestures[] = {{"Tap a lesson", "open it"}, {0}};
    lab_frame frame = lab_page_begin(
        g, (lab_heading){.back_label = "Menu", .title = "The math behind a collision"});
    const bool goes_back = frame.goes_back || gui_take_key(g, KEY_ESCAPE);
    run_entries(lab, g, frame.body);
    lab_page_end(g, &frame, keys, gestures);
    return !goes_back;
}

lab_outcome lab_screen_run(lab_screen *lab, gui *g) {
    if (g->input.kind == INPUT_DROP) {
        lab_screen_show_sandbox(lab, NULL, "");
        sandbox_files_open(&lab->sandbox.files, g->input.text);
        g->is_help_open = false;
        gui_focus_first(g);
    }
    if (lab->showing == SHOWING_LIST) {
        return run_list(lab, g) ? LAB_STAYS : LAB_LEAVES;
    }
    pending_action done = PENDING_NONE;
    if (lab->showing == SHOWING_SANDBOX) {
        done = sandbox_screen_run(&lab->sandbox, g);
    } else if (!lesson_screen_run(&lab->lesson, g)) {
        done = PENDING_LEAVE;
    }
    if (done != PENDING_NONE) {
        lab->showing = SHOWING_LIST;
        lab->is_returning = true;
    }
    return done == PENDING_QUIT ? LAB_QUITS : LAB_STAYS;
}

destination lab_screen_destination(const lab_screen *lab) {
    const study *s = &lab->lesson.study;
    if (lab->showing == SHOWING_LESSON) {
        return (destination){TO_LESSON, .lesson = s->lesson, .givens = s->givens};
    }
    return (destination){.kind = lab->showing == SHOWING_SANDBOX ? TO_SANDBOX : TO_LAB};
}

bool lab_screen_has_unsaved_work(const lab_screen *lab) {
    return sandbox_is_unsaved(&lab->sandbox.box);
}

bool lab_screen_may_quit(lab_screen *lab, gui *g) {
    if (!lab_screen_has_unsaved_work(lab)) {
        return true;
    }
    sandbox_files_begin(&lab->sandbox.files, PENDING_QUIT);
    g->is_help_open = false;
    gui_focus_first(g);
    return false;
}

double lab_screen_hidden_height(const lab_screen *lab) {
    return lab->lesson.panel.scroller.hidden;
}
