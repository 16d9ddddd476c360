/* Reads the puzzles of a book, and solves and rates them on all cores. */
#ifndef NONET_PRINT_GATHER_H
#define NONET_PRINT_GATHER_H

#include "book.h"
#include "system/report.h"

/* Sets the book's entries, which the caller frees. Names each record that cannot be printed. */
exit_status gather_entries(book_plan *book);

#endif
