#include "grid/geometry.h"

/* Collects the digits that each unit holds, and returns whether any of them repeats. */
static bool collect_digits(const nonet_grid *grid, unsigned held[UNITS]) {
    unsigned repeated = 0;
    for (int row = 0; row < 9; row++) {
        unsigned in_row = 0;
        unsigned *boxes = &held[FIRST_BOX + row / 3 * 3];
#pragma GCC unroll 9
        for (int column = 0; column < 9; column++) {
            unsigned digit = digit_bit(grid->cells[row * 9 + column]);
            repeated |= (in_row | held[FIRST_COLUMN + column] | boxes[column / 3]) & digit;
            in_row |= digit;
            held[FIRST_COLUMN + column] |= digit;
            boxes[column / 3] |= digit;
        }
        held[FIRST_ROW + row] = in_row;
    }
    return repeated != 0;
}

bool nonet_has_clash(const nonet_grid *grid) {
    assert(grid_is_valid(grid));
    unsigned held[UNITS] = {0};
    return collect_digits(grid, held);
}

nonet_status nonet_find_clashes(const nonet_grid *grid, nonet_clash *clashes, size_t capacity,
                                size_t *count) {
    if (!grid_is_valid(grid) || !count || (!clashes && capacity > 0)) {
        return NONET_INVALID;
    }
    *count = 0;
    unsigned held[UNITS] = {0};
    if (!collect_digits(grid, held)) {
        return NONET_OK;
    }
    for (int first = 0; first < CELLS; first++) {
        uint8_t digit = grid->cells[first];
        for (int second = first + 1; digit && second < CELLS; second++) {
            if (grid->cells[second] != digit || !are_peers(first, second)) {
                continue;
            }
            if (*count < capacity) {
                clashes[*count] = (nonet_clash){.first = first,
                                                .second = second,
                                                .digit = digit,
                                                .unit = shared_line_or_box(first, second)};
            }
            ++*count;
        }
    }
    assert(*count > 0 && *count <= NONET_MAX_CLASHES);
    return NONET_OK;
}

nonet_status nonet_legal_candidates(const nonet_grid *grid, nonet_candidates *candidates) {
    if (!grid_is_valid(grid) || !candidates) {
        return NONET_INVALID;
    }
    unsigned held[UNITS] = {0};
    collect_digits(grid, held);
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned seen = held[FIRST_ROW + row_of(cell)] | held[FIRST_COLUMN + column_of(cell)] |
                        held[FIRST_BOX + box_of(cell)];
        int digit = grid->cells[cell];
        candidates->cells[cell] = digit ? digit_bit(digit) : ALL_DIGITS & ~seen;
    }
    return NONET_OK;
}
