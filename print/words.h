/* Every word that a book prints of its own, so that a file can replace them all. */
#ifndef NONET_PRINT_WORDS_H
#define NONET_PRINT_WORDS_H

#include <glib.h>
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
    WORD_RULES_GOAL_MIXED,
    WORD_RULES_GRID,
    WORD_RULES_GRID_NO_BOXES,
    WORD_CLASSIC,
    WORD_KROPKI,
    WORD_XV,
    WORD_NAME,
    WORDS,
} word_id;

enum { NUMBER_SIZE = sizeof "18446744073709551615" };

typedef struct wording {
    char *replaced[WORDS]; /* NULL for the built-in word */
    GHashTable *rules;     /* from a rule's type to the words that replace its own; or NULL */
} wording;

/* `key` is that of the library's drawing, with every type of rule. */
void read_words(wording *words, const char *path, const nonet_value *key);
void free_words(wording *words);

/* Appends them in the form that read_words reads. */
void list_words(nonet_buffer *out, const wording *words, const nonet_value *key);

const char *word(const wording *words, word_id id);

/* "Killer: ..." for an item of a drawing's key. The caller frees it. */
char *rule_words(const wording *words, const nonet_value *item);

/* A word with its placeholders, such as {n}, filled in the order of the built-in word. The caller
 * frees it. */
char *word_with_texts(const wording *words, word_id id, const char *const texts[]);
char *word_with_numbers(const wording *words, word_id id, uint64_t first, uint64_t second);

#endif
