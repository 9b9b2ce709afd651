#include "support/check.h"

#include "screens/table/pieces.h"
#include "support/offscreen.h"

#include <string.h>

enum {
    WIDTH = 400,
    HEIGHT = 300
};

static const rect area = {20, 30, 360, 240};
static const table_colours colours = {0};
static gui g;
static table_view view;

static int open_gui(void **state) {
    (void)state;
    g = offscreen_open(WIDTH, HEIGHT);
    view = (table_view){0};
    return 0;
}

static int close_gui(void **state) {
    (void)state;
    table_view_free(&view);
    offscreen_close(&g);
    return 0;
}

static void draw(void) {
    gui_begin(&g, 1, &dark_theme, 0, NO_INPUT);
    table_view_draw(&view, &g.canvas, &chalk_eight_ball, colours, area);
}

static void draw_turned(double degrees) {
    gui_begin(&g, 1, &dark_theme, 0, NO_INPUT);
    table_view_draw_turned(&view, &g.canvas, &chalk_eight_ball, colours, area,
                           (chalk_vec){200, 150}, 100, degrees);
}

static chalk_vec middle(void) {
    return (chalk_vec){view.table->length / 2, view.table->width / 2};
}

TEST(upright_has_the_head_at_the_bottom_and_is_no_mirror_image) {
    draw();
    assert_vec(screen_direction(&view, ((chalk_vec){1, 2})), 1, -2, 0);
    view.is_upright = true;
    draw();
    assert_vec(screen_direction(&view, ((chalk_vec){1, 0})), 0, -1, 0);
    assert_vec(screen_direction(&view, ((chalk_vec){0, 1})), -1, 0, 0);
    assert_vec(to_screen(&view, middle()), 200, 150, 0.5);
    assert_near(view.frame.height, area.height, 2);
    assert_near(view.frame.height / view.frame.width, table_aspect(view.table), 0.01);
}

TEST(a_turned_table_goes_counter_clockwise_about_its_middle) {
    draw_turned(30);
    assert_vec(to_screen(&view, middle()), 200, 150, 1e-9);
    assert_vec(to_screen(&view, chalk_add(middle(), (chalk_vec){1, 0})), 200 + 50 * sqrt(3), 100,
               1e-6);
}

TEST(points_come_back_from_any_view) {
    for (int i = 0; i < 24; i++) {
        view.is_upright = i % 2;
        view.zoom = i / 5.0;
        view.focus = (chalk_vec){0.1 * i, 0.05 * i};
        if (i % 3) {
            draw();
        } else {
            draw_turned(37 * i);
        }
        const chalk_vec p = {sin(i), cos(3 * i)};
        assert_vec(to_table(&view, to_screen(&view, p)), p.x, p.y, 1e-9);
        assert_vec(table_direction(&view, screen_direction(&view, p)), p.x, p.y, 1e-9);
    }
}

TEST(zoom_centres_the_focus_and_stops_at_the_rails) {
    draw();
    assert_false(table_view_is_zoomed(&view));
    const double whole = view.points_per_metre;
    view.zoom = 2.5;
    view.focus = (chalk_vec){1, 0.5};
    draw();
    assert_near(view.points_per_metre, 2.5 * whole, 1e-9);
    assert_vec(to_table(&view, rect_centre(view.frame)), 1, 0.5, 1e-9);

    view.is_upright = true;
    view.zoom = 1;
    draw();
    const chalk_vec corner = to_table(&view, (chalk_vec){view.frame.x, view.frame.y});
    view.zoom = 100;
    view.focus = (chalk_vec){50, 50};
    draw();
    assert_near(view.zoom, TABLE_MOST_ZOOM, 0);
    assert_vec(to_screen(&view, corner), view.frame.x, view.frame.y, 2);
    assert_vec(to_table(&view, rect_centre(view.frame)), view.focus.x, view.focus.y, 1e-9);
}

TEST(a_zoomed_picture_settles_only_once_it_rests) {
    for (int i = 1; i < 9; i++) {
        view.zoom = 1 + 0.1 * i;
        draw();
        assert_true(view.is_settling);
    }
    for (int i = 0; i < 5; i++) {
        draw();
    }
    assert_false(view.is_settling);
}

int RUN_SUITE(void) {
#define VIEW_TEST(name) cmocka_unit_test_setup_teardown(name, open_gui, close_gui)
    const struct CMUnitTest tests[] = {
        VIEW_TEST(upright_has_the_head_at_the_bottom_and_is_no_mirror_image),
        VIEW_TEST(a_turned_table_goes_counter_clockwise_about_its_middle),
        VIEW_TEST(points_come_back_from_any_view),
        VIEW_TEST(zoom_centres_the_focus_and_stops_at_the_rails),
        VIEW_TEST(a_zoomed_picture_settles_only_once_it_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
