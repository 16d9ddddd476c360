/* Sets of cells, and the tables that relate cells to units. */
#ifndef NONET_GRID_GEOMETRY_H
#define NONET_GRID_GEOMETRY_H

#include "grid/bits.h"
#include "grid/grid.h"

/* Sets of units. */
enum { ALL_UNITS = (1 << UNITS) - 1, LINES = (1 << FIRST_BOX) - 1, BOXES = ALL_UNITS & ~LINES };

/* The first two bands in one word and the third in the other, so cells come out in order. */
typedef uint64_t cell_set __attribute__((vector_size(16)));
enum { CELLS_IN_FIRST_WORD = 54 };

/* A cell's three units, in the order in which the rating scale visits them. */
enum { BOX, ROW, COLUMN, UNIT_KINDS };

typedef struct cell_geometry {
    cell_set self, peers;
    uint32_t unit_set;
    uint16_t spot[UNIT_KINDS]; /* the cell's position in each of its units, as a bit */
    uint8_t unit[UNIT_KINDS];
} cell_geometry;

extern const cell_geometry nonet_cell_facts[CELLS];
extern const uint8_t nonet_unit_cells[UNITS][9];
extern const uint16_t nonet_shadows[CELLS][32]; /* [unit]: the positions that the cell sees or is */
extern const uint16_t nonet_own_spots[CELLS]
                                     [32]; /* [unit]: the position that the cell is, if any */
extern const uint8_t nonet_nine_bit_counts[512];

/* Sets of nine things: digits, positions in a unit, or lines. A table counts them, because the
 * oldest CPUs that the library runs on have no instruction for it. */
static inline int member_count(unsigned set) {
    return nonet_nine_bit_counts[set];
}

static inline int cell_at(int unit, int position) {
    return nonet_unit_cells[unit][position];
}

static inline int unit_of(int cell, int kind) {
    return nonet_cell_facts[cell].unit[kind];
}

static inline unsigned spot_of(int cell, int kind) {
    return nonet_cell_facts[cell].spot[kind];
}

static inline int kind_of(int unit) {
    if (unit >= FIRST_BOX) {
        return BOX;
    }
    return unit >= FIRST_COLUMN ? COLUMN : ROW;
}

/* Whole-grid scans take the boxes, then the columns, then the rows. */
static inline int scan_rank(int unit) {
    return FIRST_BOX - unit / 9 * 9 + unit % 9;
}

static inline int first_in_scan(uint32_t units) {
    if (units >> FIRST_BOX) {
        return FIRST_BOX + first_of(units >> FIRST_BOX);
    }
    return units >> FIRST_COLUMN ? FIRST_COLUMN + first_of(units >> FIRST_COLUMN) : first_of(units);
}

/* Three positions in a run, and the three that make a column of a box. */
enum { RUN = 0x7, STRIDE = 0x49 };

/* The positions of `unit` that lie in `across`. One of the two is a box. */
static inline unsigned crossing(int unit, unsigned across) {
    if (unit >= FIRST_BOX) {
        return across >= FIRST_COLUMN ? STRIDE << across % 3 : RUN << across % 3 * 3;
    }
    unsigned box = across % 9;
    return RUN << (unit >= FIRST_COLUMN ? box / 3 : box % 3) * 3;
}

/* The first of their box, row and column that two peers share. */
static inline int shared_unit(int cell, int peer) {
    int kind = BOX;
    while (kind < COLUMN && unit_of(cell, kind) != unit_of(peer, kind)) {
        kind++;
    }
    return unit_of(cell, kind);
}

/* The same with lines before the box, as clashes name it. */
static inline int shared_line_or_box(int cell, int peer) {
    assert(are_peers(cell, peer));
    if (row_of(cell) == row_of(peer)) {
        return unit_of(cell, ROW);
    }
    return unit_of(cell, column_of(cell) == column_of(peer) ? COLUMN : BOX);
}

static inline cell_set just(int cell) {
    return nonet_cell_facts[cell].self;
}

static inline cell_set peers_of(int cell) {
    return nonet_cell_facts[cell].peers;
}

static inline bool any_cell(cell_set set) {
    return (set[0] | set[1]) != 0;
}

static inline bool several_cells(cell_set set) {
    return ((set[0] & (set[0] - 1)) | (set[1] & (set[1] - 1))) != 0 || (set[0] && set[1]);
}

static inline int cell_count(cell_set set) {
    return __builtin_popcountll(set[0]) + __builtin_popcountll(set[1]);
}

static inline bool has_cell(cell_set set, int cell) {
    return any_cell(set & just(cell));
}

static inline int first_cell(cell_set set) {
    assert(any_cell(set));
    return set[0] ? __builtin_ctzll(set[0]) : CELLS_IN_FIRST_WORD + __builtin_ctzll(set[1]);
}

static inline int take_cell(cell_set *set) {
    int cell = first_cell(*set);
    *set ^= just(cell);
    return cell;
}

/* The cells at some positions of a unit, and the positions that some cells have in it. */
cell_set nonet_cells_at(int unit, unsigned spots);
unsigned nonet_spots_of(int unit, cell_set cells);

/* The cells that see every one of `cells`, which must not be empty. */
cell_set nonet_common_peers(cell_set cells);

/* Lists the peers of `cell` that are in `among`: those of its box, then its row, then its column.
 */
enum { PEERS = 20 };
int nonet_list_peers(int cell, cell_set among, uint16_t peers[PEERS]);

#endif
