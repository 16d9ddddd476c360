/* A growing buffer of output. Zero is an empty one; running out of memory ends the program. */
#ifndef NONET_CLI_TEXT_H
#define NONET_CLI_TEXT_H

#include "shared/report.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes; /* not terminated */
    size_t size, capacity;
} text;

void text_reserve(text *out, size_t more);
void text_free(text *out);

/* Appends `size` bytes for the caller to fill. */
static inline char *text_extend(text *out, size_t size) {
    if (out->capacity - out->size <= size) {
        text_reserve(out, size);
    }
    out->size += size;
    return out->bytes + out->size - size;
}

static inline void text_add_bytes(text *out, const void *bytes, size_t size) {
    memcpy(text_extend(out, size), bytes, size);
}

static inline void text_add(text *out, const char *string) {
    text_add_bytes(out, string, strlen(string));
}

void text_add_number(text *out, uint64_t number);
void text_printf(text *out, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(text *out, const char *format, va_list arguments);

/* Appends the string in quotes, escaped as each format needs. */
void text_add_json(text *out, const char *string);
void text_add_csv(text *out, const char *string);

#endif
