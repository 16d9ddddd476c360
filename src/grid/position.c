#include "grid/position.h"

bool nonet_position_has_exclusions(const nonet_position *position) {
    return position && has_any_candidate(&position->excluded);
}

nonet_status nonet_position_grid(const nonet_position *position, nonet_grid *grid) {
    if (!position_is_valid(position) || !grid) {
        return NONET_INVALID;
    }
    nonet_grid both = position->entries; /* a copy, since `grid` may overlap the position */
    for (int cell = 0; cell < CELLS; cell++) {
        uint8_t given = position->givens.cells[cell];
        both.cells[cell] = given | (given ? 0 : both.cells[cell]);
    }
    *grid = both;
    return NONET_OK;
}

nonet_status nonet_position_puzzle(const nonet_position *position, nonet_candidates *puzzle) {
    if (!position_is_valid(position) || !puzzle) {
        return NONET_INVALID;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        int given = position->givens.cells[cell];
        puzzle->cells[cell] =
            given ? digit_bit(given) : ALL_DIGITS & ~position->excluded.cells[cell];
    }
    return NONET_OK;
}
