/* The real practice and replay screens, painted into memory and given input. */
#include "support/check.h"
#include "support/scratch.h"

#include "app/input_file.h"
#include "app/rooms.h"
#include "lab/numbers.h"
#include "ui/practice/parts.h"

#include <string.h>

static preferences usual;
static gui g;
static rooms *r;
static file_path scratch;

static void pass(input_event input) {
    gui_begin(&g, 1, g.now + 0.05, input);
    rooms_run(r, &g);
    gui_end(&g);
}

static void key(SDL_Keycode code) {
    pass((input_event){.kind = INPUT_KEY, .key = code});
    pass(NO_INPUT);
}

static void enter(room where) {
    scratch = scratch_open();
    usual = default_preferences();
    g = (gui){.preferences = &usual, .fonts = font_cache_create(), .pointer = {-1, -1}};
    canvas_resize(&g.canvas, 800, 600);
    r = rooms_create();
    rooms_enter(r, where);
    pass(NO_INPUT);
}

static void leave(void) {
    rooms_destroy(r);
    canvas_free(&g.canvas);
    font_cache_destroy(g.fonts);
    scratch_close(&scratch);
}

static const chalk_position *shown(void) {
    return &r->practice->practice.client.state.match.position;
}

TEST(retry_keeps_the_stroke_while_a_ball_is_moved) {
    enter(ROOM_PRACTICE);
    const practice_screen *s = r->practice;
    key(SDLK_LEFT);
    key(SDLK_w);
    key(SDLK_RETURN);
    assert_true(s->practice.client.playback.is_active);
    key(SDLK_r);
    for (int i = 1; i <= 3; i++) { /* the pointer crosses the table */
        g.pointer = to_screen(&s->table.view, (chalk_vec){1, 0.3 * i});
        pass((input_event){.kind = INPUT_MOVE});
    }
    key(SDLK_g);
    const int steps = s->practice.present;
    g.pointer = to_screen(&s->table.view, shown()->balls[8]);
    pass((input_event){.kind = INPUT_PRESS});
    for (int i = 1; i <= 3; i++) {
        g.pointer = to_screen(&s->table.view, (chalk_vec){1, 0.1 * i});
        pass((input_event){.kind = INPUT_MOVE});
    }
    pass((input_event){.kind = INPUT_RELEASE});
    key(SDLK_RETURN); /* ends the arranging, and must not shoot */
    assert_vec(shown()->balls[8], 1, 0.3, 1e-9);
    assert_true(s->practice.present == steps + 1 && !s->practice.client.playback.is_active);
    assert_true(s->table.aiming.shot.stroke.angle == 0.25 &&
                s->table.aiming.shot.stroke.tip.y == 0.1);
    leave();
}

TEST(moving_balls_keeps_the_cue_ball_where_it_was_put_in_hand) {
    enter(ROOM_PRACTICE);
    const chalk_vec racked = shown()->balls[CHALK_CUE_BALL];
    key(SDLK_h);
    key(SDLK_UP);
    key(SDLK_RETURN);
    key(SDLK_g);
    assert_vec(shown()->balls[CHALK_CUE_BALL], racked.x, racked.y + 0.015, 1e-12);
    leave();
}

TEST(saving_asks_before_it_replaces) {
    enter(ROOM_PRACTICE);
    for (int time = 0; time < 2; time++) {
        open_practice_page(r->practice, &g, PAGE_SAVE);
        pass((input_event){.kind = INPUT_TEXT, .text = "mine"});
        key(SDLK_RETURN);
        key(time == 0 ? SDLK_SPACE : SDLK_RETURN);
        assert_int_equal(r->practice->table.dialog, time == 0 ? DIALOG_NONE : DIALOG_MENU);
    }
    assert_contains(r->practice->complaint, "already");
    key(SDLK_TAB);
    key(SDLK_RETURN);
    assert_int_equal(r->practice->table.dialog, DIALOG_NONE);
    chalk_error error;
    assert_true(practice_screen_open(r->practice, shelf_path_of(&r->shelf, "mine").text, &error));
    leave();
}

TEST(every_saved_scene_is_listed_in_order) {
    enter(ROOM_PRACTICE);
    for (int i = 299; i >= 0; i--) {
        assert_true(
            os_replace_file(shelf_path_of(&r->shelf, LABEL("%03d", i)).text, "{}", FILE_PRIVATE));
    }
    open_practice_page(r->practice, &g, PAGE_OPEN);
    pass(NO_INPUT);
    assert_int_equal(r->practice->listing.count, 300);
    assert_string_equal(r->practice->listing.names[299].text, "299.json");
    leave();
}

TEST(a_small_window_does_not_forget_a_large_text_size) {
    enter(ROOM_PRACTICE);
    usual.zoom_steps = 4;
    g.most_zoom_steps = 1;
    pass((input_event){.kind = INPUT_KEY, .key = SDLK_PLUS, .control = true});
    assert_true(gui_zoom_steps(&g) == 1 && usual.zoom_steps == 4);
    pass((input_event){.kind = INPUT_KEY, .key = SDLK_MINUS, .control = true});
    assert_int_equal(usual.zoom_steps, 0);
    leave();
}

TEST(a_replay_plays_on_in_practice_and_is_returned_to) {
    enter(ROOM_MATCH_LIST);
    chalk_error error;
    chalk_record *record = input_record(TESTS_FOLDER "/samples/record-v1.jsonl", &error);
    assert_true(rooms_replay(r, TESTS_FOLDER "/samples/record-v1.jsonl", &error));
    key(SDLK_RIGHT);
    key(SDLK_PERIOD);
    key(SDLK_p);
    assert_int_equal(r->present, ROOM_PRACTICE);
    assert_string_equal(r->practice->practice.client.state.players[0].name, "Zoë");
    assert_true(chalk_position_hash(shown()) ==
                chalk_position_hash(&record->entries[1].match.position));
    assert_near(r->practice->table.aiming.shot.stroke.angle,
                record->entries[2].played.shot.stroke.angle, 1e-12);
    key(SDLK_F10);
    key(SDLK_UP);
    key(SDLK_RETURN);
    assert_int_equal(r->present, ROOM_REPLAY);
    chalk_record_destroy(record);
    leave();
}

/* The sanitizers watch, and the table must stay one that a game can be in. */
TEST(any_keys_and_clicks_leave_a_sound_table) {
    static const char keys[] = "uyrgkfovzmxhbp12,. \t\r\r\r\x1b";
    static const SDL_Keycode others[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_UP,
                                         SDLK_DOWN, SDLK_F10,   SDLK_END};
    static const input_kind clicks[] = {INPUT_MOVE, INPUT_PRESS, INPUT_RELEASE};
    chalk_random random = {1};
    chalk_error error;
    enter(ROOM_PRACTICE);
    for (int i = 0; i < 3000; i++) {
        if (r->present == ROOM_NONE || i % 300 == 299) {
            rooms_replay(r, TESTS_FOLDER "/samples/record-v1.jsonl", &error);
        }
        const int kind = chalk_random_below(&random, 4);
        g.now += chalk_random_below(&random, 8) == 0 ? 5 : 0;
        g.pointer = (chalk_vec){chalk_random_between(&random, 0, 800),
                                chalk_random_between(&random, 0, 600)};
        if (kind == 0) {
            pass((input_event){.kind = clicks[i % 3]});
        } else {
            key(kind == 1 ? others[chalk_random_below(&random, COUNT(others))]
                          : keys[chalk_random_below(&random, (int)strlen(keys))]);
        }
        assert_true(chalk_match_is_sound(&r->practice->practice.client.state.match));
    }
    leave();
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retry_keeps_the_stroke_while_a_ball_is_moved),
        cmocka_unit_test(moving_balls_keeps_the_cue_ball_where_it_was_put_in_hand),
        cmocka_unit_test(saving_asks_before_it_replaces),
        cmocka_unit_test(every_saved_scene_is_listed_in_order),
        cmocka_unit_test(a_small_window_does_not_forget_a_large_text_size),
        cmocka_unit_test(a_replay_plays_on_in_practice_and_is_returned_to),
        cmocka_unit_test(any_keys_and_clicks_leave_a_sound_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
