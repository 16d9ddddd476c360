/* Builds sentences in a fixed buffer. The printf family would do, but it brings I/O imports into
 * the WebAssembly build. */
#ifndef NONET_GRID_WORDS_H
#define NONET_GRID_WORDS_H

#include <nonet.h>

/* `text` is always terminated. What does not fit is dropped, and `overflowed` says so. */
typedef struct words {
    char *text;
    size_t capacity, length;
    bool overflowed;
} words;

/* `capacity` counts the terminator, so it is at least 1. */
words nonet_words(char *buffer, size_t capacity);

void nonet_say(words *out, const char *text);
void nonet_say_char(words *out, char character);
void nonet_say_number(words *out, uint64_t number);

/* "1 row" or "8 rows". */
void nonet_say_count(words *out, uint64_t count, const char *noun);

/* What goes before item `index` of `count` in "a, b and c", with `last` for " and ". */
void nonet_say_separator(words *out, size_t index, size_t count, const char *last);

#endif
