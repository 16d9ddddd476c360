#include "text/chars/fold.h"

#include "text/chars/plain.h"

/* What the characters of typeset, boxed and East Asian text stand for. The first match counts. */
static const struct {
    uint16_t first, last;
    char ascii[4];
} folds[] = {
    {0x00A0, 0x00A0, " "},   {0x00A6, 0x00A6, "|"}, {0x00AD, 0x00AD, ""},   {0x00B7, 0x00B7, "."},
    {0x00D7, 0x00D7, "x"},   {0x2000, 0x200A, " "}, {0x200B, 0x200F, ""},   {0x2010, 0x2015, "-"},
    {0x2016, 0x2016, "|"},   {0x2018, 0x2019, "'"}, {0x201C, 0x201E, "\""}, {0x2022, 0x2022, "."},
    {0x2026, 0x2026, "..."}, {0x202A, 0x202E, ""},  {0x202F, 0x202F, " "},  {0x2060, 0x2069, ""},
    {0x2212, 0x2212, "-"},   {0x2219, 0x2219, "."}, {0x22C5, 0x22C5, "."},  {0x2502, 0x2503, "|"},
    {0x2506, 0x2507, "|"},   {0x250A, 0x250B, "|"}, {0x254E, 0x254F, "|"},  {0x2551, 0x2551, "|"},
    {0x2500, 0x257F, "+"},   {0x25A0, 0x25A1, "."}, {0x25CB, 0x25CB, "."},  {0x25FB, 0x25FE, "."},
    {0x2B1B, 0x2B1C, "."},   {0x20E3, 0x20E3, ""},  {0x3000, 0x3000, " "},  {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},   {0x3007, 0x3007, "0"}, {0x30FB, 0x30FB, "."},  {0xFE00, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},    {0x2028, 0x2029, " "}, {'\n', '\n', " "},      {'\r', '\r', " "},
    {'\f', '\f', ""},        {0x1A, 0x1A, ""},
};

/* Full-width ASCII, and the Arabic, Persian and Devanagari digits. */
static const struct {
    uint16_t first, last;
    char ascii;
} alphabets[] = {
    {0xFF01, 0xFF5E, '!'}, {0x0660, 0x0669, '0'}, {0x06F0, 0x06F9, '0'}, {0x0966, 0x096F, '0'}};

enum { ESCAPE = 0x1B, NO_CODE = 0x110000 };

/* Takes a character, or one byte and returns NO_CODE. */
static uint32_t take_code(span *rest) {
    static const uint32_t lowest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t first = *rest->at++;
    int more = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = more ? first & 0x3F >> more : first;
    if ((first >= 0x80 && !more) || first > 0xF4 || length_of(*rest) < more) {
        return NO_CODE;
    }
    for (int i = 0; i < more; i++) {
        if ((rest->at[i] & 0xC0) != 0x80) {
            return NO_CODE;
        }
        code = code << 6 | (rest->at[i] & 0x3F);
    }
    if (code < lowest[more] || code >= NO_CODE || (code >= 0xD800 && code < 0xE000)) {
        return NO_CODE;
    }
    rest->at += more;
    return code;
}

void nonet_fold_code(uint32_t code, nonet_buffer *out) {
    if ((code >= ' ' && code <= '~') || code == '\t') {
        add_char(out, (char)code);
        return;
    }
    for (size_t i = 0; i < sizeof alphabets / sizeof *alphabets; i++) {
        if (code >= alphabets[i].first && code <= alphabets[i].last) {
            add_char(out, (char)(code - alphabets[i].first + alphabets[i].ascii));
            return;
        }
    }
    for (size_t i = 0; i < sizeof folds / sizeof *folds; i++) {
        if (code >= folds[i].first && code <= folds[i].last) {
            add_string(out, folds[i].ascii);
            return;
        }
    }
    add_char(out, FOREIGN);
}

/* Takes a character, or a terminal's colour such as ESC [ 1 m, which is dropped. */
static void fold_next(span *rest, nonet_buffer *out) {
    uint32_t code = take_code(rest);
    if (code != ESCAPE) {
        nonet_fold_code(code, out);
    } else if (starts_with(*rest, "[")) {
        do {
            rest->at++;
        } while (rest->at < rest->end && *rest->at >= '0' && *rest->at < '@');
        rest->at += rest->at < rest->end && *rest->at >= '@' && *rest->at <= '~';
    }
}

span nonet_fold(span text, nonet_buffer *scratch) {
    const char *odd = find_unprintable(text.at, text.end);
    if (odd == text.end) {
        return text;
    }
    for (scratch->size = 0; text.at < text.end; odd = find_unprintable(text.at, text.end)) {
        buffer_add(scratch, text.at, odd - text.at);
        text.at = odd;
        if (odd < text.end) {
            fold_next(&text, scratch);
        }
    }
    return span_in(scratch);
}

const char *nonet_unfold(span text, int index) {
    while (index > 0 && text.at < text.end) {
        char room[sizeof folds->ascii];
        nonet_buffer folded = string_buffer(room, sizeof room);
        fold_next(&text, &folded);
        index -= (int)folded.size;
    }
    return text.at;
}

int nonet_count_controls(span text) {
    int count = 0;
    for (; (text.at = find_unprintable(text.at, text.end)) < text.end; text.at++) {
        count += (uint8_t)*text.at < ' ' && !is_one_of(*text.at, "\f\x1A\x1B");
    }
    return count;
}

bool nonet_is_utf8(span text) {
    while ((text.at = find_unprintable(text.at, text.end)) < text.end) {
        if (!*text.at || take_code(&text) == NO_CODE) {
            return false;
        }
    }
    return true;
}
