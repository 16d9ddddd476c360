/* The pieces of output that commands have in common. */
#ifndef NONET_CLI_FORMAT_H
#define NONET_CLI_FORMAT_H

#include "options/options.h"

/* 81 characters, with no newline. */
static inline void add_line(nonet_buffer *out, const nonet_grid *grid) {
    nonet_write_line(grid, text_extend(out, NONET_CELLS));
}

static inline bool is_board_format(output_format format) {
    return format == FORMAT_GRID || format == FORMAT_SHEET;
}

/* For those formats. `givens` are the cells to set apart, or NULL. */
void add_rows(nonet_buffer *out, const arguments *parsed, const nonet_grid *grid,
              const nonet_grid *givens);

/* The same, then the remark (optional) as a comment, and an empty line. */
void add_board(nonet_buffer *out, const arguments *parsed, const nonet_grid *grid,
               const nonet_grid *givens, const char *remark);

/* A puzzle with its pencil marks (optional) in any format but JSON: a whole board, or a field with
 * no newline. */
void add_marked_puzzle(nonet_buffer *out, const arguments *parsed, const nonet_grid *givens,
                       const nonet_candidates *marks);

/* ER, EP and ED, each with a plus if it is a lower bound. */
void add_ratings(nonet_buffer *out, const nonet_rating *rating, const char *between);

enum { FOLD_WIDTH = 78 };

/* How much of a line goes before the fold. */
size_t fitting_length(const char *line, size_t length, size_t room);

/* What stands in the output for a record that cannot be read. */
void add_invalid_record(nonet_buffer *out, output_format format, const char *csv_header,
                        const nonet_subject *subject, const char *fault);

#endif
