/* Stretches of text, and the kinds of ASCII character in them. */
#ifndef NONET_TEXT_SPAN_H
#define NONET_TEXT_SPAN_H

#include "grid/format.h"

/* Folded text is printable ASCII and tabs. This stands for any other character. */
enum { FOREIGN = 0x7F };

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char lower(char c) {
    return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c;
}

static inline bool is_letter(char c) {
    return (uint8_t)((c | ('a' - 'A')) - 'a') < 26;
}

static inline bool is_space(char c) {
    return c == ' ' || c == '\t';
}

#ifdef __OPTIMIZE_SIZE__
#define WITH_LITERAL_SET static inline

static inline bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}
#else
/* Inlined with a literal for its set, each of these becomes a test of one bit. */
#define WITH_LITERAL_SET static inline __attribute__((always_inline))

WITH_LITERAL_SET bool is_one_of(char c, const char *set) {
    uint64_t below_64 = 0;
    uint64_t from_64 = 0;
    size_t size = strlen(set);
#pragma GCC unroll 32
    for (size_t i = 0; i < size; i++) {
        below_64 |= (uint64_t)(set[i] < 64) << (set[i] & 63);
        from_64 |= (uint64_t)(set[i] >= 64) << (set[i] & 63);
    }
    return (c & 64 ? from_64 : below_64) >> (c & 63) & ((uint8_t)c < 128);
}
#endif

static inline bool is_blank(char c) {
    return c == '.' || c == '0' || c == '-' || c == '*' || c == '_' || c == '?' || lower(c) == 'x';
}

static inline bool is_cell(char c) {
    return is_digit(c) || is_blank(c);
}

static inline int digit_in(char c) {
    return is_digit(c) ? c - '0' : 0;
}

/* 0-9 and then the letters, in either case; -1 for any other character. */
static inline int base36(char c) {
    if (is_letter(c)) {
        return lower(c) - 'a' + 10;
    }
    return is_digit(c) ? c - '0' : -1;
}

static inline bool is_alphanumeric(char c) {
    return base36(c) >= 0;
}

static inline bool is_filled(char c) {
    return c >= '1' && c <= '9';
}

static inline span span_of(const char *string) {
    return (span){string, string + strlen(string)};
}

static inline span span_in(const nonet_buffer *buffer) {
    return buffer->bytes ? (span){buffer->bytes, buffer->bytes + buffer->size} : span_of("");
}

static inline int length_of(span text) {
    return (int)(text.end - text.at);
}

WITH_LITERAL_SET span trimmed_of(span text, const char *set) {
    while (text.at < text.end && is_one_of(*text.at, set)) {
        text.at++;
    }
    while (text.at < text.end && is_one_of(text.end[-1], set)) {
        text.end--;
    }
    return text;
}

static inline span trimmed(span text) {
    return trimmed_of(text, " \t");
}

static inline int occurrences(span text, char wanted) {
    int count = 0;
    for (; text.at < text.end; text.at++) {
        count += *text.at == wanted;
    }
    return count;
}

static inline int count_where(span text, bool (*test)(char)) {
    int count = 0;
    for (; text.at < text.end; text.at++) {
        count += test(*text.at);
    }
    return count;
}

/* The first character that is in `set`, or the end. */
WITH_LITERAL_SET const char *find_any(span text, const char *set) {
    while (text.at < text.end && !is_one_of(*text.at, set)) {
        text.at++;
    }
    return text.at;
}

WITH_LITERAL_SET bool has_any(span text, const char *set) {
    return find_any(text, set) < text.end;
}

/* The same by memchr, which is faster for a long text and a short set. */
static inline bool contains_any(span text, const char *set) {
    while (*set && !memchr(text.at, *set, length_of(text))) {
        set++;
    }
    return *set;
}

/* The text before the first `wanted`, or all of it. */
static inline span up_to(span text, char wanted) {
    const char *end = memchr(text.at, wanted, length_of(text));
    return (span){text.at, end ? end : text.end};
}

/* Takes the digits from the front of `rest`, and returns them. */
static inline span take_digits(span *rest) {
    const char *start = rest->at;
    while (rest->at < rest->end && is_digit(*rest->at)) {
        rest->at++;
    }
    return (span){start, rest->at};
}

/* The value of up to four digits with nothing else, or -1. */
static inline int small_number(span text) {
    int number = 0;
    for (const char *at = text.at; at < text.end; at++) {
        if (!is_digit(*at) || length_of(text) > 4) {
            return -1;
        }
        number = number * 10 + digit_in(*at);
    }
    return text.at < text.end ? number : -1;
}

/* Takes the next run of characters that are not `separators`. It is empty at the end. */
WITH_LITERAL_SET span take_word(span *rest, const char *separators) {
    while (rest->at < rest->end && is_one_of(*rest->at, separators)) {
        rest->at++;
    }
    span word = {rest->at, find_any(*rest, separators)};
    rest->at = word.end;
    return word;
}

/* Takes the next field, which may be empty or quoted. `rest->at` is NULL after the last. */
static inline span take_field(span *rest, char delimiter) {
    span field = {rest->at, rest->at};
    bool quoted = false;
    for (; field.end < rest->end && (quoted || *field.end != delimiter); field.end++) {
        quoted ^= *field.end == '"';
    }
    rest->at = field.end < rest->end ? field.end + 1 : NULL;
    return field;
}

/* The comparisons below ignore the case of the text. Their words are in lower case. */

static inline bool starts_with(span text, const char *word) {
    for (; *word; word++, text.at++) {
        if (text.at == text.end || lower(*text.at) != *word) {
            return false;
        }
    }
    return true;
}

/* Where `word` starts, or NULL. */
static inline const char *find(span text, const char *word) {
    for (; text.at < text.end; text.at++) {
        if (starts_with(text, word)) {
            return text.at;
        }
    }
    return NULL;
}

/* Such as r4c7 or R12C3. */
static inline bool starts_with_cell_name(span text) {
    if (!starts_with(text, "r")) {
        return false;
    }
    text.at++;
    return length_of(take_digits(&text)) > 0 && length_of(text) > 1 && lower(*text.at) == 'c' &&
           is_digit(text.at[1]);
}

static inline bool equals(span text, const char *word) {
    return starts_with(text, word) && (size_t)length_of(text) == strlen(word);
}

/* `words` ends with NULL. */
static inline bool equals_any(span text, const char *const *words) {
    while (*words && !equals(text, *words)) {
        words++;
    }
    return *words != NULL;
}

static inline bool mentions_any(span text, const char *const *words) {
    while (*words && !find(text, *words)) {
        words++;
    }
    return *words != NULL;
}

#endif
