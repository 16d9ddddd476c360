#include "base/json.h"

static bool needs_escape(char character) {
    return character == '"' || character == '\\' || (unsigned char)character < ' ';
}

static void add_escape(nonet_buffer *out, char character) {
    static const char hex[] = "0123456789abcdef";
    if (character == '\n') {
        add_string(out, "\\n");
    } else if (character == '"' || character == '\\') {
        buffer_add(out, (char[]){'\\', character}, 2);
    } else {
        buffer_add(out, (char[]){'\\', 'u', '0', '0', hex[character / 16], hex[character % 16]}, 6);
    }
}

static size_t plain_length(const char *text) {
    size_t length = 0;
    while (!needs_escape(text[length])) {
        length++;
    }
    return length;
}

static void add_escaped(nonet_buffer *out, const char *text) {
    add_char(out, '"');
    while (*text) {
        size_t plain = plain_length(text);
        buffer_add(out, text, plain);
        text += plain;
        if (*text) {
            add_escape(out, *text++);
        }
    }
    add_char(out, '"');
}

static inline void add_quoted(nonet_buffer *out, const char *text) {
    size_t plain = plain_length(text);
    if (text[plain]) {
        add_escaped(out, text);
        return;
    }
    char *room = buffer_extend(out, plain + 2);
    if (room) {
        room[0] = room[plain + 1] = '"';
        memcpy(room + 1, text, plain);
    }
}

void nonet_begin_value(json_writer *json, const char *key) {
    if (json->needs_comma) {
        add_char(json->out, ',');
    }
    if (key) {
        add_quoted(json->out, key);
        add_char(json->out, ':');
    }
    json->needs_comma = true;
}

void nonet_put_open(json_writer *json, const char *key, char bracket) {
    nonet_begin_value(json, key);
    add_char(json->out, bracket);
    json->needs_comma = false;
}

void nonet_put_close(json_writer *json, char bracket) {
    add_char(json->out, bracket);
    json->needs_comma = true;
}

void nonet_put_string(json_writer *json, const char *key, const char *text) {
    json->invalid |= !text;
    nonet_begin_value(json, key);
    add_quoted(json->out, text ? text : "");
}

void nonet_put_number(json_writer *json, const char *key, uint64_t number) {
    nonet_begin_value(json, key);
    nonet_buffer_add_number(json->out, number);
}

void nonet_put_tenths(json_writer *json, const char *key, int tenths) {
    json->invalid |= tenths < 0;
    nonet_begin_value(json, key);
    nonet_buffer_add_tenths(json->out, tenths);
}

void nonet_put_bool(json_writer *json, const char *key, bool value) {
    nonet_begin_value(json, key);
    add_string(json->out, value ? "true" : "false");
}

void nonet_put_null(json_writer *json, const char *key) {
    nonet_begin_value(json, key);
    add_string(json->out, "null");
}

void nonet_put_optional(json_writer *json, const char *key, const char *text) {
    if (text) {
        nonet_put_string(json, key, text);
    } else {
        nonet_put_null(json, key);
    }
}

nonet_status nonet_put_status(const json_writer *json) {
    return json->invalid || !json->out ? NONET_INVALID : buffer_status(json->out);
}
