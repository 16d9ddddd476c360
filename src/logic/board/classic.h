/* The classic geometry, for board.h. Everything is a constant or a table, so the `board` that the
 * questions take costs nothing. */
#ifndef NONET_LOGIC_BOARD_CLASSIC_H
#define NONET_LOGIC_BOARD_CLASSIC_H

#include "logic/board/set_vector.h"

enum { IS_CLASSIC_BOARD = true };
enum { BOARD_DIGITS = 9, BOARD_CELLS = CELLS, BOARD_UNITS = UNITS, BOARD_PEERS = PEERS };
enum { UNIT_SLOTS = 32, CELL_SLOTS = 96 }; /* whole pairs of vectors, padded with zeros */
enum { SET_WORDS = 2, CELLS_IN_WORD = CELLS_IN_FIRST_WORD }; /* of a cell_set */

typedef uint16_t stored_set;
typedef uint32_t unit_set;
typedef nonet_grid board_grid;
typedef nonet_candidates board_marks;

#include "logic/board/layout.h"

static inline int board_size(const logic_board *board UNUSED) {
    return 9;
}

static inline int board_cell_count(const logic_board *board UNUSED) {
    return CELLS;
}

static inline int board_unit_count(const logic_board *board UNUSED) {
    return UNITS;
}

static inline int first_unit(unit_set units) {
    return first_of(units);
}

static inline const char *board_cell_name(const logic_board *board UNUSED, int cell) {
    return nonet_cell_name(cell);
}

static inline const char *board_unit_name(const logic_board *board UNUSED, int unit) {
    return nonet_unit_name(unit);
}

static inline int board_cell(const logic_board *board UNUSED, int unit, int offset) {
    return cell_at(unit, offset);
}

static inline cell_set board_cells(const logic_board *board UNUSED, int unit, unsigned spots) {
    return nonet_cells_at(unit, spots);
}

static inline unsigned board_spots(const logic_board *board UNUSED, int unit, cell_set cells) {
    return nonet_spots_of(unit, cells);
}

static inline unit_set board_units_of(const logic_board *board UNUSED, int cell) {
    return nonet_cell_facts[cell].unit_set;
}

static inline unit_set board_boxes(const logic_board *board UNUSED) {
    return BOXES;
}

static inline int board_box_of(const logic_board *board UNUSED, int cell) {
    return unit_of(cell, BOX);
}

static inline cell_set board_peers(const logic_board *board UNUSED, int cell) {
    return peers_of(cell);
}

static inline cell_set board_common_peers(const logic_board *board UNUSED, cell_set cells) {
    return nonet_common_peers(cells);
}

static inline const rule_link *board_rule_links(const logic_board *board UNUSED, int cell UNUSED,
                                                int *count) {
    *count = 0;
    return NULL;
}

/* Lists the peers that are in `among`, in the order of the rating scale, and counts them. */
static inline int board_list_peers(const logic_board *board UNUSED, int cell, cell_set among,
                                   uint16_t peers[BOARD_PEERS]) {
    return nonet_list_peers(cell, among, peers);
}

/* The spots of a unit that a cell sees or is. */
static inline unsigned board_spots_seen(const logic_board *board UNUSED, int unit, int cell) {
    return nonet_shadows[cell][unit];
}

/* The spots of a unit that lie in another. One of the two is a box. */
static inline unsigned board_crossing(const logic_board *board UNUSED, int unit, int across) {
    return crossing(unit, across);
}

/* The three offsets in a run that include this one: a triad, or in a box one of its rows. */
static inline unsigned run_with(int offset) {
    return RUN << offset / 3 * 3;
}

/* Another unit that holds all these spots of a unit, or NONE. */
static inline int board_other_unit(const logic_board *board UNUSED, int unit, unsigned spots) {
    int offset = first_of(spots);
    int cell = cell_at(unit, offset);
    if (!(spots & ~run_with(offset))) {
        return unit_of(cell, unit >= FIRST_BOX ? ROW : BOX);
    }
    return unit >= FIRST_BOX && !(spots & ~(STRIDE << offset % 3)) ? unit_of(cell, COLUMN) : NONE;
}

/* Of one set for each unit, those that have one member, or two. */
static inline unit_set units_with_one(const logic_board *board UNUSED, const stored_set *sets) {
    return select_sets(sets, lanes_of_one);
}

static inline unit_set units_with_two(const logic_board *board UNUSED, const stored_set *sets) {
    return select_sets(sets, lanes_of_two);
}

static inline set_vector lanes_in_a_run(set_vector sets) {
    return (set_vector)((without_first(sets) != 0) &
                        (((sets & RUN) == sets) | ((sets & RUN << 3) == sets) |
                         ((sets & RUN << 6) == sets)));
}

static inline set_vector lanes_in_a_triad(set_vector sets) {
    return lanes_in_a_run(sets) |
           (set_vector)((without_first(sets) != 0) &
                        (((sets & STRIDE) == sets) | ((sets & STRIDE << 1) == sets) |
                         ((sets & STRIDE << 2) == sets)));
}

/* The boxes, or the other units, whose several spots may lie in a second unit. */
static inline unit_set confining_units(const logic_board *board UNUSED, const stored_set *spots,
                                       bool boxes) {
    return boxes ? select_sets(spots, lanes_in_a_triad) & BOXES
                 : select_sets(spots, lanes_in_a_run) & LINES;
}

static inline void board_remove(logic_board *board, int cell, int digit) {
    const cell_geometry *facts = &nonet_cell_facts[cell];
    board->candidates[cell] &= ~(1u << digit);
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        board->spots[digit][facts->unit[kind]] &= ~facts->spot[kind];
    }
    board->changes.cells |= facts->self;
    board->changes.units |= facts->unit_set;
    board->changes.digits |= 1u << digit;
}

/* The cells that can hold a digit. */
static inline cell_set board_holders(const logic_board *board, int digit) {
    const uint16_t *rows = board->spots[digit];
    uint64_t bands[3];
    for (int band = 0; band < 3; band++) {
        bands[band] = rows[3 * band] | rows[3 * band + 1] << 9 | rows[3 * band + 2] << 18;
    }
    return (cell_set){bands[0] | bands[1] << 27, bands[2]};
}

/* The cells that see two or more of some cells. */
static inline cell_set seeing_two(cell_set cells) {
    cell_set once = {0};
    cell_set twice = {0};
    while (any_cell(cells)) {
        cell_set peers = peers_of(take_cell(&cells));
        twice |= once & peers;
        once |= peers;
    }
    return twice;
}

extern const cell_set nonet_cells_of_units[UNITS];

static inline cell_set cells_of(int unit) {
    return nonet_cells_of_units[unit];
}

#endif
