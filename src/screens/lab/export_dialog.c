#include "screens/lab/export_dialog.h"

#include "gui/form.h"
#include "lab/export/handout.h"
#include "store/exports.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIALOG_WIDTH = 560,
    CHOICE_HEIGHT = 40,
    RESULT_HEIGHT = 30,
    RESULT_GAP = 4,
    MAX_MB = 32,
    ROWS_PER_FRAME = 4000,
    LAST_ASCII = 127
};

static void run_notes(export_dialog *d, gui *g, rect *area) {
    gui_field(g, cut_top(area, FORM_FIELD_HEIGHT, FORM_GAP), _("Title"), d->notes.title,
              sizeof d->notes.title);
    if (strlen(d->notes.question) < FIELD_MAX_BYTES) {
        gui_field(g, cut_top(area, FORM_FIELD_HEIGHT, FORM_GAP), _("Question"), d->notes.question,
                  FIELD_MAX_BYTES);
    } else {
        gui_dialog_body(g, area,
                        _("The question is too long for a field. Change it in the scene's file."),
                        g->theme->muted);
    }
}

static result_set asked_of(const export_dialog *d, const sheet *s) {
    return d->has_chosen ? d->asked : worksheet_usual_results(s, d->notes.question);
}

static void run_results(export_dialog *d, gui *g, const sheet *s) {
    rect area = gui_titled_dialog(g, DIALOG_WIDTH, 0, _("What should they find?"));
    result_set asked = asked_of(d, s);
    for (int i = 0; i < s->result_count; i++) {
        const bool is_asked = result_set_has(asked, i);
        if (gui_toggle(
                g, cut_top(&area, gui_target_height(g, RESULT_HEIGHT), RESULT_GAP),
                (button){.label = FORMATTED("%s%s", is_asked ? "✓ " : "", s->results[i].name),
                         .is_accented = is_asked,
                         .spoken = s->results[i].name})) {
            asked ^= (result_set)1 << i;
        }
    }
    cut_top(&area, SPACING, 0);
    rect row = gui_dialog_row(g, &area);
    const bool is_done = gui_dialog_button(g, &row, (button){.label = _("Done")});
    if (gui_dialog_button(g, &row, (button){.label = _("Clear")})) {
        asked = 0;
    }
    d->has_chosen |= asked != asked_of(d, s);
    d->asked = asked;
    if (is_done || gui_take_key(g, KEY_ESCAPE)) {
        d->is_choosing = false;
        gui_focus_first(g);
    }
}

static void offer_results(export_dialog *d, gui *g, rect *area, const sheet *s) {
    if (s->result_count == 0) {
        gui_dialog_body(g, area, _("There is no number to find, so a worksheet asks for words."),
                        g->theme->muted);
        return;
    }
    const result_set asked = asked_of(d, s);
    int count = 0;
    for (int i = 0; i < s->result_count; i++) {
        count += result_set_has(asked, i);
    }
    if (gui_button(g, cut_top(area, gui_target_height(g, CHOICE_HEIGHT), SPACING),
                   (button){.label = FORMATTED(_("Choose what to find: %d of %d"), count,
                                               s->result_count)})) {
        d->is_choosing = true;
        gui_focus_first(g);
    }
}

export_choice export_dialog_run(export_dialog *d, gui *g, const sheet *s) {
    static const char *const labels[] = {[EXPORT_WORKSHEET] = N_("Worksheet, to print"),
                                         [EXPORT_ANSWERS] = N_("Answers, to print"),
                                         [EXPORT_HOMEWORK_LINK] =
                                             N_("Homework link, answers hidden"),
                                         [EXPORT_CSV] = N_("Events, for a spreadsheet (CSV)"),
                                         [EXPORT_SVG] = N_("Diagram, to print (SVG)")};
    if (d->is_choosing) {
        run_results(d, g, s);
        return EXPORT_NOTHING;
    }
    rect area = gui_titled_dialog(g, DIALOG_WIDTH, 0, _("Export"));
    if (d->has_notes) {
        run_notes(d, g, &area);
    }
    offer_results(d, g, &area, s);
    export_choice chosen = EXPORT_NOTHING;
    for (export_choice choice = EXPORT_WORKSHEET;
         choice <= (d->has_notes ? EXPORT_SVG : EXPORT_HOMEWORK_LINK); choice++) {
        if (gui_button(g, cut_top(&area, gui_target_height(g, CHOICE_HEIGHT), SPACING),
                       (button){.label = _(labels[choice])})) {
            chosen = choice;
        }
    }
    if (d->outcome[0]) {
        gui_dialog_body(g, &area, d->outcome, d->has_failed ? g->theme->warning : g->theme->text);
        gui_announce(g, ANNOUNCE_NEWS, d->writing ? _("Exporting…") : d->outcome);
    }
    const bool closes = gui_button(g, gui_dialog_row(g, &area), (button){.label = _("Close")}) ||
                        gui_take_key(g, KEY_ESCAPE);
    return closes ? EXPORT_CLOSE : chosen;
}

static bool is_sheet(export_choice choice) {
    return choice == EXPORT_WORKSHEET || choice == EXPORT_ANSWERS;
}

static bool write_text(export_dialog *d, problem *p) {
    const chalk_writer out = chalk_buffer_writer(&d->text);
    if (is_sheet(d->writing)) {
        return worksheet_write(p, asked_of(d, &p->state.sheet), d->writing == EXPORT_ANSWERS, out);
    }
    if (d->writing == EXPORT_SVG) {
        return handout_svg(&p->timeline, out);
    }
    return (d->written_events > 0 || export_begin_csv(out)) &&
           handout_csv_part(&p->timeline, &d->written_events, ROWS_PER_FRAME, out);
}

/* A scene that has no file is named after the words of its title. */
static file_path stem_of(const export_dialog *d) {
    if (d->stem[0]) {
        return path_from("%s", d->stem);
    }
    char words[sizeof d->notes.title] = "";
    size_t length = 0;
    for (const char *c = d->notes.title; *c; c++) {
        if (isalnum((unsigned char)*c) || (unsigned char)*c > LAST_ASCII) {
            words[length++] = *c;
        } else if (length > 0 && words[length - 1] != '-') {
            words[length++] = '-';
        }
    }
    length -= length > 0 && words[length - 1] == '-';
    return length > 0 ? path_from("%.*s", (int)length, words) : path_from("untitled");
}

void export_dialog_begin(export_dialog *d, export_choice choice) {
    free(d->text.text);
    d->text = (chalk_text_buffer){.max = MAX_MB << 20};
    d->written_events = 0;
    d->writing = choice;
}

static void save(export_dialog *d, const services *with, const problem *p) {
    const export_choice choice = d->writing;
    static const struct {
        const char *suffix, *ending;
    } names[] = {[EXPORT_WORKSHEET] = {"-worksheet", "html"},
                 [EXPORT_ANSWERS] = {"-answers", "html"},
                 [EXPORT_CSV] = {"", "csv"},
                 [EXPORT_SVG] = {"", "svg"}};
    const file_path stem = path_from("%s%s", stem_of(d).text, names[choice].suffix);
    chalk_error error;
    /* TRANSLATORS: Follows a colon, as in "Not exported: out of memory." */
    chalk_text_format(error.text, sizeof error.text, _("out of memory"));
    file_path path;
    d->has_failed =
        d->has_failed || !export_save(&with->storage, with->download, stem.text,
                                      names[choice].ending, d->text.text, &path, &error);

    if (d->text.is_full) {
        chalk_text_format(d->outcome, sizeof d->outcome,
                          _("Not exported: it is over the limit of %d MB; shorten the run."),
                          MAX_MB);
    } else if (d->has_failed) {
        chalk_text_format(d->outcome, sizeof d->outcome, _("Not exported: %s."), error.text);
    } else if (with->download) {
        chalk_text_format(d->outcome, sizeof d->outcome, _("Downloaded %s."), path.text);
    } else {
        chalk_text_format(d->outcome, sizeof d->outcome, _("Saved %s."), path.text);
    }
    if (!d->has_failed && is_sheet(choice)) {
        chalk_text_append(d->outcome, sizeof d->outcome, " %s", _("Print it from a browser."));
    } else if (!d->has_failed && p->timeline.is_cut_short) {
        chalk_text_append(
            d->outcome, sizeof d->outcome, " %s",
            FORMATTED(_("It stops at %s s, because the rest is too much to work out here."),
                      PRECISE(p->timeline.trace.time)));
    }
}

void export_dialog_write(export_dialog *d, const services *with, problem *p) {
    timeline *growing = problem_growing_run(p);
    if (growing && !(p->scene && is_sheet(d->writing))) { /* a scene's sheet has only its start */
        timeline_continue(growing);
        chalk_text_format(d->outcome, sizeof d->outcome, "%s", timeline_progress(growing).text);
        d->has_failed = false;
        return;
    }
    const size_t count = p->timeline.trace.event_count;
    d->has_failed = !problem_is_open(p) || !write_text(d, p);
    if (d->writing == EXPORT_CSV && !d->has_failed && d->written_events < count) {
        chalk_text_format(d->outcome, sizeof d->outcome, _("Exporting: %zu%%"),
                          100 * d->written_events / count);
    } else {
        save(d, with, p);
        export_dialog_begin(d, EXPORT_NOTHING);
    }
}
