/* The one buffer, for text and for arrays. A failure is remembered, so callers check once. */
#ifndef NONET_BASE_BUFFER_H
#define NONET_BASE_BUFFER_H

#include <nonet.h>
#include <string.h>

/* Appends `size` bytes for the caller to fill, or returns NULL. Earlier bytes may move. */
void *nonet_buffer_extend(nonet_buffer *buffer, size_t size);
void nonet_buffer_add_number(nonet_buffer *buffer, uint64_t number);
void nonet_buffer_add_tenths(nonet_buffer *buffer, unsigned tenths); /* 72 as 7.2 */

/* A buffer that writes a string into `storage`, which stays terminated. */
static inline nonet_buffer string_buffer(char *storage, size_t size) {
    memset(storage, 0, size);
    return (nonet_buffer){.bytes = storage, .capacity = size - 1, .fixed = true};
}

static inline void *buffer_items(const nonet_buffer *buffer) {
    return buffer->bytes;
}

static inline bool buffer_failed(const nonet_buffer *buffer) {
    return buffer->dropped != 0;
}

/* NONET_OK, or what a call returns when its output found no room. */
static inline nonet_status buffer_status(const nonet_buffer *buffer) {
    return !buffer_failed(buffer) ? NONET_OK : buffer->fixed ? NONET_LIMIT : NONET_NO_MEMORY;
}

static inline void buffer_clear(nonet_buffer *buffer) {
    buffer->size = buffer->dropped = 0;
}

/* nonet_buffer_extend with its usual case inline, since JSON is written a few bytes at a time. */
static inline void *buffer_extend(nonet_buffer *buffer, size_t size) {
    if (!buffer || !buffer->bytes || buffer->dropped || size > buffer->capacity - buffer->size) {
        return nonet_buffer_extend(buffer, size);
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

/* Empties it, and gives room for `size` bytes or NULL. */
static inline void *buffer_refill(nonet_buffer *buffer, size_t size) {
    if (size > buffer->capacity) {
        nonet_buffer_free(buffer); /* growing would copy what it held */
    }
    buffer_clear(buffer);
    return buffer_extend(buffer, size);
}

static inline void buffer_add(nonet_buffer *buffer, const void *item, size_t size) {
    char *end = buffer_extend(buffer, size);
    if (end && size) {
        memcpy(end, item, size);
    }
}

static inline void add_char(nonet_buffer *buffer, char character) {
    buffer_add(buffer, &character, 1);
}

static inline void add_string(nonet_buffer *buffer, const char *string) {
    buffer_add(buffer, string, strlen(string));
}

#endif
