/* The order of a book's parts, and the pages that each takes. */
#ifndef NONET_PRINT_PAGES_H
#define NONET_PRINT_PAGES_H

#include "book.h"

/* Sorts the entries if the book has sections. Fails if its grids are too small for their digits. */
void paginate(book_plan *book);

/* The parts that the contents and the bookmarks list. */
int named_part_count(const book_plan *book);

/* NULL for a blank page. */
const book_part *part_of_page(const book_plan *book, size_t number);

/* The number of the page that holds an entry's answer. */
size_t answer_page(const book_plan *book, size_t index);

#endif
