/* ---- Buffers ----------------------------------------------------------------------------- */

/* Bytes that grow at the end, with no terminator. Zero is an empty buffer; set `size` to 0 to use
 * one again. A `fixed` one stays within storage that the caller lends it. */
typedef struct nonet_buffer {
    char *bytes;
    size_t size, capacity;
    size_t dropped; /* bytes that found no room; once there are any, nothing more is stored */
    bool fixed;
} nonet_buffer;

/* Appends `size` bytes for the caller to fill, or returns NULL. Earlier bytes may move. */
NONET_API void *nonet_buffer_extend(nonet_buffer *buffer, size_t size);
NONET_API void nonet_buffer_add_number(nonet_buffer *buffer, uint64_t number);
NONET_API void nonet_buffer_add_tenths(nonet_buffer *buffer, unsigned tenths); /* 72 as 7.2 */
NONET_API void nonet_buffer_free(nonet_buffer *buffer);

/* Something else that a record holds, such as its id. Both strings are UTF-8. */
typedef struct nonet_field {
    const char *name, *value;
} nonet_field;

/* What an answer is about: its `puzzle` member, and any fields to put before that. */
typedef struct nonet_subject {
    const nonet_grid *puzzle; /* NULL for a record that cannot be read */
    const nonet_field *fields;
    size_t field_count;
} nonet_subject;
