/* A sheet can be solved from what is printed on it. */
#include "support/scene_run.h"

#include "format/text_buffer.h"
#include "lab/export/worksheet.h"
#include "lab/names.h"
#include "lab/sandbox/item.h"
#include "lab/sheet/markup.h"

#include <stdlib.h>
#include <string.h>

#define EVERYTHING UINT32_MAX

enum {
    SCENES = 300,
    PAGE_SIZE = 1 << 17
};

static problem asked, rebuilt;
static chalk_text_buffer html;
static char page[PAGE_SIZE];

static const sheet *start_of(problem *p) {
    return problem_work_start(p);
}

static void open_scene(const char *text) {
    chalk_error error;
    assert_true(problem_open_scene(&asked, read_quoted(text, &error)));
}

/* The words under the diagram, as they read. */
static const char *print(result_set results, bool has_answers) {
    free(html.text);
    html = (chalk_text_buffer){0};
    assert_true(worksheet_write(&asked, results, has_answers, chalk_buffer_writer(&html)));
    size_t size = 0;
    for (const char *at = strstr(html.text, "</svg>"); *at && size + 1 < sizeof page; at++) {
        if (*at == '<') {
            at += strcspn(at, ">");
        } else if (strncmp(at, "&nbsp;", strlen("&nbsp;")) == 0 || *at == '\n') {
            at += *at == '&' ? strlen("nbsp;") : 0;
            page[size++] = ' ';
        } else if (strncmp(at, "−", strlen("−")) == 0) {
            at += strlen("−") - 1;
            page[size++] = '-';
        } else {
            page[size++] = *at;
        }
    }
    page[size] = '\0';
    return page;
}

/* ---- Reading a scene back ---- */

static double n[6];

static double read_number(const char *at, char **end) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const double x = strtod(at, end);
    if (strncmp(*end, "×10", strlen("×10")) != 0) {
        return x;
    }
    *end += strlen("×10");
    const bool is_small = strncmp(*end, "⁻", strlen("⁻")) == 0;
    *end += is_small ? strlen("⁻") : 0;
    int power = 0;
    for (int digit = 0; digit < 10; digit++) {
        if (strncmp(*end, raised[digit], strlen(raised[digit])) == 0) {
            *end += strlen(raised[digit]);
            power = 10 * power + digit;
            digit = -1;
        }
    }
    return x * pow(10, is_small ? -power : power);
}

/* Whether these words are next, with a number for each #, which goes into n. It moves past them. */
static bool reads(const char **text, const char *words) {
    const char *at = *text;
    for (int count = 0; *words; words++) {
        char *end = NULL;
        if (*words == '#') {
            n[count++] = read_number(at, &end);
        }
        if (*words == '#' ? end == at : *at != *words) {
            return false;
        }
        at = end ? end : at + 1;
    }
    *text = at;
    return true;
}

static chalk_vec pair_at(int i) {
    return (chalk_vec){n[i], n[i + 1]};
}

static bool read_ball(const char **at, draft *d) {
    const char *id = *at - 1;
    if (reads(at, ": # kg, radius # m, starts ")) {
        chalk_ball ball = {.mass = n[0], .radius = n[1]};
        ball.height = reads(at, "# m above ") ? n[0] : 0;
        assert_true(reads(at, "at (#, #)") || reads(at, "(#, #)"));
        ball.position = pair_at(0);
        draft_add_ball(d, FORMATTED("%c", *id), ball);
        return true;
    }
    if (d->scene->ball_count == 0) {
        return false;
    }
    chalk_ball *ball = &d->scene->balls[d->scene->ball_count - 1];
    if (reads(at, "moving at (#, #, #)")) {
        ball->velocity = pair_at(0);
        ball->climb = n[2];
    } else if (reads(at, "moving at (#, #)")) {
        ball->velocity = pair_at(0);
    } else if (reads(at, "moving at # m/s to the ")) {
        ball->velocity.x = **at == 'r' ? n[0] : -n[0];
    } else if (reads(at, "Its spin is (#, #, #)")) {
        ball->spin = (chalk_spin){n[0], n[1], n[2]};
    } else {
        return false;
    }
    return true;
}

static bool read_curve(const char **at, draft *d, chalk_curve *c) {
    if (reads(at, "an arc round (#, #), of radius # m, from #° to #°")) {
        *c = (chalk_curve){.origin = pair_at(0), .radius = n[2], .from = n[3], .to = n[4]};
    } else if (reads(at, "the cycloid (#, #) + #·(θ - sin θ, cos θ - 1), for θ from #° to #°")) {
        *c = (chalk_curve){.origin = pair_at(0), .radius = n[2], .from = n[3], .to = n[4]};
        c->kind = CHALK_CURVE_CYCLOID;
    } else if (reads(at, "a smooth curve through")) {
        *c = (chalk_curve){.kind = CHALK_CURVE_SMOOTH};
        while (reads(at, " (#, #)") || reads(at, ", (#, #)")) {
            c->points[c->point_count++] = pair_at(0);
        }
    } else if (reads(at, "It is moved # m to its own right")) {
        c->offset = n[0];
    } else if (reads(at, "built of # straight pieces")) {
        c->edge_count = (size_t)n[0];
        draft_add_curve(d, c);
    } else {
        return false;
    }
    return true;
}

static void add_pocket(chalk_world *world, chalk_circle pocket) {
    chalk_circle *all = realloc((void *)world->pockets, (world->pocket_count + 1) * sizeof *all);
    assert_non_null(all);
    all[world->pocket_count++] = pocket;
    world->pockets = all;
}

static bool read_shape(const char **at, draft *d) {
    if (reads(at, "Edge # runs from (#, #) to (#, #)")) {
        draft_add_edge(d, pair_at(1), pair_at(3));
    } else if (reads(at, "Post # is at (#, #), with radius #")) {
        draft_add_post(d, (chalk_circle){pair_at(1), n[3]});
    } else if (reads(at, "Pocket # is at (#, #), with radius #")) {
        add_pocket(&d->scene->world, (chalk_circle){pair_at(1), n[3]});
    } else {
        return false;
    }
    return true;
}

static bool read_piece(const char **at, draft *d) {
    const bool is_there = reads(at, "which is touched, runs from (#, #) to (#, #)");
    if (is_there) {
        draft_add_edge(d, pair_at(0), pair_at(2));
    }
    return is_there;
}

static bool read_law(const char **at, draft *d) {
    chalk_world *w = &d->scene->world;
    const struct {
        const char *words;
        double *values[4];
    } laws[] = {
        {"between balls is #", {&w->ball_contact.restitution}},
        {"their friction is # + #·exp(-#·u)",
         {&w->ball_contact.friction, &w->ball_contact.slow_friction,
          &w->ball_contact.friction_decay}},
        {"their friction is #", {&w->ball_contact.friction}},
        {"push with #", {&w->ball_contact.stiffness}},
        {"fixed is # / (1 + #·u)", {&w->edge_contact.restitution, &w->edge_contact.fade}},
        {"fixed is #", {&w->edge_contact.restitution}},
        {"the friction there is #", {&w->edge_contact.friction}},
        {"touches a ball # radii", {&w->edge_contact.nose}},
        {"Gravity is (#, #)", {&w->gravity.x, &w->gravity.y}},
        {"# for sliding and # for rolling", {&w->cloth.slide, &w->cloth.roll}},
        {"a spin about z by #", {&w->cloth.spin_decay}},
        {"slate, whose restitution is #", {&w->slate.restitution}},
    };
    for (size_t i = 0; i < sizeof laws / sizeof laws[0]; i++) {
        if (reads(at, laws[i].words)) {
            for (int j = 0; laws[i].values[j]; j++) {
                *laws[i].values[j] = n[j];
            }
            w->has_cloth |= laws[i].values[0] == &w->cloth.slide;
            w->has_slate |= laws[i].values[0] == &w->slate.restitution;
            return true;
        }
    }
    return false;
}

/* A pupil takes a curve to be just the pieces that are given. */
static void rebuild(const char *at, bool is_by_pieces) {
    draft d = draft_create(asked.scene->limits.duration);
    d.scene->limits = asked.scene->limits;
    chalk_curve curve = {0};
    while (*at) {
        if (!read_ball(&at, &d) && !read_shape(&at, &d) && !read_law(&at, &d) &&
            !(is_by_pieces ? read_piece(&at, &d) : read_curve(&at, &d, &curve))) {
            at++;
        }
    }
    chalk_refusal refusal;
    assert_true(problem_open_scene(&rebuilt, draft_validate(&d, NULL, &refusal)));
    draft_free(&d);
}

/* Against the key as it is printed, to its four figures. */
static void expect_the_keys_answers(void) {
    const sheet *own = start_of(&rebuilt);
    const char *key = strstr(print(EVERYTHING, true), "Answers");
    assert_int_equal(own->result_count, start_of(&asked)->result_count);
    for (const sheet_result *r = own->results; r < own->results + own->result_count; r++) {
        assert_contains(key, r->name);
        key = strstr(key, r->name) + strlen(r->name);
        n[1] = 0;
        assert_true(reads(&key, r->kind == RESULT_NUMBER ? ": #" : ": (#, #)"));
        assert_vec(r->value, n[0], n[1], 2e-3 * chalk_length(r->value) + 1e-4);
    }
}

/* ---- Scenes of every kind ---- */

static chalk_random dice;

static double any(double low, double high) {
    return snap_to(chalk_random_between(&dice, low, high), 0.00001);
}

static bool one_in(int count) {
    return chalk_random_below(&dice, count) == 0;
}

static chalk_vec any_place(void) {
    const double x = any(0, 4);
    return (chalk_vec){x, any(0, 3)};
}

static void deal_shapes(draft *d) {
    draft_add_box(d, (chalk_vec){4, 3});
    for (int i = chalk_random_below(&dice, 5); i > 0; i--) {
        const chalk_vec start = any_place();
        draft_add_edge(d, start, any_place());
    }
    for (int i = chalk_random_below(&dice, 3); i > 0; i--) {
        const chalk_vec centre = any_place();
        draft_add_post(d, (chalk_circle){centre, any(0.1, 0.5)});
    }
    if (one_in(4)) {
        add_pocket(&d->scene->world, (chalk_circle){any_place(), 0.4});
    }
    chalk_curve c = {.kind = (chalk_curve_kind)chalk_random_below(&dice, 3), .edge_count = 48};
    c.origin = any_place();
    c.radius = any(0.3, 1);
    c.from = any(0, 90);
    c.to = any(180, 360);
    c.offset = one_in(2) ? 0.05 : 0;
    for (; c.kind == CHALK_CURVE_SMOOTH && c.point_count < 4; c.point_count++) {
        c.points[c.point_count] = any_place();
    }
    if (!one_in(3)) {
        draft_add_curve(d, &c);
    }
}

static void deal_laws(draft *d) {
    chalk_world *w = &d->scene->world;
    if (one_in(3)) {
        w->ball_contact = chalk_table_at(0)->world.ball_contact;
        w->edge_contact = chalk_table_at(0)->world.edge_contact;
    } else if (one_in(2)) {
        w->ball_contact.friction = any(0, 0.3);
        w->edge_contact.friction = any(0, 0.3);
    }
    w->ball_contact.restitution = any(0.5, 1);
    w->edge_contact.restitution = any(0.5, 1);
    if (one_in(4)) {
        w->gravity.y = -any(1, 10);
        w->edge_contact.nose = 0;
        return;
    }
    if (one_in(2)) {
        draft_set_cloth(d, (chalk_cloth){any(0.1, 0.3), 0.015, 7});
    }
    if (one_in(4)) {
        draft_set_slate(d, any(0.3, 0.8));
    }
}

/* NULL if things overlap. */
static chalk_scene *deal_scene(void) {
    draft d = draft_create(2);
    d.scene->limits.max_events = 60;
    deal_laws(&d);
    if (!one_in(8)) {
        deal_shapes(&d);
    }
    for (int i = one_in(10) ? 9 : chalk_random_below(&dice, 4); i >= 0; i--) {
        chalk_ball ball = {.position = any_place()};
        ball.velocity = chalk_sub(any_place(), (chalk_vec){2, 1.5});
        ball.radius = any(0.03, i > 3 ? 0.05 : 0.25);
        ball.mass = any(0.1, 3);
        ball.spin.z = one_in(2) ? any(-20, 20) : 0;
        ball.height = d.scene->world.has_slate && one_in(2) ? any(0, 1) : 0;
        ball.climb = ball.height;
        draft_add_ball(&d, FORMATTED("%c", 'A' + i), ball);
    }
    d.scene->has_shot = one_in(5);
    d.scene->shot = (chalk_stroke){.angle = any(0, 360), .speed = 2, .tip = {0.2, -0.3}};
    chalk_refusal refusal;
    chalk_scene *scene = draft_validate(&d, NULL, &refusal);
    draft_free(&d);
    return scene;
}

TEST(a_scene_rebuilt_from_the_printed_givens_gives_the_keys_answers) {
    dice = (chalk_random){27};
    int with_pieces = 0;
    for (int done = 0; done < SCENES;) {
        if (!problem_open_scene(&asked, deal_scene())) {
            continue;
        }
        rebuild(print(EVERYTHING, false), false);
        expect_the_keys_answers();
        if (strstr(print(EVERYTHING, false), "which is touched")) {
            rebuild(page, true);
            expect_the_keys_answers();
            with_pieces++;
        }
        done++;
    }
    assert_true(with_pieces > SCENES / 20);
}

TEST(a_screen_has_the_givens_that_matter_of_a_scene_too_large_for_it) {
    draft d = draft_create(5);
    for (int i = 0; i < 400; i++) {
        draft_add_post(&d, (chalk_circle){{3, i - 399}, 0.25});
    }
    draft_add_ball(&d, "A", (chalk_ball){.velocity = {1, 0}, .radius = 0.25, .mass = 1});
    chalk_refusal refusal;
    assert_true(problem_open_scene(&asked, draft_validate(&d, NULL, &refusal)));
    draft_free(&d);
    const sheet *s = start_of(&asked);
    assert_string_equal(s->rows[1].text, "{= Post 400} is at (3, 0), with radius 0.25 m.");
    assert_contains(s->rows[2].text, "399 of them");
    assert_contains(print(EVERYTHING, false), "Post 399 is at (3, -1)");
}

/* ---- The key ---- */

#define THREE_IN_A_ROW                                                                             \
    "{'posts': [[9, 0, 0.5]], 'duration': 2.5, 'balls': [{'id': 'A', 'position': [0, 0], "         \
    "'speed': 2, 'mass': 1, 'radius': 0.5}, {'id': 'B', 'position': [2, 0], 'mass': 1, "           \
    "'radius': 0.5}, {'id': 'C', 'position': [5, 0], 'mass': 3, 'radius': 0.5}]}"

static result_set only(const char *name) {
    const sheet *s = start_of(&asked);
    assert_non_null(sheet_find_key(s, name));
    return (result_set)1 << (sheet_find_key(s, name) - s->results);
}

TEST(the_key_works_through_to_what_was_chosen_and_no_further) {
    open_scene(THREE_IN_A_ROW);
    const result_set late = only("C's velocity after the second hit");
    assert_contains(print(late, false), "Find  C's velocity after the second hit, in m/s");
    assert_null(strstr(page, "first hit"));
    /* B takes all 2 m/s, and gives C 2·1·2 / (1 + 3). */
    assert_contains(print(late, true), "What was asked C's velocity after the second hit: 1 m/s");
    assert_contains(page, "At 0.5 s, A hits B");
    assert_contains(page, "At 1.5 s, ");
    assert_null(strstr(print(only("the time of the first hit"), true), "At 1.5 s"));
}

TEST(the_key_works_out_friction_at_a_contact) {
    open_scene("{'edges': [[-9, 0, 9, 0]], 'edge_contact': {'friction': 0.1}, 'balls': "
               "[{'position': [0, 1], 'velocity': [7, -2], 'mass': 3}]}");
    /* The push is 3·(2 + 2), and to grip would take 2/7 of 3·7. */
    assert_contains(print(EVERYTHING, true), "μ·J = 0.1·12 = 1.2");
    assert_contains(page, "·3·7 = 6");
    assert_contains(page, "(7, 2) + (-0.4, 0) = (6.6, 2)");
    assert_contains(page, "It meets edge 1, from (-9, 0) to (9, 0).");
}

TEST(a_key_is_drawn_however_far_from_the_start_its_hit_is) {
    open_scene(
        "{'slate': {}, 'balls': [{'position': [0, 0], 'height': 0.01, 'climb': 5, 'speed': 900}]}");
    assert_contains(print(EVERYTHING, true), "lands");
    assert_null(strstr(html.text, "nan"));
}

TEST(a_class_that_is_shown_an_event_still_has_the_givens) {
    open_scene(THREE_IN_A_ROW);
    const sheet *s = problem_work(&asked, timeline_after(&asked.timeline, 1),
                                  (working_choice){1, EXPLAIN_EXACTLY});
    int shown = 0;
    for (const sheet_row *row = s->rows; row < s->rows + s->row_count; row++) {
        shown +=
            !row->is_answer && (strstr(row->text, "{= C}: 3 kg") || strstr(row->text, "Post 1"));
    }
    assert_int_equal(shown, 2);
}

TEST(no_two_things_share_a_name) {
    open_scene(THREE_IN_A_ROW);
    const char *second = strstr(print(EVERYTHING, true), "At 1.5 s");
    assert_contains(second, "uC");
    assert_null(strstr(second, "uA"));
    assert_null(strstr(second, "A ("));

    open_scene("{'posts': [[3, 0, 0.5]], 'balls': [{'id': 'B', 'position': [0, 0], 'speed': 1}, "
               "{'id': 'P', 'position': [0, 5]}, {'id': 'post 1', 'position': [0, 6]}, "
               "{'id': '(', 'position': [0, 7]}, {'id': '{', 'position': [0, 8]}]}");
    assert_contains(print(EVERYTHING, true), "B meets post 1, which is a circle Q");
    assert_contains(page, "Look at B from Q");
    assert_string_equal(ball_name(asked.scene, 2).text, "post 1 #3");
    assert_string_not_equal(ball_name(asked.scene, 3).text, ball_name(asked.scene, 4).text);
}

TEST(a_ball_that_hits_nothing_is_still_asked_about) {
    open_scene("{'cloth': {'slide': 0.2, 'roll': 0.1}, 'balls': [{'id': 'A', 'position': [0, 0], "
               "'speed': 7}]}");
    /* It slides until 2 of its 7 m/s are gone, and rolls the other 5 away. */
    assert_near(sheet_find_key(start_of(&asked), "the time at which A stops")->value.x,
                2 / (0.2 * CHALK_G) + 5 / (0.1 * CHALK_G), 1e-9);
    assert_contains(print(EVERYTHING, true), "A starts to roll");
}

/* ---- Lessons ---- */

static void open_lesson(const lesson *l) {
    problem_open_lesson(&asked, l, &l->givens);
}

TEST(every_lesson_has_something_to_find_and_a_name_for_each_given) {
    for (size_t i = 0; lesson_at(i); i++) {
        open_lesson(lesson_at(i));
        const sheet *s = start_of(&asked);
        assert_in_range(strlen(s->constants), 0, ROW_SIZE - 8);
        print(worksheet_usual_results(s, ""), false);
        assert_contains(html.text, s->result_count > 0 ? "<li>" : "in your own words");
        const given_list *list = &lesson_at(i)->givens;
        for (int a = 0; a < given_count(list); a++) {
            for (int b = 0; b < a; b++) {
                assert_string_not_equal(list->items[a].name, list->items[b].name);
            }
        }
    }
}

TEST(a_lesson_with_no_result_prints_no_empty_list) {
    given_list givens = lesson_named("crossing")->givens;
    givens.items[3].value = givens.items[1].value; /* parallel */
    problem_open_lesson(&asked, lesson_named("crossing"), &givens);
    assert_null(strstr(print(EVERYTHING, false), "Find"));
    assert_contains(page, "in your own words");
    assert_contains(print(EVERYTHING, true), "never cross");
}

TEST(subscripts_and_pairs_stay_whole) {
    open_lesson(lesson_named("circle-circle"));
    assert_contains(print(EVERYTHING, true), "= α·t² + β·t + γ");
    assert_contains(html.text, "A =&nbsp;(0,&nbsp;0.4)");
    assert_contains(html.text, ">v</tspan><tspan dy=\"0.8\" font-size=\"75%\">A</tspan>");
}

TEST(a_lesson_whose_run_is_still_growing_prints_as_the_whole_one_does) {
    const lesson *box = lesson_named("box");
    given_list givens = box->givens;
    givens.items[1].value.x = 12;  /* balls */
    givens.items[2].value.x = 0.4; /* damping */
    problem_open_lesson(&asked, box, &givens);
    lesson_state_simulate(&asked.state, false);
    print(EVERYTHING, true);
    char *whole = chalk_text_copy(html.text);

    problem_open_lesson(&asked, box, &givens);
    problem_work_start(&asked);
    assert_non_null(problem_growing_run(&asked));
    print(EVERYTHING, true);
    assert_string_equal(html.text, whole);
    free(whole);
}

static int tear_down(void **state) {
    (void)state;
    free(html.text);
    problem_free(&asked);
    problem_free(&rebuilt);
    return 0;
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_rebuilt_from_the_printed_givens_gives_the_keys_answers),
        cmocka_unit_test(a_screen_has_the_givens_that_matter_of_a_scene_too_large_for_it),
        cmocka_unit_test(the_key_works_through_to_what_was_chosen_and_no_further),
        cmocka_unit_test(the_key_works_out_friction_at_a_contact),
        cmocka_unit_test(a_key_is_drawn_however_far_from_the_start_its_hit_is),
        cmocka_unit_test(a_class_that_is_shown_an_event_still_has_the_givens),
        cmocka_unit_test(no_two_things_share_a_name),
        cmocka_unit_test(a_ball_that_hits_nothing_is_still_asked_about),
        cmocka_unit_test(every_lesson_has_something_to_find_and_a_name_for_each_given),
        cmocka_unit_test(a_lesson_with_no_result_prints_no_empty_list),
        cmocka_unit_test(subscripts_and_pairs_stay_whole),
        cmocka_unit_test(a_lesson_whose_run_is_still_growing_prints_as_the_whole_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
