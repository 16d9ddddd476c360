#include "support/support.h"

nonet_grid grid_from(const char *line) {
    nonet_grid grid;
    for (int cell = 0; cell < 81; cell++) {
        grid.cells[cell] = line[cell] >= '1' && line[cell] <= '9' ? line[cell] - '0' : 0;
    }
    return grid;
}

int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

static void random_order(uint64_t *seed, int *order, int count) {
    for (int i = 0; i < count; i++) {
        order[i] = i;
    }
    for (int i = 1; i < count; i++) {
        int other = random_below(seed, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

static void random_lines(uint64_t *seed, int lines[9]) {
    int bands[3];
    random_order(seed, bands, 3);
    for (int band = 0; band < 3; band++) {
        int within[3];
        random_order(seed, within, 3);
        for (int i = 0; i < 3; i++) {
            lines[band * 3 + i] = bands[band] * 3 + within[i];
        }
    }
}

nonet_grid shuffled_copy(uint64_t *seed, const nonet_grid *grid) {
    int rows[9];
    int columns[9];
    int digits[9];
    random_lines(seed, rows);
    random_lines(seed, columns);
    random_order(seed, digits, 9);
    bool transposed = random_below(seed, 2);
    nonet_grid copy;
    for (int cell = 0; cell < 81; cell++) {
        int row = rows[cell / 9];
        int column = columns[cell % 9];
        int digit = grid->cells[transposed ? column * 9 + row : row * 9 + column];
        copy.cells[cell] = digit ? digits[digit - 1] + 1 : 0;
    }
    return copy;
}

nonet_grid random_solution(uint64_t *seed) {
    /* The three boxes on the diagonal share no unit, so any filling of them can be completed. */
    nonet_grid start = {0};
    for (int box = 0; box < 3; box++) {
        int digits[9];
        random_order(seed, digits, 9);
        for (int i = 0; i < 9; i++) {
            start.cells[box * 30 + i / 3 * 9 + i % 3] = digits[i] + 1;
        }
    }
    nonet_grid solution = start;
    reference_count(&start, 1, &solution);
    return shuffled_copy(seed, &solution);
}

nonet_grid random_givens(uint64_t *seed, int givens) {
    nonet_grid grid = random_solution(seed);
    int order[81];
    random_order(seed, order, 81);
    for (int i = givens; i < 81; i++) {
        grid.cells[order[i]] = 0;
    }
    return grid;
}

nonet_grid random_puzzle(uint64_t *seed, int fewest_givens) {
    nonet_grid grid = random_solution(seed);
    int order[81];
    random_order(seed, order, 81);
    for (int i = 0, givens = 81; i < 81 && givens > fewest_givens; i++) {
        nonet_grid thinner = grid;
        thinner.cells[order[i]] = 0;
        if (reference_count(&thinner, 2, NULL) == 1) {
            grid = thinner;
            givens--;
        }
    }
    return grid;
}
