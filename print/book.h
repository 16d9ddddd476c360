/* What is to be printed. Lengths are in points, from the top left. */
#ifndef NONET_PRINT_BOOK_H
#define NONET_PRINT_BOOK_H

#include "commands/print.h"
#include "words.h"

/* The level of a full grid, which leaves nothing to rate, or of one whose rating ran out of time.
 */
enum { NO_LEVEL = NONET_LEVELS };

static const char *const level_names[NO_LEVEL + 1] = {"easy",   "medium",  "hard",
                                                      "expert", "extreme", ""};

typedef struct book_entry {
    char *puzzle; /* as a line, since a nonet_sudoku is large */
    uint8_t *solution;
    uint8_t level; /* a nonet_level, or NO_LEVEL */
    char *title;   /* from its record; or NULL */

    /* Two entries of one kind, or with the same rules to state, have the same pointer. */
    const char *kind;  /* such as "Killer 6×6"; NULL for a classic puzzle */
    const char *rules; /* NULL if they need no stating */
    double cells_across;
    bool has_clues; /* small ones, such as dots or a cage's sum */

    const char *source;
    uint64_t line;
} book_entry;

/* For the caller to free. */
static inline nonet_sudoku *sudoku_of(const book_entry *entry) {
    nonet_sudoku *sudoku = allocated(nonet_sudoku_create());
    if (nonet_sudoku_read(sudoku, entry->puzzle, strlen(entry->puzzle), NULL) != NONET_OK) {
        fail("out of memory");
    }
    return sudoku;
}

typedef enum page_kind {
    PAGE_BLANK,
    PAGE_TITLE,
    PAGE_FRONT,
    PAGE_CONTENTS,
    PAGE_RULES,
    PAGE_OPENING, /* of a section */
    PAGE_PUZZLES,
    PAGE_ANSWERS,
    PAGE_BARE,
} page_kind;

/* A run of pages of one kind. */
typedef struct book_part {
    page_kind kind;
    size_t first_page, pages;
    size_t first_entry, entries;
    int level;        /* of a section */
    const char *name; /* in the contents and the bookmarks; NULL if it is in neither */
} book_part;

/* A book of more kinds has a section for each level, as does a book of one. */
enum { MOST_KIND_SECTIONS = 12, MOST_PARTS = 4 + 2 * (MOST_KIND_SECTIONS + 1) };

typedef struct prose prose;

typedef struct book_plan {
    const print_request *request;
    char *title, *subtitle, *author; /* each one line of valid UTF-8; may be empty */
    wording words;
    char **symbols; /* in place of the digits, and then NULL; or NULL */
    struct typesetter *type;
    nonet_request *drawing;
    prose *front, *rules; /* NULL when not asked for */
    book_entry *entries;
    size_t count;

    /* Set by paginate. Pages go by their printed numbers, and odd ones are on the right. */
    bool has_kind_sections;
    int answers_per_page;
    book_part parts[MOST_PARTS];
    int part_count;
    size_t first_page, page_count;
} book_plan;

enum { LARGE_PRINT_SIZE = 16, PRINT_SHOP_SIZE = 7 };

/* The size that was wanted, or the smallest that this book allows. */
static inline double type_size(const book_plan *book, double wanted) {
    int smallest = book->request->large_print  ? LARGE_PRINT_SIZE
                   : book->request->print_shop ? PRINT_SHOP_SIZE
                                               : 0;
    return wanted > smallest ? wanted : smallest;
}

/* Presses lose lines much finer than this. */
static inline double finest_line(const book_plan *book) {
    return book->request->print_shop ? 0.75 : 0.5;
}

#endif
