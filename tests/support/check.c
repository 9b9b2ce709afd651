#include "support/check.h"

#include "platform/posix/files.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

void check_near(double got, double want, double tolerance, const char *file, int line) {
    if (!(fabs(got - want) <= tolerance)) {
        print_error("%.17g is not within %g of %.17g\n", got, tolerance, want);
        _fail(file, line);
    }
}

void check_vec(chalk_vec got, chalk_vec want, double tolerance, const char *file, int line) {
    check_near(got.x, want.x, tolerance, file, line);
    check_near(got.y, want.y, tolerance, file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

char *read_test_file(const char *name) {
    char path[1024];
    const storage files = file_storage();
    blob file;
    chalk_text_format(path, sizeof path, "%s/%s", TESTS_FOLDER, name);
    chalk_error error;
    assert_true(storage_read(&files, path, CHALK_SCENE_MAX_BYTES, &file, &error));
    return file.bytes;
}
