#include "shared/text.h"

#include "shared/report.h"

#include <stdio.h>
#include <stdlib.h>

/* Leaves a byte to spare, for the terminator that vsnprintf writes. */
void text_reserve(text *out, size_t more) {
    size_t needed = out->size + more + 1;
    if (needed > out->capacity) {
        out->capacity = needed > 2 * out->capacity ? needed : 2 * out->capacity;
        out->bytes = allocated(realloc(out->bytes, out->capacity));
    }
}

void text_free(text *out) {
    free(out->bytes);
    *out = (text){0};
}

void text_add_number(text *out, uint64_t number) {
    size_t digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    for (char *start = text_extend(out, digits); digits > 0; number /= 10) {
        start[--digits] = (char)('0' + number % 10);
    }
}

void text_vprintf(text *out, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    text_reserve(out, 128);
    size_t room = out->capacity - out->size;
    size_t size = (size_t)vsnprintf(out->bytes + out->size, room, format, arguments);
    char *start = text_extend(out, size);
    if (size >= room) {
        vsnprintf(start, size + 1, format, again);
    }
    va_end(again);
}

void text_printf(text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(out, format, arguments);
    va_end(arguments);
}

void text_add_json(text *out, const char *string) {
    text_add(out, "\"");
    for (const char *at = string; *at; at++) {
        if ((unsigned char)*at < ' ') {
            text_printf(out, "\\u%04x", *at);
        } else {
            text_add(out, *at == '"' || *at == '\\' ? "\\" : "");
            text_add_bytes(out, at, 1);
        }
    }
    text_add(out, "\"");
}

void text_add_csv(text *out, const char *string) {
    text_add(out, "\"");
    for (const char *at = string; *at; at++) {
        text_add(out, *at == '"' ? "\"" : "");
        text_add_bytes(out, at, 1);
    }
    text_add(out, "\"");
}
