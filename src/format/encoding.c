#include "format/encoding.h"

#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00
};

static json_t *parse_utf8(const char *text, size_t size, chalk_error *error) {
    if (size == 0) {
        chalk_text_format(error->text, sizeof error->text, "line 1: the file is empty");
        return NULL;
    }
    json_error_t fault;
    json_t *root = json_loadb(
        text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &fault);
    if (!root) {
        const char *advice = "";
        if (json_error_code(&fault) == json_error_invalid_utf8) {
            advice = "; save the file as UTF-8";
        } else if (json_error_code(&fault) == json_error_premature_end_of_input) {
            advice = "; the file may be cut short";
        }
        chalk_text_format(error->text, sizeof error->text, "line %d, column %d: %s%s", fault.line,
                          fault.column, fault.text, advice);
    }
    return root;
}

static uint32_t code_unit(const unsigned char *bytes, bool is_big_endian) {
    return is_big_endian ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

/* Returns the length of the text. */
static size_t from_utf16(const unsigned char *bytes, size_t size, bool is_big_endian, char *text) {
    size_t length = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t character = code_unit(bytes + i, is_big_endian);
        const uint32_t next = i + 3 < size ? code_unit(bytes + i + 2, is_big_endian) : 0;
        if ((character & SURROGATE_MASK) == HIGH_SURROGATE &&
            (next & SURROGATE_MASK) == LOW_SURROGATE) {
            character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + (next - LOW_SURROGATE);
            i += 2;
        }
        /* A lone surrogate becomes malformed UTF-8, which the parser reports with its line. */
        length += chalk_utf8_put(character, text + length);
    }
    return length;
}

char *chalk_to_utf8(const unsigned char *bytes, size_t *size) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark_size = sizeof byte_order_mark - 1;
    /* JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away. */
    const bool is_big_endian = *size >= 2 && (code_unit(bytes, true) == 0xFEFF || bytes[0] == 0);
    const bool is_utf16 =
        is_big_endian || (*size >= 2 && (code_unit(bytes, false) == 0xFEFF || bytes[1] == 0));
    char *text = malloc((is_utf16 ? *size / 2 * 3 : *size) + 1);
    if (!text) {
        return NULL;
    }
    if (is_utf16) {
        *size = from_utf16(bytes, *size, is_big_endian, text);
    } else if (*size > 0) {
        memcpy(text, bytes, *size);
    }
    if (*size >= mark_size && memcmp(text, byte_order_mark, mark_size) == 0) {
        *size -= mark_size;
        memmove(text, text + mark_size, *size);
    }
    text[*size] = '\0';
    return text;
}

json_t *chalk_parse_json(const unsigned char *bytes, size_t size, chalk_error *error) {
    char *text = chalk_to_utf8(bytes, &size);
    json_t *root = text ? parse_utf8(text, size, error) : NULL;
    if (!text) {
        chalk_text_format(error->text, sizeof error->text, "out of memory");
    }
    free(text);
    return root;
}
