/* The changes that turn a puzzle into an equivalent one. */
#ifndef NONET_GRID_TRANSFORM_H
#define NONET_GRID_TRANSFORM_H

#include "grid/grid.h"

typedef struct grid_transform {
    uint8_t rows[9], columns[9]; /* where each line comes from; bands and stacks stay whole */
    uint8_t digits[10];          /* what each digit becomes; 0 stays 0 */
    bool transposed;             /* done last */
} grid_transform;

static const uint8_t SAME_DIGITS[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

/* Whether this order has each line once, and keeps every band or stack together. */
static inline bool is_order_of_lines(const uint8_t lines[9]) {
    unsigned seen = 0;
    for (int i = 0; i < 9; i++) {
        seen |= (unsigned)(lines[i] / 3 == lines[i - i % 3] / 3) << lines[i];
    }
    return seen == ALL_DIGITS;
}

static inline void transform_grid(const grid_transform *transform, const nonet_grid *grid,
                                  nonet_grid *result) {
    assert(result != grid);
    assert(is_order_of_lines(transform->rows) && is_order_of_lines(transform->columns));
    /* Where each row of the result starts in `grid`, and how far on each of its cells lies. */
    const uint8_t *down = transform->transposed ? transform->columns : transform->rows;
    const uint8_t *across = transform->transposed ? transform->rows : transform->columns;
    int row_step = transform->transposed ? 1 : 9;
    size_t offsets[9];
#pragma GCC unroll 9
    for (int column = 0; column < 9; column++) {
        offsets[column] = (size_t)across[column] * (transform->transposed ? 9 : 1);
    }
    for (int row = 0; row < 9; row++) {
        const uint8_t *start = &grid->cells[down[row] * row_step];
#pragma GCC unroll 9
        for (int column = 0; column < 9; column++) {
            result->cells[row * 9 + column] = transform->digits[start[offsets[column]]];
        }
    }
}

#endif
