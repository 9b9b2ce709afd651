#include "app/desktop.h"
#include "app/input_file.h"

#include "app/screenshot.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_LESSONS = 64
};

static void list_lessons(void) {
    for (size_t i = 0; lesson_at(i); i++) {
        printf("%-16s %s\n", lesson_at(i)->name, lesson_at(i)->question);
    }
}

static const char *nearest_lesson(const char *typed) {
    const char *names[MOST_LESSONS + 1] = {"sandbox"};
    for (size_t i = 0; i + 1 < MOST_LESSONS && lesson_at(i); i++) {
        names[i + 1] = lesson_at(i)->name;
    }
    return chalk_text_nearest(typed, names);
}

static bool show(lab_screen *lab, const scene_shelf *shelf, const char *operand) {
    if (lesson_named(operand)) {
        lab_screen_show_lesson(lab, lesson_named(operand));
        return true;
    }
    const bool is_sandbox = strcmp(operand, "sandbox") == 0;
    const bool is_piped = strcmp(operand, "-") == 0;
    if (!is_sandbox && !is_piped && !strpbrk(operand, "./\\") && !shelf->exists(operand)) {
        complain("there is no lesson or file \"%s\"; the nearest lesson is \"%s\", and \"chalkline "
                 "lab --list\" lists them",
                 operand, nearest_lesson(operand));
        return false;
    }
    chalk_error error;
    chalk_scene *scene = is_sandbox ? NULL : input_scene(operand, &error);
    if (!scene && !is_sandbox) {
        complain("%s: %s", input_name(operand), error.text);
        return false;
    }
    lab_screen_show_sandbox(lab, scene, is_piped ? "" : operand);
    return true;
}

exit_status run_lab(const arguments *args) {
    if (args->lists) {
        list_lessons();
        return EXIT_DONE;
    }
    rooms *r = rooms_create();
    if (!r) {
        return EXIT_FAILED;
    }
    exit_status status = EXIT_REFUSED;
    rooms_enter(r, ROOM_LAB);
    if (!args->operand || show(r->lab, &r->shelf, args->operand)) {
        status = args->screenshot ? screenshot_lab(r->lab, args->screenshot)
                                  : desktop_run(MENU_NOTHING, args, r);
    }
    rooms_destroy(r);
    return status;
}
