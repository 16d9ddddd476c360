#ifndef NONET_TEXT_FORMATS_NONET_LINK3_H
#define NONET_TEXT_FORMATS_NONET_LINK3_H

#include "rules/sudoku.h"

/* Whether an earlier version, which more copies of the page can open, would lose anything. */
bool nonet_needs_link_3(const nonet_sudoku *sudoku);

void nonet_write_link_3(const nonet_sudoku *sudoku, nonet_buffer *out);

#endif
