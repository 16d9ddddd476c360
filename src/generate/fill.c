/* Random full grids. This does not use the solver, whose guesses must be free to change from one
 * version to the next while seeds keep their puzzles. */
#include "generate/fill.h"

#include "grid/transform.h"

#include <string.h>

/* Starting afresh is quicker than backing out of a deep dead end. */
enum { MOST_STEPS = 400 };

/* Backtracks along the rows, trying each cell's digits in a random order. */
static bool try_to_fill(random_stream *stream, nonet_grid *grid) {
    uint16_t held[UNITS] = {0};
    uint16_t untried[CELLS];
    unsigned cell = 0;
    unsigned options = ALL_DIGITS;
    for (int step = 0; step < MOST_STEPS; step++) {
        bool forward = options != 0;
        if (!forward && cell == 0) {
            return false;
        }
        cell -= !forward;
        unsigned digit = forward ? random_digit(stream, options) : digit_bit(grid->cells[cell]);
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            held[unit_of(cell, kind)] ^= digit;
        }
        if (!forward) {
            options = untried[cell];
            continue;
        }
        grid->cells[cell] = lowest_digit(digit);
        untried[cell] = options & ~digit;
        if (++cell == CELLS) {
            return true;
        }
        options = ALL_DIGITS & ~(held[unit_of(cell, BOX)] | held[unit_of(cell, ROW)] |
                                 held[unit_of(cell, COLUMN)]);
    }
    return false;
}

void nonet_fill_grid(random_stream *stream, nonet_grid *grid) {
    nonet_grid filled = {0};
    while (!try_to_fill(stream, &filled)) {
    }
    /* The order of filling leaves its mark on the first rows; this spreads it evenly. */
    grid_transform transform;
    memcpy(transform.digits, SAME_DIGITS, sizeof SAME_DIGITS);
    shuffle_lines(stream, transform.rows);
    shuffle_lines(stream, transform.columns);
    transform.transposed = random_below(stream, 2);
    transform_grid(&transform, &filled, grid);
    assert(!has_empty_cell(grid) && !nonet_has_clash(grid));
}
