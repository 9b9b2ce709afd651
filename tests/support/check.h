/* cmocka, with what it needs before it, and assertions on doubles and text. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <chalkline/format.h>

/* The build gives each file of tests its own name for this. */
int RUN_SUITE(void);

#define TEST(name) static void name(void **unused_state __attribute__((unused)))
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

#define assert_near(got, want, tolerance) check_near(got, want, tolerance, __FILE__, __LINE__)
#define assert_vec(got, x, y, tolerance)                                                           \
    check_vec(got, (chalk_vec){x, y}, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double got, double want, double tolerance, const char *file, int line);
void check_vec(chalk_vec got, chalk_vec want, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* A file under tests/, with a terminator, for the caller to free. */
char *read_test_file(const char *name);

#endif
