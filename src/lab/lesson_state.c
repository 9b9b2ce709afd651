#include "lab/lesson_state.h"

#include "lab/explain/explain.h"
#include "lab/names.h"
#include "lab/sheet/picture.h"

/* To take in anything further off would shrink the rest to a speck. */
#define FURTHEST_VIEWS 3.0
#define MARGIN_SHARE 0.06
#define PICKING_RADII 1.4

static void drop_runs(lesson_state *s) {
    for (int i = 0; i < LESSON_MAX_RUNS; i++) {
        timeline_free(&s->runs[i]);
        chalk_scene_destroy(s->scenes[i]);
        s->scenes[i] = NULL;
    }
    s->run_count = 0;
    s->simulated_events = 0;
    s->is_refused = false;
}

void lesson_state_adapt(lesson_state *s) {
    if (s->lesson->adapt) {
        s->lesson->adapt(&s->givens);
    }
}

void lesson_state_open(lesson_state *s, const lesson *l) {
    drop_runs(s);
    sheet_clear(&s->sheet);
    s->lesson = l;
    s->givens = l->givens;
    lesson_state_adapt(s);
    s->camera = l->camera ? *l->camera : (camera){0};
}

void lesson_state_free(lesson_state *s) {
    drop_runs(s);
    sheet_free(&s->sheet);
}

void lesson_state_set(lesson_state *s, int index, chalk_vec value) {
    given *g = &s->givens.items[index];
    value = given_limited(g, value);
    if (value.x != g->value.x || value.y != g->value.y) {
        g->value = value;
        s->simulated_events = 0;
    }
}

void lesson_state_set_all(lesson_state *s, const given_list *givens) {
    for (int i = 0; i < given_count(givens); i++) {
        lesson_state_set(s, i, givens->items[i].value);
    }
    lesson_state_adapt(s);
}

typedef struct {
    chalk_vec of[MAX_GIVENS];
} values;

static values values_in(const lesson_state *s) {
    values v;
    for (int i = 0; i < MAX_GIVENS; i++) {
        v.of[i] = s->givens.items[i].value;
    }
    return v;
}

typedef bool runner(timeline *t, const chalk_scene *scene, size_t max_events);

static void restart_runs(lesson_state *s) {
    drop_runs(s);
    s->simulated_events = SIZE_MAX;
}

static bool lacks_run(const lesson_state *s) {
    return s->run_count < s->lesson->run_count && !s->is_refused;
}

static void add_run(lesson_state *s, runner *run, size_t max_events) {
    const int i = s->run_count++;
    draft d = s->lesson->build_scene(values_in(s).of, i);
    s->scenes[i] = draft_validate(&d, NULL, &s->refusal);
    draft_free(&d);
    if (!s->scenes[i]) {
        s->is_refused = true;
    } else if (!run(&s->runs[i], s->scenes[i], max_events)) {
        s->is_refused = true;
        s->refusal = (chalk_refusal){.error = {"out of memory"}};
    }
    if (s->runs[i].trace.status == CHALK_MAX_EVENTS_REACHED && max_events < s->simulated_events) {
        s->simulated_events = max_events;
    }
}

void lesson_state_simulate(lesson_state *s, bool is_preview) {
    const size_t max_events = is_preview ? TIMELINE_PREVIEW_EVENTS : SIZE_MAX;
    if (s->simulated_events < max_events) {
        restart_runs(s);
    }
    while (lacks_run(s)) {
        add_run(s, timeline_run, max_events);
    }
}

bool lesson_state_step(lesson_state *s) {
    if (s->simulated_events == 0) {
        restart_runs(s);
    }
    if (s->run_count > 0 && timeline_is_beginning(&s->runs[s->run_count - 1])) {
        timeline_step(&s->runs[s->run_count - 1]);
        return true;
    }
    if (!lacks_run(s)) {
        return false;
    }
    add_run(s, timeline_begin_in_steps, SIZE_MAX);
    return true;
}

void lesson_state_reach(lesson_state *s, double time) {
    while (lesson_state_step(s)) {
    }
    for (timeline *t = s->runs; t < s->runs + LESSON_MAX_RUNS; t++) {
        while (timeline_is_growing(t) && t->trace.time <= time) {
            timeline_continue(t);
        }
    }
}

void lesson_state_begin(lesson_state *s, double time) {
    if (s->simulated_events < SIZE_MAX) {
        restart_runs(s);
    }
    lesson_state_reach(s, time);
}

timeline *lesson_state_growing_run(lesson_state *s) {
    for (int i = 0; i < LESSON_MAX_RUNS; i++) {
        if (timeline_is_growing(&s->runs[i])) {
            return &s->runs[i];
        }
    }
    return NULL;
}

void lesson_state_simulate_for(lesson_state *s, quantity asked) {
    restart_runs(s);
    while (lacks_run(s)) {
        const bool is_needed = !s->lesson->needs_run || s->lesson->needs_run(asked, s->run_count);
        add_run(s, timeline_run, is_needed ? SIZE_MAX : 1);
    }
}

/* Shows the scene that could not be run. */
static void show_refusal(lesson_state *s) {
    draft d = s->lesson->build_scene(values_in(s).of, 0);
    for (size_t i = 0; d.scene && i < d.scene->ball_count; i++) {
        sheet_circle(&s->sheet, SHAPE_BALL, TINT_RED, d.scene->balls[i].position,
                     d.scene->balls[i].radius, ball_name(d.scene, i).text);
    }
    if (d.scene) {
        picture_world(&s->sheet, &d.scene->world, TINT_INK);
    }
    for (size_t i = 0; d.scene && i < d.scene->curve_count; i++) {
        picture_curve(&s->sheet, &d.scene->curves[i], TINT_INK);
    }
    draft_free(&d);
    if (s->refusal.facts.is_overlap) {
        sheet_warning(
            &s->sheet,
            _("Nothing can start from here: a ball overlaps something. Move things apart."));
    } else {
        /* TRANSLATORS: The reason is in English. */
        sheet_warning(&s->sheet, _("Nothing can start from here: %s. Move things apart."),
                      draft_refusal_text(&s->refusal));
    }
}

void lesson_state_work(lesson_state *s, moment now) {
    sheet_clear(&s->sheet);
    if (s->is_refused) {
        show_refusal(s);
        return;
    }
    if (s->lesson->run_count > 0) {
        now.event = timeline_checked(&s->runs[0], now).event;
    }
    s->lesson->work(&s->sheet,
                    &(lesson_input){values_in(s).of, s->runs, now, &s->camera, &s->givens});
    s->sheet.is_in_perspective = s->lesson->camera != NULL;
    s->sheet.is_schematic = s->lesson->is_schematic;
}

chalk_box lesson_state_view(const lesson_state *s) {
    const chalk_box usual = s->lesson->view;
    if (s->lesson->camera) {
        return usual;
    }
    chalk_box needed = CHALK_EMPTY_BOX;
    for (int i = 0; i < given_count(&s->givens); i++) {
        if (given_has_handle(&s->givens.items[i])) {
            needed = chalk_box_union(needed, chalk_box_around(given_handle(&s->givens, i), 0));
        }
    }
    const chalk_box given_view = chalk_box_union(usual, needed);
    const double size = chalk_distance(given_view.low, given_view.high);
    needed = chalk_box_union(
        needed, sheet_bounds(&s->sheet, chalk_box_widened(given_view, FURTHEST_VIEWS * size)));
    if (chalk_box_is_empty(&needed) || chalk_box_contains(usual, needed)) {
        return usual;
    }
    return chalk_box_union(
        usual, chalk_box_widened(needed, MARGIN_SHARE * chalk_distance(needed.low, needed.high)));
}

/* The nearest ball that covers this place on the sheet; or the number of balls. */
static size_t ball_under(const timeline *t, const camera *c, moment m, chalk_vec place) {
    size_t found = t->scene->ball_count;
    double nearest = INFINITY;
    for (size_t ball = 0; ball < t->scene->ball_count; ball++) {
        const projection seen = camera_project(c, timeline_centre(t, ball, m));
        if (seen.depth < nearest && chalk_distance(seen.place, place) <
                                        PICKING_RADII * seen.scale * t->scene->balls[ball].radius) {
            nearest = seen.depth;
            found = ball;
        }
    }
    return found;
}

size_t lesson_state_pick(const lesson_state *s, moment now, chalk_vec place) {
    const timeline *t = &s->runs[0];
    if (s->is_refused || now.event >= t->trace.event_count) {
        return 0;
    }
    const size_t ball = ball_under(t, &s->camera, now, place);
    size_t found = 0;
    for (size_t event = 1; event < t->trace.event_count && found <= now.event; event++) {
        const chalk_event *e = &t->trace.events[event];
        const chalk_leg *legs = &t->trace.legs[e->first_leg];
        if (e->kind != CHALK_EVENT_PHASE &&
            (legs[0].ball == ball || legs[e->leg_count - 1].ball == ball)) {
            found = event;
        }
    }
    return found;
}

static bool stops_at_events(const lesson_state *s) {
    return s->sheet.mark_count == 0 && s->lesson->run_count > 0 && !s->is_refused;
}

size_t lesson_state_stop_count(const lesson_state *s) {
    return stops_at_events(s) ? timeline_at_time(&s->runs[0], s->sheet.duration).event
                              : (size_t)s->sheet.mark_count;
}

double lesson_state_stop_time(const lesson_state *s, size_t stop) {
    return stops_at_events(s) ? s->runs[0].trace.events[stop + 1].time : s->sheet.marks[stop].time;
}

short_text lesson_state_stop_name(const lesson_state *s, size_t stop) {
    return stops_at_events(s) ? explain_title(&s->runs[0], stop + 1)
                              : chalk_short_text("%s", s->sheet.marks[stop].label);
}
