/* The one JSON writer. Each value takes its key, or NULL inside an array. */
#ifndef NONET_BASE_JSON_H
#define NONET_BASE_JSON_H

#include "base/buffer.h"

typedef struct json_writer {
    nonet_buffer *out;
    bool needs_comma;
    bool invalid; /* a string was NULL, as the name of a thing that is out of range is */
} json_writer;

/* For a value that the caller writes: the comma and the key before it. */
void nonet_begin_value(json_writer *json, const char *key);

/* `bracket` is one of {[ and ]}. */
void nonet_put_open(json_writer *json, const char *key, char bracket);
void nonet_put_close(json_writer *json, char bracket);

void nonet_put_string(json_writer *json, const char *key, const char *text);
void nonet_put_number(json_writer *json, const char *key, uint64_t number);
void nonet_put_tenths(json_writer *json, const char *key, int tenths);
void nonet_put_bool(json_writer *json, const char *key, bool value);
void nonet_put_null(json_writer *json, const char *key);
void nonet_put_optional(json_writer *json, const char *key, const char *text); /* null for NULL */

/* A string of `size` characters for the caller to fill, or NULL without room. Neither they nor the
 * key may need an escape. Inline, since with a literal key it comes to a few stores. */
static inline char *nonet_put_blank(json_writer *json, const char *key, size_t size) {
    size_t comma = json->needs_comma;
    size_t key_size = key ? strlen(key) : 0;
    json->needs_comma = true;
    char *at = buffer_extend(json->out, comma + (key ? key_size + 3 : 0) + size + 2);
    if (!at) {
        return NULL;
    }
    *at = ',';
    at += comma;
    *at++ = '"';
    if (key) {
        memcpy(at, key, key_size); // NOLINT(bugprone-not-null-terminated-result)
        memcpy(at + key_size, (char[]){'"', ':', '"'}, 3);
        at += key_size + 3;
    }
    at[size] = '"';
    return at;
}

/* NONET_INVALID, NONET_LIMIT for a fixed buffer that is full, NONET_NO_MEMORY or NONET_OK. */
nonet_status nonet_put_status(const json_writer *json);

#endif
