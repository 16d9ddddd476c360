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

void add_quoted_csv(nonet_buffer *out, const char *text) {
    text_add(out, is_formula(text) ? "\"'" : "\"");
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        text_add_bytes(out, text, quote - text);
        text_add(out, "\"\"");
    }
    text_add(out, text);
    text_add(out, "\"");
}

void add_csv_text(nonet_buffer *out, const char *text) {
    if (text[strcspn(text, ",\"\r\n\t;")] || *text == '#') {
        add_quoted_csv(out, text);
    } else {
        text_add(out, is_formula(text) ? "'" : "");
        text_add(out, text);
    }
}

void add_escaped_text(nonet_buffer *out, const char *text, const char *also) {
    static const char plain[] = "\t\n\r\\";
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        /* U+0080 to U+009F are controls too. */
        if (*at == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
            text_printf(out, "\\u%04x", *++at);
        } else if (*at >= ' ' && *at != 0x7F && !strchr(also, *at)) {
            text_add_bytes(out, at, 1);
        } else if (strchr(plain, *at)) {
            text_printf(out, "\\%c", "tnr\\"[strchr(plain, *at) - plain]);
        } else {
            text_printf(out, "\\x%02x", *at);
        }
    }
}
