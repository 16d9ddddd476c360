/* What the searches for the canonical form share. canon.c has the usual one; canon_full.c starts it
 * for a full grid, and canon_repeats.c replaces it for a grid with a digit twice in a line. */
#ifndef NONET_COLLECTION_CANON_H
#define NONET_COLLECTION_CANON_H

#include "grid/grid.h"

enum {
    LINES = 18, /* the rows, then the columns: the rows of the transposed grid */
    ALL_LINES = (1 << LINES) - 1,
    ROW_LINES = 0x1FF,
    ALL_PLACES = 0x1FF,
    /* A digit that has not appeared yet. It sorts after every name, as its own name will. */
    UNNAMED = 15,
    BATCH = 48, /* arrangements that are compared at once */
};

/* A row of the form: four bits a cell, the first cell highest. */
typedef uint64_t row_key;
#define NO_ROW UINT64_MAX

/* One way to give the first rows of the form. */
typedef struct {
    uint8_t columns[9]; /* the cell of a line that goes to each place */
    uint8_t names[10];  /* what each digit becomes; 0 stays 0 */
    uint8_t named;
    uint32_t band;  /* the lines left in the current band */
    uint32_t later; /* the lines of the bands that have not been started */
    uint32_t unused;
} arrangement;

typedef struct {
    uint8_t lines[LINES][16];
    unsigned empty;   /* the lines with no digit */
    row_key rows[10]; /* the least form so far, up to the first NO_ROW */
} canon_search;

static inline arrangement first_arrangement(unsigned lines) {
    return (arrangement){.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                         .names = {0, UNNAMED, UNNAMED, UNNAMED, UNNAMED, UNNAMED, UNNAMED, UNNAMED,
                                   UNNAMED, UNNAMED},
                         .later = lines};
}

/* The lines that may give a row. Of the empty lines of a band, one stands for all. */
static inline unsigned next_lines(const canon_search *search, const arrangement *from, int row) {
    unsigned lines = row % 3 ? from->band : from->later;
    unsigned empty = lines & search->empty;
    return lines & ~(empty & ((empty << 1 & 0666666) | (empty << 2 & 0444444)));
}

static inline void take_line(arrangement *order, int line) {
    unsigned band = 7u << line / 3 * 3;
    unsigned same_way = line < 9 ? ROW_LINES : ROW_LINES << 9;
    order->band = (order->band | (order->later & band)) & ~(1u << line);
    order->later &= same_way & ~band;
}

/* Whether a row is as good as the best so far. A better one voids the rows after it. */
static inline bool offer_row(canon_search *search, int row, row_key key) {
    if (key < search->rows[row]) {
        search->rows[row] = key;
        search->rows[row + 1] = NO_ROW;
    }
    return key == search->rows[row];
}

/* Goes on from up to BATCH arrangements that give the best rows before `row`. `open` has a bit for
 * each place that those rows leave empty. */
void nonet_search_rows(canon_search *search, int row, unsigned open, const arrangement *from,
                       int count);

void nonet_search_full_grid(canon_search *search);
void nonet_search_with_repeats(canon_search *search);

#endif
