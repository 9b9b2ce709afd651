/* suites NAME runs one file of tests, such as rules.snooker. The build makes the list. */
#include <stdio.h>
#include <string.h>

#define SUITE(name, run) int run(void);
#include "suite_list.inc"
#undef SUITE

int main(int argc, char *argv[]) {
    static const struct {
        const char *name;
        int (*run)(void);
    } suites[] = {
#define SUITE(name, run) {name, run},
#include "suite_list.inc" /* NOLINT(readability-duplicate-include): SUITE has changed */
    };
    for (size_t i = 0; argc == 2 && i < sizeof suites / sizeof suites[0]; i++) {
        if (strcmp(suites[i].name, argv[1]) == 0) {
            return suites[i].run();
        }
    }
    fputs("Usage: suites MODULE.NAME\n", stderr);
    return 2;
}
