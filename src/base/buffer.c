#include "base/buffer.h"

#include <stdlib.h>

enum { LEAST_GROWTH = 256 };

static bool grow(nonet_buffer *buffer, size_t more) {
    if (buffer->fixed || more > SIZE_MAX / 4 || buffer->size > SIZE_MAX / 4) {
        return false;
    }
    size_t capacity = buffer->size + buffer->size / 2 + more + LEAST_GROWTH;
    char *bytes = realloc(buffer->bytes, capacity);
    if (bytes) {
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    return bytes != NULL;
}

void *nonet_buffer_extend(nonet_buffer *buffer, size_t size) {
    if (!buffer) {
        return NULL;
    }
    bool fits = buffer->bytes && size <= buffer->capacity - buffer->size;
    if (buffer->dropped || (!fits && !grow(buffer, size))) {
        buffer->dropped += size;
        return NULL;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void nonet_buffer_add_number(nonet_buffer *buffer, uint64_t number) {
    size_t digits = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    for (char *start = nonet_buffer_extend(buffer, digits); start && digits > 0; number /= 10) {
        start[--digits] = (char)('0' + number % 10);
    }
}

void nonet_buffer_add_tenths(nonet_buffer *buffer, unsigned tenths) {
    nonet_buffer_add_number(buffer, tenths / 10);
    buffer_add(buffer, (char[]){'.', (char)('0' + tenths % 10)}, 2);
}

void nonet_buffer_free(nonet_buffer *buffer) {
    if (buffer && !buffer->fixed) {
        free(buffer->bytes);
        *buffer = (nonet_buffer){0};
    }
}
