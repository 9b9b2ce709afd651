/* Text as editors save it. */
#ifndef FORMAT_ENCODING_H
#define FORMAT_ENCODING_H

#include <chalkline/format.h>

#include <jansson.h>

/* Parses JSON in UTF-8 or UTF-16, with or without a byte-order mark. Every number is a real. */
json_t *chalk_parse_json(const unsigned char *bytes, size_t size, chalk_error *error);

#endif
