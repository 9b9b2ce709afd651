#include "app/commands.h"

#include <stdio.h>

enum {
    LINE_SIZE = 2048
};

void complain(const char *format, ...) {
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    chalk_text_vformat(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, "chalkline: %s\n", line);
}
