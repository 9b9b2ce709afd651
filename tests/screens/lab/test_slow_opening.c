/* Opening a lesson in a page that is so slow that every frame is late. */
#include "support/check.h"
#include "support/offscreen.h"
#include "support/visitor.h"

#include "screens/class/pupil_screen.h"

#include <stdlib.h>
#include <string.h>

#define PROGRESS "Working it out: "

enum {
    WIDTH = 1100,
    HEIGHT = 700,
    MAX_FRAMES = 200
};

typedef struct {
    char text[64 * 1024];
} page_words;

static gui browser;
static visitor ann;
static pupil_screen bob;

static double far_future(void) {
    return INFINITY;
}

static int set_up(void **state) {
    (void)state;
    browser = offscreen_open_browser(WIDTH, HEIGHT);
    visitor_open(&ann, context_of(&browser)->services, WIDTH, HEIGHT, "#lab");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    problem_free(&bob.problem);
    visitor_close(&ann);
    offscreen_close(&browser);
    return 0;
}

static void show_frame(void) {
    visitor_wait(&ann, 0.01);
}

/* Another lesson comes first, or this one would be open already. */
static void open_link(const char *link, double (*clock)(void)) {
    app_open_link(ann.app, strstr(link, "convex") ? "#lesson=concave" : "#lesson=convex", ann.now);
    show_frame();
    ann.app->windows[0].gui.clock = clock;
    app_open_link(ann.app, link, ann.now);
    show_frame();
}

static void wait_for_page(void) {
    for (int i = 0; i < MAX_FRAMES && finger_find(&ann.hand, PROGRESS); i++) {
        show_frame();
    }
    visitor_wait(&ann, 0.2);
    assert_null(finger_find(&ann.hand, PROGRESS));
}

/* Each line, and where it is. */
static void read_page(const finger *f, page_words *words) {
    words->text[0] = '\0';
    for (const seen *line = f->texts; line < f->texts + f->text_count; line++) {
        chalk_text_append(words->text, sizeof words->text, "%.0f %.0f %s\n", line->area.x,
                          line->area.y, line->text);
    }
}

TEST(every_lesson_and_homework_shows_its_progress_and_then_its_usual_page) {
    static page_words usual;
    static page_words slow;
    for (size_t i = 0; lesson_at(i / 2); i++) {
        const lesson *l = lesson_at(i / 2);
        const short_text link = chalk_short_text("#lesson=%s%s", l->name, i % 2 ? "&predict" : "");
        open_link(link.text, NULL);
        wait_for_page();
        read_page(&ann.hand, &usual);
        assert_non_null(finger_find(&ann.hand, i % 2 ? "Reveal" : "Predict"));

        open_link(link.text, far_future);
        assert_int_equal(finger_find(&ann.hand, PROGRESS) != NULL, l->run_count > 0);
        wait_for_page();
        read_page(&ann.hand, &slow);
        assert_string_equal(slow.text, usual.text);
    }
}

TEST(a_key_that_is_pressed_meanwhile_is_not_lost) {
    open_link("#lesson=tautochrone", far_future);
    finger_save_picture(&ann.hand, "lesson-opening");
    assert_null(finger_find(&ann.hand, "Predict"));
    app_step(ann.app, ann.now, &(app_input){.event = {.kind = INPUT_KEY, .key = 'p'}});
    show_frame();
    assert_non_null(finger_find(&ann.hand, "Reveal"));
}

TEST(a_new_value_or_a_reset_never_blanks_the_page) {
    static const key_code keys[] = {KEY_TAB, KEY_LEFT, 'r'};
    open_link("#lesson=tautochrone", far_future);
    wait_for_page();
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        app_step(ann.app, ann.now, &(app_input){.event = {.kind = INPUT_KEY, .key = keys[i]}});
        show_frame();
        assert_non_null(finger_find(&ann.hand, "Predict"));
    }
    assert_non_null(finger_find(&ann.hand, "Undo reset"));
}

static void run_bob(void) {
    pupil_screen_run(&bob, &browser, ann.app->navigation.lab);
}

static void send_bob(const char *page) {
    chalk_text_format(bob.pupil.page, sizeof bob.pupil.page, "%s", page);
    bob.pupil.page_count++;
}

TEST(a_pupil_gets_a_long_run_a_part_at_a_time_and_keeps_the_page_through_new_values) {
    static finger hand;
    bob.pupil = (pupil){.server.is_wanted = true, .has_arrived = true};
    bob.pupil.view.moment.shown_steps = ALL_STEPS;
    browser.clock = far_future;
    finger_begin(&hand, &browser, run_bob);
    send_bob("lesson=box");
    finger_send(&hand, (input_event){0});
    assert_non_null(finger_find(&hand, PROGRESS));
    assert_null(finger_find(&hand, "damping"));
    for (int i = 0; i < MAX_FRAMES && finger_find(&hand, PROGRESS); i++) {
        finger_send(&hand, (input_event){0});
    }
    assert_non_null(finger_find(&hand, "damping"));

    send_bob("lesson=box&values=-20,-30,12,0.4");
    finger_send(&hand, (input_event){0});
    assert_non_null(finger_find(&hand, "damping"));
    assert_non_null(finger_find(&hand, PROGRESS));
    for (int i = 0; i < MAX_FRAMES && finger_find(&hand, PROGRESS); i++) {
        finger_send(&hand, (input_event){0});
    }
    assert_null(problem_growing_run(&bob.problem));
}

#define IN_A_BROWSER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        IN_A_BROWSER(every_lesson_and_homework_shows_its_progress_and_then_its_usual_page),
        IN_A_BROWSER(a_key_that_is_pressed_meanwhile_is_not_lost),
        IN_A_BROWSER(a_new_value_or_a_reset_never_blanks_the_page),
        IN_A_BROWSER(
            a_pupil_gets_a_long_run_a_part_at_a_time_and_keeps_the_page_through_new_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
