/* A pupil's homework in a browser, from its link. */
#include "support/check.h"
#include "support/offscreen.h"
#include "support/visitor.h"

#include "screens/class/pupil_screen.h"
#include "share/problem_link.h"

#include <stdlib.h>
#include <string.h>

/* 2 kg at 3 m/s sticks to 1 kg, so both go on at 2 m/s. */
#define TROLLEYS                                                                                   \
    "{\"title\": \"Trolleys\", \"question\": \"They stick together. How fast do they go?\", "      \
    "\"ball_contact\": {\"restitution\": 0}, \"balls\": [{\"id\": \"A\", \"position\": [0, 0], "   \
    "\"speed\": 3, \"mass\": 2, \"radius\": 0.25}, {\"id\": \"B\", \"position\": [2, 0], "         \
    "\"mass\": 1, \"radius\": 0.25}]}"

static gui browser;
static visitor ann;
static int width, height;
static char link[LINK_MAX_BYTES];

static int set_up(void **state) {
    (void)state;
    width = 360;
    height = 640;
    browser = offscreen_open_browser(width, height);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    visitor_close(&ann);
    offscreen_close(&browser);
    return 0;
}

static void open_page(const char *fragment) {
    chalk_text_format(link, sizeof link, "#%s", fragment);
    visitor_open(&ann, context_of(&browser)->services, width, height, link);
    visitor_wait(&ann, 0.5);
}

static void open_trolleys(bool predicts) {
    char *fragment =
        destination_write(&(destination){TO_SCENE, .scene_text = TROLLEYS, .predicts = predicts});
    open_page(fragment);
    free(fragment);
}

static void reload(void) {
    char *fragment = chalk_text_copy(app_link(ann.app));
    visitor_close(&ann);
    open_page(fragment);
    free(fragment);
}

static lab_screen *lab(void) {
    return ann.app->navigation.lab;
}

static void fill_in(const char *text) {
    finger_send(&ann.hand, (input_event){.kind = INPUT_EDIT, .text = text});
    visitor_press(&ann, KEY_ENTER);
    visitor_wait(&ann, 0.5);
}

static void tap_field(void) {
    const chalk_vec caption = finger_reach(&ann.hand, "Your ");
    finger_tap(&ann.hand, (chalk_vec){caption.x, caption.y + 30});
}

static void answer(const char *text) {
    tap_field();
    fill_in(text);
}

static void expect_in_view(const char *text) {
    const seen *line = finger_find(&ann.hand, text);
    assert_non_null(line);
    assert_true(rect_common(line->area, line->clip).height > line->area.height - 1);
}

static double first_value(void) {
    return lab_screen_content(lab()).givens.items[0].value.x;
}

static void nudge_first_value(void) {
    visitor_press(&ann, KEY_TAB);
    visitor_press(&ann, KEY_RIGHT);
}

TEST(values_are_fixed_until_explored_and_back_restores_them) {
    width = 1100;
    height = 700;
    open_page("lesson=momentum&predict&values=5");
    char *address = chalk_text_copy(app_link(ann.app));
    finger_save_picture(&ann.hand, "homework-lesson-wide");
    visitor_press(&ann, 'r');
    nudge_first_value();
    for (int y = 60; y < height; y += 20) {
        ann.hand.gui->pointer.at = (chalk_vec){800, y};
        finger_send(&ann.hand, (input_event){.kind = INPUT_WHEEL, .wheel = 1});
    }
    assert_true(first_value() == 5);

    visitor_tap(&ann, "Explore");
    nudge_first_value();
    assert_true(first_value() > 5 && lab_screen_content(lab()).predicts);
    assert_string_equal(app_link(ann.app), address);
    visitor_tap(&ann, "‹ Homework");
    assert_true(first_value() == 5);
    free(address);
}

TEST(a_scene_opens_on_its_givens_and_the_check_box_and_survives_a_reload) {
    open_trolleys(true);
    reload();
    finger_check_screen(&ann.hand, "homework-scene");
    expect_in_view("They stick");
    expect_in_view("Check");
    expect_in_view("kg");
    answer("2 ms-1");
    visitor_read(&ann, "✓ 2 m/s is right.");
    visitor_tap(&ann, "Explore");
    assert_null(finger_find(&ann.hand, "Coming events"));
    reload();
    visitor_tap(&ann, "Reveal");
    visitor_read(&ann, "It is 2 m/s.");
}

TEST(every_lesson_fits_a_phone_as_homework) {
    open_page("lab");
    for (size_t i = 0; lesson_at(i); i++) {
        app_open_link(ann.app, FORMATTED("#lesson=%s&predict", lesson_at(i)->name), ann.now);
        visitor_wait(&ann, 0.2);
        finger_check_screen(&ann.hand, FORMATTED("homework-%s", lesson_at(i)->name));
        expect_in_view("Find (1 of");
    }
}

TEST(the_answer_stays_in_view_when_the_keyboard_takes_the_room) {
    open_page("lesson=bowl&predict");
    tap_field();
    for (int left = 400; left >= 200; left -= 100) {
        app_resize(ann.app, 0, width, left, 1);
        visitor_wait(&ann, 0.5);
        expect_in_view("Check");
    }
    fill_in("1");
    assert_false(ann.hand.gui->editor.field.exists);
}

TEST(any_linked_scene_survives_a_reload) {
    open_trolleys(false);
    reload();
    visitor_read(&ann, "Trolleys");
    visitor_read(&ann, "Coming events");
}

TEST(a_scene_file_can_be_homework) {
    open_page("lab");
    const file_path path =
        path_from("%sset.json", context_of(&browser)->services->storage.data_folder.text);
    char text[sizeof TROLLEYS + 32];
    chalk_text_format(text, sizeof text, "{\"predict\": true, %s", &TROLLEYS[1]);
    assert_true(context_of(&browser)->services->storage.replace(path.text, text, FILE_PRIVATE));
    finger_send(&ann.hand, (input_event){.kind = INPUT_DROP, .text = path.text});
    visitor_wait(&ann, 0.5);
    visitor_tap(&ann, "Explore");
    visitor_read(&ann, "File");
}

TEST(a_typed_vector_stays_in_view) {
    open_page("lesson=deflection&predict");
    finger_check_screen(&ann.hand, "homework-lesson");
    answer("-12, 15");
    const figure *f = lab_screen_figure(lab());
    assert_true(rect_contains(f->area, figure_to_screen(f, (chalk_vec){-12, 15})));
    finger_save_picture(&ann.hand, "homework-vector");
    const double scale = f->points_per_metre;
    answer("1e308, 1e308");
    assert_true(f->points_per_metre == scale);
}

TEST(so_does_a_place_that_is_typed_in_the_sandbox) {
    open_trolleys(false);
    const figure *f = lab_screen_figure(lab());
    finger_tap(&ann.hand, figure_to_screen(f, (chalk_vec){2, 0}));
    visitor_tap(&ann, "= (2, 0)");
    fill_in("20, 5");
    assert_true(rect_contains(f->area, figure_to_screen(f, (chalk_vec){20, 5})));
}

static pupil_screen bob;

static void run_bob(void) {
    pupil_screen_run(&bob, &browser, lab());
}

TEST(a_pupil_who_is_let_explore_a_scene_starts_with_it_hidden_if_the_teacher_does) {
    static finger hand;
    open_trolleys(false);
    visitor_tap(&ann, "Predict");
    bob.pupil = (pupil){.server.is_wanted = true, .has_arrived = true};
    chalk_text_format(bob.pupil.page, sizeof bob.pupil.page, "%s", link + 1);
    bob.pupil.view = (class_view){.may_explore = true, .moment = lab_screen_moment(lab())};
    finger_begin(&hand, &browser, run_bob);
    finger_wait(&hand);
    assert_null(finger_find(&hand, "Coming events"));
    assert_non_null(finger_find(&hand, "File"));
}

static void open_scene(const char *text) {
    char *fragment = destination_write(&(destination){TO_SCENE, .scene_text = text});
    open_page(fragment);
    free(fragment);
}

/* The gap of 0.2 m closes at 1.55e7 m/s. */
TEST(the_clock_of_a_nuclear_collision_has_figures) {
    width = 1100;
    height = 700;
    open_scene("{\"duration\": 4e-8, \"balls\": [{\"position\": [0, 0], \"speed\": 1.55e7, "
               "\"radius\": 0.05}, "
               "{\"position\": [0.3, 0], \"radius\": 0.05}]}");
    finger_save_picture(&ann.hand, "nuclear-start");
    visitor_press(&ann, '.');
    finger_save_picture(&ann.hand, "nuclear-hit");
    expect_in_view("t = 1.29×10⁻⁸ s");
}

static void wait_for(const char *text) {
    for (int frame = 0; frame < 300 && !finger_find(&ann.hand, text); frame++) {
        visitor_wait(&ann, 0.01);
    }
    assert_non_null(finger_find(&ann.hand, text));
}

TEST(a_long_run_and_its_export_show_their_progress) {
    width = 1100;
    height = 700;
    open_scene("{\"duration\": 1e5, \"edges\": [[0, 0, 0, 2], [2, 0, 2, 2]], "
               "\"balls\": [{\"position\": [1, 1], \"speed\": 3, \"radius\": 0.5}]}");
    visitor_press(&ann, 'o'); /* a change, whose undoing begins the run again */
    app_step(ann.app, ann.now,
             &(app_input){.event = {.kind = INPUT_KEY, .key = 'z', .control = true}});
    wait_for("Working it out: ");
    finger_save_picture(&ann.hand, "long-run");
    visitor_tap(&ann, "Export");
    visitor_tap(&ann, "Events, for");
    wait_for("Exporting: ");
    finger_save_picture(&ann.hand, "long-export");
    wait_for("Downloaded ");
    assert_contains(offscreen_browser()->text, "\n300001,100000,end,");
}

TEST(a_lesson_with_a_long_run_shows_its_progress_and_ends_as_it_would_at_once) {
    static problem whole;
    static lesson_state growing;
    const lesson *box = lesson_named("box");
    destination d = {TO_LESSON, .lesson = box, .givens = box->givens};
    d.givens.items[0].value = (chalk_vec){-20, -30}; /* gravity */
    d.givens.items[1].value.x = 12;                  /* balls */
    d.givens.items[2].value.x = 0.4;                 /* damping */
    char *fragment = destination_write(&d);
    open_page("lab");
    app_open_link(ann.app, FORMATTED("#%s", fragment), ann.now);
    free(fragment);
    wait_for("Working it out: ");
    finger_save_picture(&ann.hand, "long-lesson");
    visitor_wait(&ann, 10);
    assert_null(finger_find(&ann.hand, "Working it out: "));

    /* It gets as far as the clock at once, so that a switch does not turn that back. */
    problem_open_lesson(&whole, box, &d.givens);
    lesson_state_simulate(&whole.state, false);
    const chalk_trace *expected = &whole.state.runs[0].trace;
    lesson_state_open(&growing, box);
    lesson_state_set_all(&growing, &d.givens);
    lesson_state_begin(&growing, 0.9 * expected->time);
    assert_true(growing.runs[0].trace.time > 0.9 * expected->time);
    lesson_state_begin(&growing, INFINITY);
    assert_int_equal(growing.runs[0].trace.leg_count, expected->leg_count);
    assert_true(growing.runs[0].trace.time == expected->time);
    lesson_state_free(&growing);
    problem_free(&whole);
}

#define IN_A_BROWSER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        IN_A_BROWSER(values_are_fixed_until_explored_and_back_restores_them),
        IN_A_BROWSER(a_scene_opens_on_its_givens_and_the_check_box_and_survives_a_reload),
        IN_A_BROWSER(every_lesson_fits_a_phone_as_homework),
        IN_A_BROWSER(the_answer_stays_in_view_when_the_keyboard_takes_the_room),
        IN_A_BROWSER(any_linked_scene_survives_a_reload),
        IN_A_BROWSER(a_scene_file_can_be_homework),
        IN_A_BROWSER(a_typed_vector_stays_in_view),
        IN_A_BROWSER(so_does_a_place_that_is_typed_in_the_sandbox),
        IN_A_BROWSER(a_pupil_who_is_let_explore_a_scene_starts_with_it_hidden_if_the_teacher_does),
        IN_A_BROWSER(the_clock_of_a_nuclear_collision_has_figures),
        IN_A_BROWSER(a_long_run_and_its_export_show_their_progress),
        IN_A_BROWSER(a_lesson_with_a_long_run_shows_its_progress_and_ends_as_it_would_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
