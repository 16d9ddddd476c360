/* Rows that make a plain grid of another size than 9x9. */
#ifndef NONET_TEXT_ROWS_OTHER_SIZES_H
#define NONET_TEXT_ROWS_OTHER_SIZES_H

#include "text/drafts/whole.h"
#include "text/rows/row.h"

/* How many of these rows such a grid takes, with or without a first that is empty or numbers its
 * columns; or 0. */
int nonet_other_height(const row *rows, int count, bool has_heading);

void nonet_read_other_rows(const row *rows, int height, bool has_heading, draft *out);

/* The grid that these rows made may be a smaller one with a margin, as in a sheet that starts at
 * C3, or four of them two by two. */
void nonet_find_smaller_grids(const row *rows, int height, draft *grid);

/* A row of 16 or 25 that belongs to no grid may be a whole small puzzle. */
bool nonet_is_small_puzzle(const row *cells);

#endif
