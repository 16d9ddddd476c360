/* The output formats, and the pieces of them that need no result. */
#ifndef NONET_CLI_FORMAT_H
#define NONET_CLI_FORMAT_H

#include "system/text.h"

typedef enum { FORMAT_LINE, FORMAT_GRID, FORMAT_CSV, FORMAT_SHEET, FORMAT_JSON } output_format;

static inline bool is_board_format(output_format format) {
    return format == FORMAT_GRID || format == FORMAT_SHEET;
}

static inline bool is_classic(const nonet_view *view) {
    return view->size == 9 && view->box_height == 3 && view->rule_count == 0;
}

/* As nonet_sudoku_write. */
static inline void add_form(nonet_buffer *out, const nonet_sudoku *sudoku, const uint8_t *digits,
                            nonet_form form) {
    if (nonet_sudoku_write(sudoku, digits, form, out) != NONET_OK) {
        fail("out of memory");
    }
}

/* Of a terminal's line, and of a comment's words in it. */
enum { SCREEN_WIDTH = 80, COMMENT_WIDTH = SCREEN_WIDTH - 2 };

/* Adds lines, each after `first` or `others`, and folded at `width` unless that is 0. */
void add_lines(nonet_buffer *out, const char *lines, const char *first, const char *others,
               size_t width);

/* What stands for a record that cannot be read, in any format but JSON. */
void add_invalid_record(nonet_buffer *out, output_format format, const char *csv_header);

#endif
