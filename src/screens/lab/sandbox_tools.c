/* The sandbox's row of buttons: adding, removing, undoing, and files. */
#include "screens/lab/sandbox_screen.h"

enum {
    PLACES_TRIED = 60,
    TOOL_GAP = 4,
    WIDE_TOOLS = 380
};
#define GOLDEN_DEGREES 137.5

bool sandbox_screen_commit(sandbox_screen *screen, draft d, uint64_t gesture) {
    chalk_error error;
    const bool is_made = sandbox_commit(&screen->box, d, gesture, &error);
    chalk_text_format(screen->notice, sizeof screen->notice, "%s%s",
                      is_made ? "" : "Not changed: ", is_made ? "" : error.text);
    return is_made;
}

static void add_to(draft *d, thing_kind kind, chalk_vec at, double grid) {
    if (kind == THING_BALL) {
        const size_t count = d->scene->ball_count;
        const chalk_ball like = count > 0 ? d->scene->balls[count - 1]
                                          : (chalk_ball){.radius = round_step(grid / 3), .mass = 1};
        draft_add_ball(d, NULL,
                       (chalk_ball){.position = at, .radius = like.radius, .mass = like.mass});
    } else if (kind == THING_EDGE) {
        draft_add_edge(d, at, (chalk_vec){without_rounding(at.x + 2 * grid), at.y});
    } else if (kind == THING_CURVE) {
        chalk_curve bowl = {
            .kind = CHALK_CURVE_SMOOTH, .edge_count = CHALK_CURVE_USUAL_EDGES, .point_count = 3};
        for (int i = 0; i < 3; i++) {
            bowl.points[i] = (chalk_vec){without_rounding(at.x + 2 * (i - 1) * grid),
                                         without_rounding(at.y + (i == 1 ? 0 : grid))};
        }
        draft_add_curve(d, &bowl);
    } else {
        draft_add_post(d, (chalk_circle){at, round_step(grid / 5)});
    }
}

/* Under the pointer if it is on the figure, or else in the middle; or as near as there is room. */
static void add(sandbox_screen *screen, gui *g, thing_kind kind) {
    const figure *f = &screen->viewer.figure;
    const chalk_vec wanted =
        figure_to_plane(f, rect_contains(f->area, g->pointer) ? g->pointer : rect_centre(f->area));
    const double grid = figure_grid_step(f);
    for (int i = 0; i < PLACES_TRIED; i++) {
        const chalk_vec at =
            chalk_add_scaled(wanted, 0.4 * grid * sqrt(i), chalk_direction(GOLDEN_DEGREES * i));
        draft d = sandbox_edit(&screen->box);
        if (d.scene) {
            add_to(&d, kind,
                   (chalk_vec){snap_to(at.x, sandbox_snap(screen)),
                               snap_to(at.y, sandbox_snap(screen))},
                   grid);
        }
        if (sandbox_screen_commit(screen, d, 0)) {
            screen->selected = thing_last(screen->box.scene, kind);
            screen->editor = (given_editor){0};
            return;
        }
    }
}

static bool tool(gui *g, rect *row, button b) {
    return gui_button(g, cut_left(row, gui_button_width(g, b), TOOL_GAP), b);
}

static bool control_tool(gui *g, rect *row, const char *text, key_code key) {
    const button b = {.label = text};
    return gui_button(g, cut_right(row, gui_button_width(g, b), TOOL_GAP), b) ||
           (g->input.control && gui_take_key(g, key));
}

static void run_file_tools(sandbox_screen *screen, gui *g, rect *row) {
    sandbox_files *files = &screen->files;
    const bool has_shift = g->input.shift;
    const file_dialog before = files->dialog;
    if (row->width > WIDE_TOOLS && control_tool(g, row, "Save as", 0)) {
        sandbox_files_save(files, true);
    }
    if (control_tool(g, row, "Save", 's')) {
        sandbox_files_save(files, has_shift);
    }
    if (control_tool(g, row, "Open", 'o')) {
        sandbox_files_browse(files);
    }
    if (control_tool(g, row, "New", 'n')) {
        draft empty = draft_create(20);
        draft_add_box(&empty, (chalk_vec){4, 3});
        sandbox_files_replace(files, empty, "");
    }
    if (files->dialog != before) {
        gui_focus_first(g);
    }
    cut_right(row, SPACING, 0);
    int direction = control_tool(g, row, "Redo", 'y');
    if (control_tool(g, row, "Undo", 'z')) {
        direction = has_shift ? 1 : -1;
    }
    if (direction != 0) {
        const bool is_done = sandbox_step(&screen->box, direction);
        chalk_text_format(
            screen->notice, sizeof screen->notice, "%s",
            is_done ? "" : LABEL("There is nothing to %s.", direction < 0 ? "undo" : "redo"));
    }
}

void sandbox_run_tools(sandbox_screen *screen, gui *g, rect row) {
    static const struct {
        button button;
        thing_kind kind;
    } adders[] = {{{"Ball", NULL, 'b', false}, THING_BALL},
                  {{"Edge", NULL, 'e', false}, THING_EDGE},
                  {{"Post", NULL, 'p', false}, THING_POST},
                  {{"Curve", NULL, 'c', false}, THING_CURVE}};
    draw_box(&g->canvas, row, 0, g->theme->card);
    row = (rect){row.x + SPACING, row.y, row.width - 2 * SPACING, row.height - SPACING};
    for (size_t i = 0; i < sizeof adders / sizeof adders[0]; i++) {
        if (tool(g, &row, adders[i].button)) {
            add(screen, g, adders[i].kind);
        }
    }
    /* Its place is kept, so that the other buttons never move. */
    const button delete_button = {.label = "Delete"};
    const bool has_selection = screen->selected.kind != THING_WORLD;
    if (gui_button_if(g, cut_left(&row, gui_button_width(g, delete_button), TOOL_GAP),
                      delete_button, has_selection) ||
        (has_selection && (gui_take_key(g, KEY_DELETE) || gui_take_key(g, KEY_BACKSPACE)))) {
        draft d = sandbox_edit(&screen->box);
        thing_remove(&d, screen->selected);
        sandbox_screen_commit(screen, d, 0);
        screen->selected = THE_WORLD;
    }
    run_file_tools(screen, g, &row);
}
