#include "output/escape.h"

#include <stdlib.h>

static bool holds_only(const char *text, const char *characters) {
    return !text[strspn(text, characters)];
}

static bool is_number(const char *text) {
    char *end = NULL;
    (void)strtod(text, &end);
    return !*end && holds_only(text, "0123456789+-.eE");
}

/* A signed number, a lone sign and a puzzle written with dashes have nothing to run. */
static bool is_formula(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    if (*start == '+' || *start == '-') {
        bool is_puzzle = strlen(start) == NONET_CELLS && holds_only(start, "123456789-");
        return start[1] && !is_puzzle && !is_number(start);
    }
    return *start == '=' || *start == '@';
}

/* The bytes of the control character that the text starts with, or 0. U+0080 to U+009F count. */
static size_t control_length(const char *text) {
    const unsigned char *at = (const unsigned char *)text;
    if (*at == 0xC2) {
        return at[1] >= 0x80 && at[1] < 0xA0 ? 2 : 0;
    }
    return *at < ' ' || *at == 0x7F;
}

/* Returns what follows the character. */
static const char *add_escape(nonet_buffer *out, const char *at) {
    static const char named[] = "\t\n\r\\";
    if (control_length(at) == 2) {
        text_printf(out, "\\u%04x", (unsigned char)*++at);
    } else if (strchr(named, *at)) {
        text_printf(out, "\\%c", "tnr\\"[strchr(named, *at) - named]);
    } else {
        text_printf(out, "\\x%02x", (unsigned char)*at);
    }
    return at + 1;
}

/* CSV has its own way to hold tabs and line breaks, but none for other control characters. */
static void add_csv_characters(nonet_buffer *out, const char *text) {
    while (*text) {
        const char *end = text;
        while (*end != '"' && !control_length(end)) {
            end++;
        }
        text_add_bytes(out, text, (size_t)(end - text));
        if (*end && strchr("\"\t\r\n", *end)) {
            text_add_bytes(out, *end == '"' ? "\"\"" : end, *end == '"' ? 2 : 1);
            end++;
        } else if (*end) {
            end = add_escape(out, end);
        }
        text = end;
    }
}

void add_quoted_csv(nonet_buffer *out, const char *text) {
    text_add(out, is_formula(text) ? "\"'" : "\"");
    add_csv_characters(out, text);
    text_add(out, "\"");
}

void add_csv_text(nonet_buffer *out, const char *text) {
    if (text[strcspn(text, ",\"\r\n\t;")] || *text == '#') {
        add_quoted_csv(out, text);
    } else {
        text_add(out, is_formula(text) ? "'" : "");
        add_csv_characters(out, text);
    }
}

void add_escaped_text(nonet_buffer *out, const char *text, const char *also) {
    while (*text) {
        if (control_length(text) || strchr(also, *text)) {
            text = add_escape(out, text);
        } else {
            text_add_bytes(out, text++, 1);
        }
    }
}
