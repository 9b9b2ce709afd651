/* waits times what a user waits for, in the whole app with no display. For each wait it prints the
 * longest frame, and the work and the frames until the screen has settled. A frame is the input,
 * the step and the painting. Times are this thread's CPU time, so they leave out other programs and
 * the disk. An argument chooses one group: windows, records, hints, lab or sounds. */
#include "platform/sdl/text.h"
#include "play/practice.h"
#include "screens/app/app.h"
#include "screens/lab/export_dialog.h"
#include "share/problem_link.h"
#include "store/match_folder.h"
#include "store/ticket.h"
#include "support/hall.h"
#include "support/scratch.h"

#include <SDL_stdinc.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FRAME_S (1.0 / 60)
#define UNSEEN_STEP_S 0.2

enum {
    KB = 1024,
    MB = 1024 * KB,
    MAX_FRAMES = 5000,
    LONG_RACE = 15,
    RANDOM_LESSONS = 30
};

typedef struct {
    const char *name;
    int width, height;
    double density;
} screen_size;

static const screen_size sizes[] = {{"1280 x 720", 1280, 720, 1},
                                    {"1920 x 1080", 1920, 1080, 1},
                                    {"3840 x 2160", 3840, 2160, 2},
                                    {"a phone", 1170, 2250, 3}};

typedef struct {
    double longest_ms, total_ms;
    int frames;
} timing;

static services with;
static app *a;
static double now, lap_started_ms;
static timing timed;

/* ---- Timing ---- */

static double cpu_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * (double)time.tv_sec + 1e-6 * (double)time.tv_nsec;
}

static void start_timing(void) {
    timed = (timing){0};
    lap_started_ms = cpu_ms();
}

static void end_lap(void) {
    const double ms = cpu_ms() - lap_started_ms;
    timed = (timing){fmax(timed.longest_ms, ms), timed.total_ms + ms, timed.frames + 1};
    lap_started_ms += ms;
}

static void print_timing(const char *what) {
    printf("%-58s %8.1f %8.1f %7d\n", what, timed.longest_ms, timed.total_ms, timed.frames);
    start_timing();
}

/* ---- Driving the app ---- */

static void ignore_change(void *context, const image *picture, pixel_box changed) {
    (void)context, (void)picture, (void)changed;
}

static void frame(void) {
    now += FRAME_S;
    a->next_still_frame = 0;
    app_step(a, now, NULL);
    app_paint(a, 0, ignore_change, NULL);
    end_lap();
}

static void settle(void) {
    do {
        frame();
    } while (a->windows[0].gui.is_busy && timed.frames < MAX_FRAMES);
}

static void press(key_code key) {
    app_step(a, now, &(app_input){.event = {.kind = INPUT_KEY, .key = key}});
}

static void open_app(const screen_size *size) {
    a = app_create(&with, &sdl_text);
    assert_non_null(a);
    app_resize(a, 0, size->width, size->height, size->density);
    app_start(a, &(menu_launch){.name = "Ann", .request.options = default_room_options()}, now);
    settle();
}

static void close_app(void) {
    app_stop(a);
    app_destroy(a);
}

static void open_practice(const chalk_game *game) {
    const chalk_match rack = practice_match(game, 1);
    practice_screen_set_up(a->navigation.practice, &rack, NULL);
    navigation_go(&a->navigation, SCREEN_PRACTICE);
    settle();
}

/* ---- Windows ---- */

static void time_resize(const char *what, const screen_size *size, int width, int height) {
    app_resize(a, 0, width, height, size->density);
    settle();
    print_timing(FORMATTED("%s: %s", size->name, what));
}

static void time_windows(void) {
    for (const screen_size *size = sizes; size < sizes + sizeof sizes / sizeof *sizes; size++) {
        start_timing();
        open_app(size);
        print_timing(FORMATTED("%s: start-up to the menu", size->name));
        time_resize("resizing the menu", size, size->width - 16, size->height - 16);
        open_practice(&chalk_eight_ball);
        print_timing(FORMATTED("%s: the first table", size->name));
        time_resize("resizing the table", size, size->width, size->height);
        time_resize("rotating the table", size, size->height, size->width);
        close_app();
    }
}

/* ---- Records ---- */

/* Quick computer players take both seats, unseen, until that move or the result. Each of the
 * session's steps is a lap. */
static void play_race(int race_to, uint32_t last_move) {
    menu_launch launch = {SESSION_ONE_WINDOW, "Ann", .request.options = default_room_options()};
    launch.request.options.setup.race_to = race_to;
    assert_true(navigation_launch(&a->navigation, &launch, now));
    session *s = &a->navigation.session;
    const chalk_match *match = &s->players[0].client.view.state.match;
    computer_player bots[CHALK_SEATS] = {quick_bot(1), quick_bot(2)};
    while (!match->game || (!chalk_match_is_decided(match) && match->move < last_move)) {
        for (int seat = 0; seat < s->player_count; seat++) {
            client *c = &s->players[seat].client;
            computer_player_step(&bots[seat], c);
        }
        now += UNSEEN_STEP_S;
        lap_started_ms = cpu_ms();
        session_step(s, now);
        end_lap();
    }
    computer_player_free(&bots[0]);
    computer_player_free(&bots[1]);
}

static void time_result_card(const char *when) {
    const head_to_head *count = &a->navigation.session.result.head_to_head;
    do {
        frame();
    } while (!head_to_head_is_counted(count));
    now += 3; /* the win is shown first */
    frame();
    frame();
    print_timing(FORMATTED("the result card, %s", when));
    navigation_end_session(&a->navigation);
}

static blob latest_record(void) {
    const record_files files = record_files_list(&with.storage);
    blob text;
    assert_true(with.storage.read(record_file_path(&with.storage, files.items).text,
                                  CHALK_RECORD_MAX_BYTES, &text));
    free(files.items);
    return text;
}

/* Each has the race's moves, repeated or cut off to fit the size. Returns the last one's path. */
static file_path write_records(const blob *race, int count, size_t size) {
    char *header = chalk_record_header(&(chalk_record_heading){
        {&chalk_eight_ball, .race_to = LONG_RACE}, .players = {"Ann", "Bob"}});
    const char *moves = strchr(race->bytes, '\n') + 1;
    const size_t moves_size = strlen(moves);
    const size_t header_size = strlen(header);
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    for (size_t i = 0; i < size; i++) {
        text[i] = *(i < header_size ? &header[i] : &moves[(i - header_size) % moves_size]);
    }
    strrchr(text, '\n')[1] = '\0';
    file_path path;
    static int serial;
    for (int i = 0; i < count; i++) {
        path = path_from("%s/9%07d" RECORD_ENDING,
                         storage_folder(&with.storage, MATCH_FOLDER_NAME).text, serial++);
        assert_true(with.storage.replace(path.text, text, FILE_PRIVATE));
    }
    free(text);
    free(header);
    return path;
}

static void time_matches(const char *what) {
    start_timing();
    navigation_go(&a->navigation, SCREEN_MATCH_LIST);
    settle();
    print_timing(FORMATTED("Matches, %s", what));
}

static void time_replay(const char *what, const file_path *path) {
    chalk_error error;
    start_timing();
    assert_true(navigation_replay(&a->navigation, path->text, 0, &error));
    settle();
    print_timing(FORMATTED("a replay of %s: opening", what));
    for (int i = 0; i < 100; i++) {
        press(KEY_RIGHT);
        frame();
    }
    print_timing(FORMATTED("a replay of %s: 100 moves on", what));
    for (int i = 0; i < 100; i++) {
        app_step(a, now,
                 &(app_input){.event = {.kind = INPUT_KEY, .key = KEY_RIGHT, .control = true}});
        press(KEY_END);
        frame();
    }
    print_timing(FORMATTED("a replay of %s: 100 seeks", what));
    navigation_go(&a->navigation, SCREEN_HOME);
}

static void time_carrying_on(void) {
    play_race(LONG_RACE, 200);
    const short_text link = chalk_short_text("#%s=%s", destination_key(TO_SAVED_GAME),
                                             a->navigation.session.saved.name);
    navigation_end_session(&a->navigation);
    start_timing();
    app_open_link(a, link.text, now);
    assert_int_equal(a->navigation.session.plan.kind, SESSION_ONE_WINDOW);
    for (int i = 0; i < 30; i++) {
        frame();
    }
    print_timing("carrying on a saved game of 200 moves");
    navigation_end_session(&a->navigation);
}

static void leave_games_unfinished(int count) {
    for (int i = 0; i < count; i++) {
        play_race(LONG_RACE, 3);
        navigation_end_session(&a->navigation);
        /* The menu asks no server about a seat that is hosted here. */
        seat_place place = {{"127.0.0.1", .port = 1}, .name = "Ann", .is_hosted_here = true};
        chalk_text_format(place.room_name, NAME_SIZE, "room-%d", i);
        ticket t;
        ticket_take(&t, &with.storage, &place, TICKET_NEW);
        ticket_release(&t);
    }
}

static void time_records(void) {
    open_app(sizes);
    start_timing();
    play_race(LONG_RACE, UINT32_MAX);
    print_timing("the session's steps in a race to 15");
    time_result_card("after that race");
    const blob race = latest_record();
    time_carrying_on();

    write_records(&race, 30, 64 * (size_t)KB);
    time_matches("30 records of 64 KB");
    file_path path = write_records(&race, 30, MB);
    time_matches("30 records of 1 MB");
    time_replay("1 MB", &path);
    path = write_records(&race, 30, 8 * (size_t)MB);
    time_matches("30 records of 8 MB");
    time_replay("8 MB", &path);

    leave_games_unfinished(50);
    write_records(&race, 5000, 32 * (size_t)KB);
    free(race.bytes);
    close_app();
    start_timing();
    open_app(sizes);
    print_timing("start-up, 5,000 records, 50 saved games, 50 tickets");
    time_matches("5,000 records");
    navigation_go(&a->navigation, SCREEN_HOME);
    start_timing();
    play_race(1, UINT32_MAX);
    print_timing("the session's steps in a rack, 5,000 records");
    time_result_card("5,000 records");
    close_app();
}

/* ---- Hints and sounds ---- */

static void play_shot(void) {
    press(KEY_ENTER);
    for (int i = 0; i < 15 / FRAME_S; i++) {
        frame();
    }
}

static void time_hints(void) {
    static const char *const games[] = {"8-ball", "snooker", "three-cushion"};
    open_app(sizes);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        open_practice(chalk_game_named(games[i]));
        for (int shot = 1; shot <= 2; shot++) {
            start_timing();
            press('n');
            settle();
            print_timing(FORMATTED("a hint in %s, for shot %d", games[i], shot));
            play_shot();
        }
    }
    close_app();
}

static void synthesise(void *self, sound_note note) {
    synth_make(self, note);
}

static void time_sounds(void) {
    static sound_clip clip;
    open_app(sizes);
    for (int has_sound = 0; has_sound <= 1; has_sound++) {
        a->context.speaker = (speaker){has_sound ? synthesise : NULL, &clip};
        open_practice(&chalk_eight_ball);
        press('n');
        settle();
        start_timing();
        play_shot();
        print_timing(has_sound ? "a break, with sound" : "a break, in silence");
    }
    close_app();
}

/* ---- The lab ---- */

static void time_export(problem *p, export_choice choice) {
    export_dialog dialog = {0};
    problem_work_start(p);
    lap_started_ms = cpu_ms();
    for (export_dialog_begin(&dialog, choice); dialog.writing; end_lap()) {
        export_dialog_write(&dialog, &with, p);
    }
    assert_false(dialog.has_failed);
}

static chalk_scene *read_scene(const char *text) {
    chalk_error error;
    chalk_scene *scene = chalk_scene_read(text, strlen(text), &error);
    if (!scene) {
        fail_msg("%s", error.text);
    }
    return scene;
}

/* Two balls in a ring of as many edges as a scene may have. */
static chalk_scene *ring(void) {
    return read_scene(
        "{\"duration\": 100, \"curves\": [{\"kind\": \"arc\", \"centre\": [0, 0], \"radius\": 2, "
        "\"edges\": 20000}], \"balls\": [{\"position\": [0.3, 0.5], \"velocity\": [2, 1]}, "
        "{\"position\": [1, 0.87]}]}");
}

/* A square of balls in a box, for so long. */
static chalk_scene *gas(int side, int seconds) {
    const int w = side + 1;
    char text[128 * KB] = "";
    chalk_text_append(text, sizeof text,
                      "{\"duration\": %d, \"edges\": [[0, 0, %d, 0], [%d, 0, %d, %d], [%d, %d, 0, "
                      "%d], [0, %d, 0, 0]], \"balls\": [",
                      seconds, w, w, w, w, w, w, w, w);
    for (int i = 0; i < side * side; i++) {
        chalk_text_append(text, sizeof text,
                          "%s{\"position\": [%d, %d], \"velocity\": [%.2f, %.2f], \"radius\": 0.2}",
                          i > 0 ? "," : "", 1 + i % side, 1 + i / side, cos(i), sin(i));
    }
    chalk_text_append(text, sizeof text, "]}");
    return read_scene(text);
}

static void time_own_numbers(problem *p, chalk_scene *scene, const char *what) {
    static problem own;
    chalk_random random = {1};
    assert_true(problem_open_scene(p, scene));
    const sheet *s = problem_work_start(p);
    start_timing();
    for (int i = 0; i < s->result_count; i++) {
        if (problem_vary(&own, p, &s->results[i], &random)) {
            free(problem_fragment(&own));
        }
        end_lap();
    }
    print_timing(FORMATTED("a pupil's own numbers for each result of %s", what));
    problem_free(&own);
}

/* Opens it with its own values, and then with random ones from their whole ranges, every other time
 * as homework. */
static void time_lesson(const lesson *l) {
    chalk_random random = {1};
    start_timing();
    app_open_link(a, FORMATTED("#lesson=%s", l->name), now);
    settle();
    print_timing(FORMATTED("opening the lesson %s", l->name));
    for (int i = 0; i < RANDOM_LESSONS; i++) {
        destination d = {TO_LESSON, .lesson = l, .givens = l->givens, .predicts = i % 2};
        for (given *g = d.givens.items; g < d.givens.items + given_count(&d.givens); g++) {
            const chalk_vec value = {chalk_random_between(&random, g->min, g->max), 0};
            g->value = given_is_pair(g) ? g->value : given_limited(g, value);
        }
        char *fragment = destination_write(&d);
        app_open_link(a, FORMATTED("#%s", fragment), now);
        free(fragment);
        settle();
    }
    print_timing(FORMATTED("the lesson %s, with random values", l->name));
}

static void time_lab(void) {
    static const struct {
        const char *name;
        export_choice choice;
    } exports[] = {{"a worksheet", EXPORT_WORKSHEET},
                   {"answers", EXPORT_ANSWERS},
                   {"CSV", EXPORT_CSV},
                   {"SVG", EXPORT_SVG}};
    static problem p;
    open_app(sizes);
    for (size_t i = 0; lesson_at(i); i++) {
        time_lesson(lesson_at(i));
    }
    chalk_scene *crowd = gas(31, 10000);
    start_timing();
    lab_screen_show_sandbox(a->navigation.lab, crowd, "");
    settle();
    print_timing("opening 961 balls that outrun the budget");
    lab_screen_show_sandbox(a->navigation.lab, ring(), "");
    settle();
    print_timing("opening 20,000 edges");
    for (int i = 0; i < 10; i++) {
        frame();
    }
    print_timing("ten more frames of them");
    close_app();
    for (size_t e = 0; e < 2; e++) {
        for (size_t i = 0; lesson_at(i); i++) {
            problem_open_lesson(&p, lesson_at(i), &lesson_at(i)->givens);
            time_export(&p, exports[e].choice);
        }
        print_timing(FORMATTED("exporting %s from each lesson", exports[e].name));
    }
    for (int seconds = 1; seconds <= 1000; seconds *= 10) {
        assert_true(problem_open_scene(&p, gas(10, seconds)));
        for (size_t e = 0; e < sizeof exports / sizeof *exports; e++) {
            time_export(&p, exports[e].choice);
            print_timing(FORMATTED("exporting %s of 100 balls for %d s", exports[e].name, seconds));
        }
    }
    time_own_numbers(&p, gas(31, 100), "961 balls");
    time_own_numbers(&p, ring(), "20,000 edges");
    problem_free(&p);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } groups[] = {{"windows", time_windows},
                  {"records", time_records},
                  {"hints", time_hints},
                  {"sounds", time_sounds},
                  {"lab", time_lab}};
    SDL_setenv("CMOCKA_TEST_ABORT", "1", 1); /* or a failed assertion ends it without a word */
    printf("%-58s %8s %8s %7s\n", "milliseconds", "longest", "total", "frames");
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        if (argc < 2 || strcmp(argv[1], groups[i].name) == 0) {
            with = scratch_open();
            with.threads = NULL; /* as in the page */
            groups[i].run();
            scratch_close(&with);
        }
    }
    return 0;
}
