/* Where things go on a page. */
#ifndef NONET_PRINT_LAYOUT_H
#define NONET_PRINT_LAYOUT_H

#include "book.h"

typedef struct rectangle {
    double x, y, width, height;
} rectangle;

/* A grid and its caption, which stands just above it. */
typedef struct slot {
    size_t index; /* into the book's entries */
    double x, y, side;
} slot;

enum { MOST_SLOTS = 12 };

typedef struct page_plan {
    const book_part *part; /* NULL for a blank page */
    size_t number;
    rectangle frame; /* the margins; the head and the foot lie inside */
    double caption_size;
    bool shows_answers;
    /* Rules are stated once at the top if the puzzles share them, and otherwise under each grid. */
    bool has_shared_key;
    rectangle key; /* the shared one, or its place from the bottom left of each grid */
    double key_size;
    int slot_count;
    slot slots[MOST_SLOTS];
} page_plan;

page_plan lay_out_page(const book_plan *book, size_t number);

double head_size(const book_plan *book);
double foot_size(const book_plan *book);
double body_size(const book_plan *book);

/* The column of running text, from the top left of a frame that is as narrow as any. It does not
 * depend on the number of pages, which depends on it. */
rectangle text_column(const book_plan *book);

/* The side of each grid when a page holds so many. */
double grid_side(const book_plan *book, int per_page);

/* The size of a grid's digits, and the least side at which it has room for those of a size. */
double digit_size(const book_plan *book, double side);
double side_for_digits(double size);

/* What Amazon KDP asks for at the binding of a book this thick, less what it has. */
double inside_margin_lacking(const book_plan *book);

#endif
