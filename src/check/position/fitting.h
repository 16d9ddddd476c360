/* Which digits fit a cell of a position, by the rules alone. */
#ifndef NONET_CHECK_POSITION_FITTING_H
#define NONET_CHECK_POSITION_FITTING_H

#include "grid/geometry.h"
#include "grid/position.h"

static inline int digit_at(const nonet_position *position, int cell) {
    int given = position->givens.cells[cell];
    return given ? given : position->entries.cells[cell];
}

static inline unsigned held_by_peers(const nonet_position *position, int cell) {
    unsigned held = 0;
    for (cell_set left = peers_of(cell); any_cell(left);) {
        held |= digit_bit(digit_at(position, take_cell(&left)));
    }
    return held;
}

/* The digits that no peer holds and the puzzle does not exclude. */
static inline unsigned fitting(const nonet_position *position, int cell) {
    return ALL_DIGITS & ~(held_by_peers(position, cell) | position->excluded.cells[cell]);
}

#endif
