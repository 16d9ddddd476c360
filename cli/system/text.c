#include "system/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_SIZE = 128 };

void text_grow(nonet_buffer *out, size_t more) {
    out->capacity = out->size + out->size / 2 + more + USUAL_SIZE;
    out->bytes = allocated(out->dropped ? NULL : realloc(out->bytes, out->capacity));
}

void text_add_number(nonet_buffer *out, uint64_t number) {
    if (number >= 10) {
        text_add_number(out, number / 10);
    }
    *text_extend(out, 1) = (char)('0' + number % 10);
}

const char *text_string(nonet_buffer *text) {
    *text_extend(text, 1) = '\0';
    text->size--;
    return text->bytes;
}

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

nonet_buffer read_file(const char *path, size_t most_kilobytes) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    nonet_buffer text = {0};
    size_t room = most_kilobytes * 1000 + 1;
    text.size = file ? fread(text_extend(&text, room), 1, room, file) : 0;
    if (!file || ferror(file)) {
        fail("%s: %s", path, strerror(errno));
    }
    fclose(file);
    if (text.size == room) {
        fail("%s: the file is larger than %zu KB", path, most_kilobytes);
    }
    text_string(&text);
    return text;
}
