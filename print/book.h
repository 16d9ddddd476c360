/* What is to be printed, and where everything goes. Lengths are in points, from the top left. */
#ifndef NONET_PRINT_BOOK_H
#define NONET_PRINT_BOOK_H

#include "commands/print.h"

#define POINTS_PER_MM (72 / 25.4)

typedef struct paper_stock {
    double width, height;
    double margin; /* at the sides, before the gutter is added */
} paper_stock;

const paper_stock *paper_of(paper_size size);

typedef struct book_entry {
    nonet_grid puzzle, solution;
    uint8_t level; /* a nonet_level */
} book_entry;

typedef struct book_plan {
    book_entry *entries;
    size_t count;
    uint64_t first_number;
    const char *title; /* valid UTF-8; may be empty */
    const paper_stock *paper;
    int per_page;  /* 1, 2, 4 or 6 */
    double gutter; /* added to the margin at the binding; negative to suit the page count */
    bool answers;
    bool title_page;
} book_plan;

typedef enum page_kind { PAGE_BLANK, PAGE_TITLE, PAGE_PUZZLES, PAGE_ANSWERS } page_kind;

typedef struct box {
    double x, y, width, height;
} box;

/* A grid and its caption, which stands just above it. */
typedef struct slot {
    size_t index; /* into the book's entries */
    double x, y, side;
} slot;

enum { MOST_SLOTS = 12 };

typedef struct page_plan {
    page_kind kind;
    size_t number; /* from 1; odd pages are on the right, bound at their left edge */
    box frame;     /* the margins; the head and the foot lie inside */
    double caption_size;
    int slot_count;
    slot slots[MOST_SLOTS];
} page_plan;

size_t page_count(const book_plan *book);
page_plan lay_out_page(const book_plan *book, size_t number);

/* The number of the page that holds an entry's answer. */
size_t answer_page(const book_plan *book, size_t index);

#endif
