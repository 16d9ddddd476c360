#include "system/text.h"

#include <stdio.h>

enum { USUAL_SIZE = 128 };

void text_vprintf(nonet_buffer *out, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t start = out->size;
    text_extend(out, USUAL_SIZE);
    size_t room = out->capacity - start;
    size_t size = (size_t)vsnprintf(out->bytes + start, room, format, arguments);
    if (size >= room) {
        out->size = start;
        vsnprintf(text_extend(out, size + 1), size + 1, format, again);
    }
    out->size = start + size;
    va_end(again);
}

void text_printf(nonet_buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(out, format, arguments);
    va_end(arguments);
}
