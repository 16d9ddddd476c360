/* The pieces of output that commands have in common. */
#ifndef NONET_CLI_FORMAT_H
#define NONET_CLI_FORMAT_H

#include "shared/options.h"

/* 81 characters, with no newline. */
static inline void add_line(text *out, const nonet_grid *grid) {
    nonet_write_line(grid, text_extend(out, NONET_CELLS));
}

/* Opens an object with its first member: {"puzzle":"..." */
void add_json_puzzle(text *out, const nonet_grid *puzzle);

/* For FORMAT_GRID and FORMAT_SHEET: the grid, the remark (optional) as a comment, and an empty
 * line. `givens` are the cells to set apart, or NULL. */
void add_board(text *out, const arguments *parsed, const nonet_grid *grid, const nonet_grid *givens,
               const char *remark);

/* What stands in the output for a record that cannot be read. */
void add_invalid_record(text *out, output_format format, const char *csv_header, const char *fault);

#endif
