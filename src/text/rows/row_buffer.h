/* Holds rows until they make a grid. */
#ifndef NONET_TEXT_ROWS_ROW_BUFFER_H
#define NONET_TEXT_ROWS_ROW_BUFFER_H

#include "text/drafts/finds.h"
#include "text/rows/row.h"

/* How far the reader looks ahead when it is in doubt where a grid starts. */
enum { MOST_BUFFERED_ROWS = 40 };

typedef struct row_buffer {
    row rows[MOST_BUFFERED_ROWS];
    int height;
    int gap;            /* rules and empty lines since the last row */
    bool follows_row;   /* no other text has come since the last row */
    bool follows_grid;  /* the first row is right under a grid */
    bool is_enclosed;   /* a bracket will say where the grid ends */
    nonet_buffer title; /* the text above the first row, if fields are kept */
} row_buffer;

/* A row too wide for any grid counts as a rule. */
void nonet_add_row(row_buffer *self, const row *next, finds *found);

/* A rule such as _ _ _ _ may be an empty row of a smaller grid. */
void nonet_add_ruled_line(row_buffer *self, row *drawn, finds *found);

static inline void add_gap(row_buffer *self) {
    self->gap += self->gap < INT16_MAX;
}

/* No more rows belong with these: each becomes part of a grid, of a fault, or of a heading. */
void nonet_end_rows(row_buffer *self, finds *found);

/* Whether there may be a whole grid that only the next line holds back. */
bool nonet_rows_in_doubt(const row_buffer *self);

/* Gives the grids that would stand if the input ended here, and keeps the other rows. */
void nonet_flush_rows(row_buffer *self, finds *found);

/* Reads nine rows, leaving out the columns that are labels or padding. */
void nonet_read_rows(const row *const rows[9], draft *out);

#endif
