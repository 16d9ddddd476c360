/* The canonical form is the least of a grid's 3,359,232 arrangements, each with its digits renamed
 * in order of appearance. It is found a row at a time, keeping only the arrangements that give the
 * least row.
 *
 * rows.h has that search, and start.h the ways into it; each kernel compiles both. repeats.c stands
 * in for them when a line holds a digit twice. */
#ifndef NONET_COLLECTION_CANON_H
#define NONET_COLLECTION_CANON_H

#include "grid/grid.h"

enum {
    LINES = 18, /* the rows, then the columns: the rows of the transposed grid */
    ALL_LINES = (1 << LINES) - 1,
    ROW_LINES = 0x1FF,
};

/* A row of the form: four bits a cell, the first cell highest. */
typedef uint64_t row_key;
#define NO_ROW UINT64_MAX

typedef struct {
    _Alignas(16) uint8_t lines[LINES][16]; /* nine cells, then zeros */
    unsigned empty;                        /* the lines with no digit */
    row_key rows[10];                      /* the least form so far, up to the first NO_ROW */
    nonet_grid form;                       /* the same as digits */
} canon_search;

/* The lines that an arrangement has yet to use. */
typedef struct {
    unsigned next;  /* those that may give its next row */
    unsigned later; /* those of the bands that it has not started */
} lines_left;

static inline lines_left take_line(lines_left left, int row, int line) {
    unsigned band = 7u << line / 3 * 3;
    unsigned same_way = line < 9 ? ROW_LINES : ROW_LINES << 9;
    unsigned later = left.later & same_way & ~band;
    unsigned rest = (left.next | left.later) & band & ~(1u << line);
    return (lines_left){.next = row % 3 == 2 ? later : rest, .later = later};
}

/* Of the empty lines of a band, one stands for all. */
static inline unsigned lines_to_try(const canon_search *search, lines_left left) {
    unsigned empty = left.next & search->empty;
    return left.next & ~(empty & ((empty << 1 & 0666666) | (empty << 2 & 0444444)));
}

/* Whether a row is as good as the best so far. A better one voids the rows after it. */
static inline bool offer_row(canon_search *search, int row, row_key key) {
    if (key < search->rows[row]) {
        search->rows[row] = key;
        search->rows[row + 1] = NO_ROW;
    }
    return key == search->rows[row];
}

/* Copies a row whose digits are all named into the form. */
static inline void write_row(canon_search *search, int row) {
    for (int place = 0; place < 9; place++) {
        search->form.cells[9 * row + place] = search->rows[row] >> (32 - 4 * place) & 15;
    }
}

static const uint8_t ORDERS_OF_THREE[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                              {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

void nonet_canon_portable(const nonet_grid *grid, nonet_grid *form);
void nonet_canon_avx2(const nonet_grid *grid, nonet_grid *form);
void nonet_search_with_repeats(canon_search *search);

#endif
