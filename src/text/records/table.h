/* CSV, TSV and Markdown under a header. Each row is read as an object with the header's names. */
#ifndef NONET_TEXT_RECORDS_TABLE_H
#define NONET_TEXT_RECORDS_TABLE_H

#include "text/records/records.h"

/* Any line of words with a delimiter may be a header. The row under it settles that. */
typedef struct header {
    char delimiter; /* 0 for none */
    int columns;
    nonet_buffer names; /* each terminated */
    bool is_prose;      /* it has a space after a comma */

    /* Where each run of 81 numbered columns starts. A run counts as one column. */
    int runs[2], run_count;
} header;

typedef struct table {
    header proven, proposed;
    bool follows_row; /* no other line has come since the last row */

    /* Where the last row had its puzzle, if the short path may take the next from there; or -1. */
    int puzzle_column;
    bool has_titles; /* a column such as "name", whose text may mark a variant */
    bool has_states; /* a column such as "current", in which a full grid is no solution */

    tree row;
    nonet_buffer numbered; /* names for the fields past the last column */
} table;

typedef enum { ROW_OTHER, ROW_CUT, ROW_READ } row_result;

static inline bool may_have_rows(const table *self) {
    return self->proven.delimiter || self->proposed.delimiter;
}

/* Takes a line for a header if it numbers a column for each cell, as pandas does. The line is
 * longer than two puzzles. */
bool nonet_take_cell_header(table *self, records *from, span line);

/* Notes a line that is no row. `is_words` if loose text has found no cells in it. */
void nonet_note_other_line(table *self, records *from, span line, bool is_words);

/* Reads the row at the start of `text` into `from`. It ends at `self->row.end`. */
row_result nonet_read_row(table *self, records *from, span text, bool is_final);

void nonet_free_table(table *self);

#endif
