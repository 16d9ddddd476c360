/* Gathers runs of cells into rows, and rows into grids. */
#ifndef NONET_CHECK_PROPOSAL_ROWS_H
#define NONET_CHECK_PROPOSAL_ROWS_H

#include "check/proposal/reply.h"

/* Set on a cell such as * or an empty field, which is markup unless the row needs it. */
enum { DOUBTFUL = 0x40, DOUBTFUL_STRAY = DOUBTFUL | 0x3F, LONGEST_RUN = 2 * NONET_MAX_CELLS };

/* Cells with nothing but punctuation between them. */
typedef struct run {
    int count, doubtful;
    bool starts_alone; /* its first cell is a word of its own, as a row's number is */
    uint8_t cells[LONGEST_RUN];
} run;

/* Rows that follow each other. */
typedef struct row_block {
    int size;
    int rows, numbered_rows;
    bool has_lost_header;
    bool is_surplus; /* it follows a whole grid, with nothing between them */
    bool is_check;   /* its heading says that these are columns or boxes */
    proposal *last;  /* the last grid that has ended */
    proposal grid;
} row_block;

/* Whether the run is one or more rows, or nearly. If so, it is left with just their cells. */
bool nonet_trim_to_rows(row_block *self, run *cells, bool *is_numbered);

void nonet_add_rows(row_block *self, const run *cells, bool is_numbered);
void nonet_end_block(row_block *self);

static inline bool is_whole(const row_block *self) {
    return self->rows == self->size;
}

#endif
