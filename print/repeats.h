#ifndef NONET_PRINT_REPEATS_H
#define NONET_PRINT_REPEATS_H

#include "book.h"

/* Warns of each puzzle that is equivalent to an earlier one, or has the same solution. */
void warn_of_repeats(const book_plan *book);

#endif
