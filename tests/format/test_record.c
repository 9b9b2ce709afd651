#include "support/check.h"

#include "format/record.h"

#include <stdlib.h>
#include <string.h>

TEST(the_version_1_sample_opens_whole) {
    char *text = read_test_file("samples/record-v1.jsonl");
    chalk_error error;
    chalk_record *record = chalk_record_read(text, strlen(text), &error);
    assert_string_equal(record->damage.text, "");
    assert_string_equal(record->players[0], "Zoë");
    assert_int_equal(record->entry_count, 3);
    const chalk_record_entry *shot = &record->entries[1];
    assert_true(shot->has_shot && shot->played.leg_count > 20 && shot->match.race_to == 2);
    /* Each ball's last leg lies where the ruling has it, to the 10 µm that legs keep. */
    const chalk_leg *last = &shot->played.legs[shot->played.leg_count - 1];
    assert_near(chalk_distance(last->path.position, shot->match.position.balls[last->ball]), 0,
                1e-5);
    chalk_record_destroy(record);
    free(text);
}

TEST(the_snooker_sample_keeps_the_table_before_its_miss) {
    char *text = read_test_file("samples/record-v1-snooker.jsonl");
    chalk_error error;
    chalk_record *record = chalk_record_read(text, strlen(text), &error);
    assert_true(record->entry_count == 3 && !record->damage.text[0]);
    chalk_match match = record->entries[1].match;
    assert_true(chalk_match_choose(&match, CHALK_CHOICE_REPLACE, 0));
    assert_true(chalk_position_hash(&match.position) ==
                chalk_position_hash(&record->entries[0].match.position));
    chalk_record_destroy(record);
    free(text);
}

TEST(a_record_cut_anywhere_opens_as_far_as_it_goes) {
    char *text = read_test_file("samples/record-v1.jsonl");
    size_t whole_lines = 0;
    for (size_t cut = 1; text[cut]; cut++) {
        whole_lines += text[cut] == '\n';
        const bool is_clean = text[cut] == '\n' || text[cut - 1] == '\n';
        chalk_error error;
        chalk_record *record =
            cut % 37 == 0 || is_clean ? chalk_record_read(text, cut, &error) : NULL;
        if (record) {
            assert_int_equal(record->entry_count, whole_lines - 1);
            assert_int_equal(record->damage.text[0] == '\0', is_clean);
        } else {
            assert_true(whole_lines < 2 || !is_clean);
        }
        chalk_record_destroy(record);
    }
    free(text);
}

TEST(what_is_not_a_record_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"", "no moves"},
        {"{\"balls\": []}", "line 1: this is not a chalkline match record"},
        {"{\"format\": \"chalkline-record\", \"version\": 2}", "2 is newer"},
        {"{\"format\": \"chalkline-record\", \"game\": \"golf\"}", "\"golf\" is not one of"},
        {"{\"format\": \"chalkline-record\", \"game\": \"8-ball\"}\n{\"turn\": 0, \"breaker\": 0, "
         "\"balls\": {\"cue\": [99, 0]}}",
         "line 2"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        chalk_error error;
        assert_null(chalk_record_read(cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_1_sample_opens_whole),
        cmocka_unit_test(the_snooker_sample_keeps_the_table_before_its_miss),
        cmocka_unit_test(a_record_cut_anywhere_opens_as_far_as_it_goes),
        cmocka_unit_test(what_is_not_a_record_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
