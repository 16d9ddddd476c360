/* Every word that a book prints of its own, so that a file can replace them all. */
#ifndef NONET_PRINT_WORDS_H
#define NONET_PRINT_WORDS_H

#include <nonet.h>

typedef enum word_id {
    WORD_EASY, /* the levels, in order */
    WORD_PUZZLE = WORD_EASY + NONET_LEVELS,
    WORD_PUZZLES,
    WORD_PUZZLE_RANGE,
    WORD_ANSWERS,
    WORD_ANSWER_ON_PAGE,
    WORD_ANSWERS_ON_PAGE,
    WORD_ANSWERS_ON_PAGES,
    WORD_TITLE,
    WORD_SUMMARY,
    WORD_CONTENTS,
    WORD_RULES,
    WORD_RULES_GOAL,
    WORD_RULES_METHOD,
    WORD_RULES_EXAMPLE,
    WORDS,
} word_id;

enum { NUMBER_SIZE = sizeof "18446744073709551615" };

typedef struct wording {
    char *replaced[WORDS]; /* NULL for the built-in word */
} wording;

void read_words(wording *words, const char *path);
void free_words(wording *words);

/* Appends them in the form that read_words reads. */
void list_words(nonet_buffer *out, const wording *words);

const char *word(const wording *words, word_id id);

/* A word with its placeholders, such as {n}, filled in the order of the built-in word. The caller
 * frees it. */
char *word_with_texts(const wording *words, word_id id, const char *const texts[]);
char *word_with_numbers(const wording *words, word_id id, uint64_t first, uint64_t second);

#endif
