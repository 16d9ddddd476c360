/* Appending to a nonet_buffer, for a program that ends when memory runs out. These also notice when
 * the library ran out before, so the line break after it is its check. */
#ifndef NONET_CLI_TEXT_H
#define NONET_CLI_TEXT_H

#include "system/report.h"

#include <nonet.h>
#include <stdarg.h>
#include <string.h>

void text_grow(nonet_buffer *out, size_t more);

/* Appends `size` bytes for the caller to fill. The usual case is inline, for solve's sake. */
static inline char *text_extend(nonet_buffer *out, size_t size) {
    if (out->capacity - out->size <= size || out->dropped) {
        text_grow(out, size);
    }
    out->size += size;
    return out->bytes + out->size - size;
}

static inline void text_add_bytes(nonet_buffer *out, const void *bytes, size_t size) {
    memcpy(text_extend(out, size), bytes, size);
}

static inline void text_add(nonet_buffer *out, const char *string) {
    text_add_bytes(out, string, strlen(string));
}

void text_add_number(nonet_buffer *out, uint64_t number);

/* Terminates the text, without counting that byte, and returns it. */
const char *text_string(nonet_buffer *text);

/* The whole of a file, terminated; "-" is standard input. Fails on one that is larger. */
nonet_buffer read_file(const char *path, size_t most_kilobytes);

void text_printf(nonet_buffer *out, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(nonet_buffer *out, const char *format, va_list arguments);

#endif
