/* What the first release wrote must still open: settings, a ticket, and a server's seats. */
#include "support/hall.h"
#include "support/scratch.h"

#include "app/settings.h"
#include "app/ticket.h"

#include <jansson.h>
#include <sodium.h>

#include <stdlib.h>
#include <string.h>

static void put_file(const char *folder, const char *name, const char *text) {
    assert_true(os_make_folder(folder) &&
                os_replace_file(path_from("%s/%s", folder, name).text, text, FILE_PRIVATE));
}

static void put_sample(const char *folder, const char *name, const char *sample) {
    char *text = read_test_file(sample);
    put_file(folder, name, text);
    free(text);
}

static void count_aside(void *context, const char *name) {
    *(int *)context += strstr(name, "settings.json.damaged") != NULL;
}

TEST(version_1_settings_open_whole) {
    const file_path scratch = scratch_open();
    put_sample(os_settings_folder().text, "settings.json", "samples/settings-v1.json");
    preferences p;
    settings_load(&p);
    assert_string_equal(p.name, "Zoë");
    assert_string_equal(p.recent[1], "club.example:4000");
    assert_string_equal(cloth_choices[p.cloth].name, "wine");
    assert_true(p.volume == 4 && p.is_muted && p.theme == THEME_LIGHT && p.zoom_steps == 1 &&
                p.level == 5);
    assert_true(p.window_width == 1000 && p.window_height == 700 && p.drill_scores[2] == 81);
    scratch_close(&scratch);
}

TEST(two_programs_keep_each_others_changes_and_unknown_keys) {
    const file_path scratch = scratch_open();
    put_file(os_settings_folder().text, "settings.json", "{\"later\": 1, \"volume\": 99}");
    preferences loaded[2];
    settings_load(&loaded[0]);
    loaded[1] = loaded[0];
    assert_int_equal(loaded[0].volume, default_preferences().volume);
    preferences first = loaded[0];
    preferences second = loaded[1];
    first.volume = 1;
    second.level = 1;
    first.drill_scores[0] = 90;
    second.drill_scores[1] = 50;
    settings_save(&first, &loaded[0]);
    settings_save(&second, &loaded[1]);
    settings_load(&first);
    assert_true(first.volume == 1 && first.level == 1 && first.drill_scores[0] == 90 &&
                first.drill_scores[1] == 50);
    json_t *root =
        json_load_file(path_from("%ssettings.json", os_settings_folder().text).text, 0, NULL);
    assert_true(json_object_get(root, "later") &&
                json_integer_value(json_object_get(root, "version")) == 1);
    json_decref(root);
    scratch_close(&scratch);
}

TEST(damaged_settings_are_kept_aside_every_time) {
    const file_path scratch = scratch_open();
    const char *const damaged[] = {"{\"name\": \"Zo", "[]", "\xff\xff"};
    for (size_t i = 0; i < COUNT(damaged); i++) {
        put_file(os_settings_folder().text, "settings.json", damaged[i]);
        preferences p;
        settings_load(&p);
        assert_string_equal(p.name, "");
    }
    int count = 0;
    os_list_folder(os_settings_folder().text, count_aside, &count);
    assert_int_equal(count, COUNT(damaged));
    scratch_close(&scratch);
}

TEST(the_menu_is_not_offered_a_seat_that_a_bot_left) {
    const file_path scratch = scratch_open();
    for (int is_bot = 1; is_bot >= 0; is_bot--) {
        seat_place place = {{"127.0.0.1", (uint16_t)(1 + is_bot)}, "t", "Ann", .is_bot = is_bot};
        ticket t;
        ticket_take(&t, &place);
        ticket_put_down(&t);
        assert_int_equal(ticket_find(&place), !is_bot);
    }
    scratch_close(&scratch);
}

TEST(a_version_1_ticket_gets_its_seat_from_version_1_seats) {
    const file_path scratch = scratch_open();
    put_sample(os_data_folder("tickets").text, "sample.json", "samples/ticket-v1.json");
    seat_place place;
    assert_true(ticket_find(&place));
    assert_string_equal(place.name, "Bob");

    json_t *seats = json_load_file(TESTS_FOLDER "/samples/seats-v1.json", 0, NULL);
    json_t *stub = json_load_file(TESTS_FOLDER "/samples/ticket-v1.json", 0, NULL);
    join_request request = {
        .intent = JOIN_RESUME, .table = "main", .options = default_table_options()};
    const char *hex = json_string_value(json_object_get(stub, "token"));
    sodium_hex2bin(request.token, TOKEN_BYTES, hex, strlen(hex), NULL, NULL, NULL);
    hall *h = hall_open(1, 1);
    hall_kill_server(h);
    const char *name = json_string_value(json_object_get(seats, "record"));
    memory_file *file = memory_file_named(&h->store, name);
    file->record = read_test_file("samples/record-v1.jsonl");
    file->seats = read_test_file("samples/seats-v1.json");
    hall_start_server(h);
    const client *bob = hall_enter(h, "Bob", &request);
    assert_true(bob->status == CLIENT_AT_TABLE && bob->seat == CHALK_SECOND_SEAT &&
                bob->state.match.move == 3);
    hall_close(h);
    json_decref(seats);
    json_decref(stub);
    scratch_close(&scratch);
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_settings_open_whole),
        cmocka_unit_test(two_programs_keep_each_others_changes_and_unknown_keys),
        cmocka_unit_test(damaged_settings_are_kept_aside_every_time),
        cmocka_unit_test(the_menu_is_not_offered_a_seat_that_a_bot_left),
        cmocka_unit_test(a_version_1_ticket_gets_its_seat_from_version_1_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
