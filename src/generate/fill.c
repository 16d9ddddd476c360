/* Random full grids. This does not use the solver, whose guesses must be free to change from one
 * version to the next while seeds keep their puzzles. */
#include "generate/fill.h"

#include "grid/transform.h"

/* Starting afresh is quicker than backing out of a deep dead end. */
enum { MOST_STEPS = 400 };

/* Backtracks along the rows, trying each cell's digits in a random order. */
static bool try_to_fill(random_stream *stream, nonet_grid *grid) {
    uint16_t in_row[9] = {0};
    uint16_t in_column[9] = {0};
    uint16_t in_box[9] = {0};
    uint16_t untried[CELLS];
    unsigned cell = 0;
    unsigned options = ALL_DIGITS;
    for (int step = 0; step < MOST_STEPS; step++) {
        bool forward = options != 0;
        if (!forward && cell == 0) {
            return false;
        }
        cell -= !forward;
        unsigned digit = forward ? random_member(stream, options) : digit_bit(grid->cells[cell]);
        in_row[row_of(cell)] ^= digit;
        in_column[column_of(cell)] ^= digit;
        in_box[box_of(cell)] ^= digit;
        if (!forward) {
            options = untried[cell];
            continue;
        }
        grid->cells[cell] = lowest_digit(digit);
        untried[cell] = options & ~digit;
        if (++cell == CELLS) {
            return true;
        }
        options = ALL_DIGITS &
                  ~(in_row[row_of(cell)] | in_column[column_of(cell)] | in_box[box_of(cell)]);
    }
    return false;
}

static void shuffle_lines(random_stream *stream, uint8_t lines[9]) {
    uint8_t bands[3] = {0, 3, 6};
    shuffle(stream, bands, 3);
    for (int line = 0; line < 9; line++) {
        lines[line] = bands[line / 3] + line % 3;
    }
    for (int band = 0; band < 3; band++) {
        shuffle(stream, &lines[3 * band], 3);
    }
}

void nonet_fill_grid(random_stream *stream, nonet_grid *grid) {
    nonet_grid filled = {0};
    while (!try_to_fill(stream, &filled)) {
    }
    /* The order of filling leaves its mark on the first rows; this spreads it evenly. */
    grid_transform transform = identity_transform();
    shuffle_lines(stream, transform.rows);
    shuffle_lines(stream, transform.columns);
    transform.transposed = random_below(stream, 2);
    transform_grid(&transform, &filled, grid);
}
