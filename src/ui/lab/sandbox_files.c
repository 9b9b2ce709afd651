#include "ui/lab/sandbox_files.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* A path is kept byte for byte, whatever its encoding. */
static void copy_path(char to[SHELF_PATH_SIZE], const char *from) {
    if (to != from) {
        snprintf(to, SHELF_PATH_SIZE, "%s", from);
    }
}

const char *sandbox_files_name(const sandbox_files *f) {
    return f->path[0] ? shelf_without_folder(f->path) : "untitled";
}

static void drop_rescue(sandbox_files *f) {
    const shelf_path place = shelf_path_of(f->shelf, f->shelf->rescue.text);
    const char *path = place.text;
    if (f->has_rescue && strcmp(path, f->path) != 0) {
        f->shelf->discard(path);
    }
    f->has_rescue = false;
}

void sandbox_files_rescue(sandbox_files *f) {
    if (!sandbox_is_unsaved(f->box)) {
        drop_rescue(f);
    } else if (f->rescued_serial != f->box->serial) {
        chalk_error error;
        const shelf_path place = shelf_path_of(f->shelf, f->shelf->rescue.text);
        const char *path = place.text;
        f->has_rescue |= f->shelf->save(path, sandbox_text(f->box), &error);
    }
    f->rescued_serial = f->box->serial;
}

void sandbox_files_free(sandbox_files *f) {
    sandbox_files_rescue(f);
    draft_free(&f->incoming);
    shelf_listing_free(&f->listing);
}

static void fail(sandbox_files *f, const char *path, const chalk_error *error) {
    chalk_text_format(f->complaint, sizeof f->complaint, "%.200s: %s", shelf_without_folder(path),
                      error->text);
    f->dialog = f->dialog == FILE_DIALOG_NONE ? FILE_DIALOG_FAILED : f->dialog;
}

void sandbox_files_cancel(sandbox_files *f) {
    draft_free(&f->incoming);
    f->errand = ERRAND_NONE;
    f->dialog = FILE_DIALOG_NONE;
    f->complaint[0] = '\0';
}

void sandbox_files_go_ahead(sandbox_files *f) {
    const file_errand errand = f->errand;
    const draft incoming = f->incoming;
    chalk_error error;
    f->incoming = (draft){0};
    sandbox_files_cancel(f);
    if (errand == ERRAND_REPLACE && !sandbox_open(f->box, incoming, &error)) {
        fail(f, f->incoming_path, &error);
        return;
    }
    if (errand == ERRAND_REPLACE) {
        copy_path(f->path, f->incoming_path);
    } else if (errand != ERRAND_NONE && sandbox_is_unsaved(f->box)) {
        sandbox_free(f->box);
    }
    drop_rescue(f);
    f->done = errand;
}

void sandbox_files_begin(sandbox_files *f, file_errand errand) {
    if (errand != ERRAND_REPLACE) {
        draft_free(&f->incoming);
    }
    f->errand = errand;
    f->complaint[0] = '\0';
    f->dialog = FILE_DIALOG_UNSAVED;
    if (!sandbox_is_unsaved(f->box)) {
        sandbox_files_go_ahead(f);
    }
}

void sandbox_files_replace(sandbox_files *f, draft d, const char *path) {
    draft_free(&f->incoming);
    f->incoming = d;
    copy_path(f->incoming_path, path);
    sandbox_files_begin(f, ERRAND_REPLACE);
}

void sandbox_files_open(sandbox_files *f, const char *path) {
    chalk_error error;
    const draft d = {f->shelf->open(path, &error)};
    if (d.scene) {
        sandbox_files_replace(f, d, path);
    } else {
        fail(f, path, &error);
    }
}

void sandbox_files_open_named(sandbox_files *f, const char *name) {
    const shelf_path place = shelf_path_of(f->shelf, name);
    const char *path = place.text;
    sandbox_files_open(f, !f->shelf->exists(path) && f->shelf->exists(name) ? name : path);
}

void sandbox_files_browse(sandbox_files *f) {
    sandbox_files_cancel(f);
    f->dialog = FILE_DIALOG_OPEN;
    f->typed[0] = '\0';
    f->scroller = (scroller){0};
    f->shelf->list(f->shelf->folder, &f->listing);
}

static void save_to(sandbox_files *f, const char *path) {
    chalk_error error;
    if (f->shelf->save(path, sandbox_text(f->box), &error)) {
        copy_path(f->path, path);
        sandbox_mark_saved(f->box);
        sandbox_files_go_ahead(f);
    } else {
        f->dialog = FILE_DIALOG_SAVE;
        fail(f, path, &error);
    }
}

void sandbox_files_save(sandbox_files *f, bool asks_for_name) {
    f->typed[0] = '\0';
    f->complaint[0] = '\0';
    if (asks_for_name || !f->path[0]) {
        f->dialog = FILE_DIALOG_SAVE;
    } else {
        save_to(f, f->path);
    }
}

void sandbox_files_save_typed(sandbox_files *f, bool may_overwrite) {
    chalk_text_trim(f->typed);
    if (!f->typed[0]) {
        chalk_text_format(f->typed, sizeof f->typed, "%s", shelf_free_name(f->shelf, "scene").text);
    }
    const shelf_path place = shelf_path_of(f->shelf, f->typed);
    const char *path = place.text;
    if (!may_overwrite && strcmp(path, f->path) != 0 && f->shelf->exists(path)) {
        f->dialog = FILE_DIALOG_OVERWRITE;
    } else {
        save_to(f, path);
    }
}
