#include "grid/words.h"

words nonet_words(char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (words){.text = buffer, .capacity = capacity};
}

void nonet_say_char(words *out, char character) {
    if (out->length + 1 >= out->capacity) {
        out->overflowed = true;
        return;
    }
    out->text[out->length++] = character;
    out->text[out->length] = '\0';
}

void nonet_say(words *out, const char *text) {
    for (; *text; text++) {
        nonet_say_char(out, *text);
    }
}

void nonet_say_number(words *out, uint64_t number) {
    if (number >= 10) {
        nonet_say_number(out, number / 10);
    }
    nonet_say_char(out, (char)('0' + number % 10));
}

void nonet_say_count(words *out, uint64_t count, const char *noun) {
    nonet_say_number(out, count);
    nonet_say_char(out, ' ');
    nonet_say(out, noun);
    nonet_say(out, count == 1 ? "" : "s");
}

void nonet_say_separator(words *out, size_t index, size_t count, const char *last) {
    if (index > 0) {
        nonet_say(out, index + 1 == count ? last : ", ");
    }
}
