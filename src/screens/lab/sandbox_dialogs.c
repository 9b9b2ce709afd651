/* The dialogs about the sandbox's files. */
#include "screens/lab/sandbox_files.h"

#include "screens/lab/page.h"

enum {
    DIALOG_WIDTH = 600,
    FIELD_HEIGHT = 62,
    COMPLAINT_HEIGHT = 66,
    NAME_HEIGHT = 30
};

/* Returns the room between the heading and the row of buttons. */
static rect begin(gui *g, const char *heading, double height, rect *buttons) {
    rect area = gui_dialog(g, DIALOG_WIDTH, height);
    gui_dialog_heading(g, &area, heading);
    *buttons = cut_bottom(&area, LAB_BUTTON_HEIGHT, SPACING);
    return area;
}

static void say(gui *g, rect area, const char *text, colour ink) {
    gui_paragraph(g, area, text, (text_style){.size = TEXT_BODY, .ink = ink});
}

static void run_cancel(sandbox_files *f, gui *g, rect *buttons, const char *text) {
    if (gui_dialog_button(g, buttons, (button){.label = text}) || gui_take_key(g, KEY_ESCAPE)) {
        sandbox_files_cancel(f);
    }
}

static void draw_folder(const sandbox_files *f, gui *g, rect *area) {
    char text[PATH_SIZE];
    chalk_text_format(text, sizeof text, "Scenes are kept in %s", f->scenes->path.text);
    gui_text(g, cut_top(area, 20, SPACING), text,
             (text_style){.size = TEXT_SMALL, .ink = g->theme->muted});
}

static void run_unsaved(sandbox_files *f, gui *g) {
    rect buttons;
    say(g, begin(g, "Save this scene first?", 170, &buttons),
        "It has changes that are not in any file.", g->theme->text);
    if (gui_dialog_button(g, &buttons, (button){.label = "Save", .is_accented = true})) {
        sandbox_files_save(f, false);
    }
    if (gui_dialog_button(g, &buttons, (button){.label = "Discard", .shortcut = 'd'})) {
        sandbox_files_go_ahead(f);
    }
    run_cancel(f, g, &buttons, "Cancel");
}

static void run_save(sandbox_files *f, gui *g) {
    rect buttons;
    rect area = begin(g, "Save the scene", 290, &buttons);
    bool is_sent =
        gui_field(g, cut_top(&area, FIELD_HEIGHT, SPACING),
                  "A name or a path; leave it empty for a number", f->typed, sizeof f->typed);
    draw_folder(f, g, &area);
    say(g, area, f->complaint, g->theme->warning);
    is_sent |= gui_dialog_button(g, &buttons, (button){.label = "Save", .is_accented = true});
    if (is_sent) {
        sandbox_files_save_typed(f, false);
    }
    run_cancel(f, g, &buttons, "Cancel");
}

static void run_overwrite(sandbox_files *f, gui *g) {
    rect buttons;
    char text[2 * SCENE_NAME_SIZE];
    chalk_text_format(text, sizeof text, "There is already a file called %s.", f->typed);
    say(g, begin(g, "Replace it?", 190, &buttons), text, g->theme->text);
    if (gui_dialog_button(g, &buttons, (button){.label = "Another name"}) ||
        gui_take_key(g, KEY_ESCAPE)) {
        f->dialog = FILE_DIALOG_SAVE;
    }
    if (gui_dialog_button(g, &buttons, (button){.label = "Replace"})) {
        sandbox_files_save_typed(f, true);
    }
}

static void run_names(sandbox_files *f, gui *g, rect area) {
    rect column = scroller_begin(&f->scroller, g, area);
    for (size_t i = 0; i < f->listing.count; i++) {
        char name[SCENE_NAME_SIZE];
        chalk_text_format(name, sizeof name, "%s", f->listing.names[i].text);
        if (scroller_row(&f->scroller, g, area, cut_top(&column, NAME_HEIGHT, 2), name)) {
            sandbox_files_open_named(f, f->listing.names[i].text);
        }
    }
    scroller_end(&f->scroller, g, area, column);
    if (f->listing.count == 0) {
        say(g, area, "None has been saved there yet. A file can also be dropped on the window.",
            g->theme->muted);
    }
}

static void run_open(sandbox_files *f, gui *g) {
    rect buttons;
    rect area = begin(g, "Open a scene", 500, &buttons);
    bool is_sent = gui_field(g, cut_top(&area, FIELD_HEIGHT, SPACING), "A name, or a whole path",
                             f->typed, sizeof f->typed);
    if (f->complaint[0]) {
        say(g, cut_bottom(&area, COMPLAINT_HEIGHT, SPACING), f->complaint, g->theme->warning);
    }
    draw_folder(f, g, &area);
    run_names(f, g, area);
    is_sent |= gui_dialog_button(g, &buttons, (button){.label = "Open", .is_accented = true});
    if (is_sent && f->typed[0]) {
        chalk_text_trim(f->typed);
        sandbox_files_open_named(f, f->typed);
    }
    run_cancel(f, g, &buttons, "Cancel");
}

static void run_failed(sandbox_files *f, gui *g) {
    rect buttons;
    say(g, begin(g, "That file cannot be opened", 220, &buttons), f->complaint, g->theme->text);
    run_cancel(f, g, &buttons, "Close");
}

void sandbox_files_run_dialog(sandbox_files *f, gui *g) {
    static void (*const dialogs[])(sandbox_files *,
                                   gui *) = {[FILE_DIALOG_UNSAVED] = run_unsaved,
                                             [FILE_DIALOG_SAVE] = run_save,
                                             [FILE_DIALOG_OVERWRITE] = run_overwrite,
                                             [FILE_DIALOG_OPEN] = run_open,
                                             [FILE_DIALOG_FAILED] = run_failed};
    const file_dialog shown = f->dialog;
    if (shown != FILE_DIALOG_NONE) {
        dialogs[shown](f, g);
    }
    if (f->dialog != shown) {
        gui_focus_first(g);
    }
}
