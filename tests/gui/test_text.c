#include "support/check.h"

#include "support/offscreen.h"

#include <string.h>

static int width_of(gui *g, const char *text, int size) {
    return font_set(g->fonts, text, size, size % 2 ? FONT_BOLD : FONT_REGULAR).width;
}

TEST(a_decimal_or_a_clock_keeps_its_width_as_it_changes) {
    gui g = offscreen_open(1, 1);
    for (int size = 11; size < 40; size += 3) {
        assert_int_equal(width_of(&g, "11.17°", size), width_of(&g, "40.08°", size));
        assert_int_equal(width_of(&g, "Ann has 1:11 left", size),
                         width_of(&g, "Ann has 0:48 left", size));
        assert_int_equal(width_of(&g, "\u20071.5", size), width_of(&g, "10.5", size));
    }
    offscreen_close(&g);
}

TEST(a_line_of_very_many_numbers_loses_none) {
    gui g = offscreen_open(1, 1);
    enum {
        NUMBERS = 100
    };
    char line[4 * NUMBERS + 1] = "";
    for (size_t i = 0; i < NUMBERS; i++) {
        memcpy(line + 4 * i, "0.0 ", sizeof "0.0 ");
    }
    const int each = width_of(&g, "0.0 ", 40);
    assert_near(width_of(&g, line, 40), NUMBERS * each, 0.06 * NUMBERS * each);
    offscreen_close(&g);
}

int RUN_SUITE(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_or_a_clock_keeps_its_width_as_it_changes),
        cmocka_unit_test(a_line_of_very_many_numbers_loses_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
