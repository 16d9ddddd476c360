#include "support/samples.h"

enum { DISTINCT_PUZZLES = 12 };

static nonet_grid with_one_cell(nonet_grid grid, uint64_t *seed, bool filled, int digit) {
    int cell = random_below(seed, NONET_CELLS);
    while ((grid.cells[cell] != 0) != filled) {
        cell = (cell + 1) % NONET_CELLS;
    }
    grid.cells[cell] = digit;
    return grid;
}

/* Proper puzzles, and their neighbours: these mostly have no solution or a few. */
static nonet_grid sample(uint64_t *seed, const nonet_grid *proper, int index) {
    nonet_grid puzzle = shuffled_copy(seed, proper);
    switch (index % 5) {
    case 0:
        return puzzle;
    case 1:
        return with_one_cell(puzzle, seed, true, 0);
    case 2:
        return with_one_cell(puzzle, seed, true, 1 + random_below(seed, 9));
    case 3:
        return with_one_cell(puzzle, seed, false, 1 + random_below(seed, 9));
    default:
        return random_givens(seed, 26 + random_below(seed, 56));
    }
}

nonet_candidates with_marks(uint64_t *seed, const nonet_grid *grid) {
    nonet_candidates marks;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int digit = grid->cells[cell];
        marks.cells[cell] = digit ? 1u << (digit - 1) : NONET_ALL_DIGITS;
        if (!digit && random_below(seed, 8) == 0) {
            marks.cells[cell] &= ~(1u << random_below(seed, 9));
        }
    }
    return marks;
}

const sample_set *samples(void) {
    static sample_set set;
    static bool made;
    if (made) {
        return &set;
    }
    uint64_t seed = 1;
    nonet_grid proper[DISTINCT_PUZZLES];
    for (int i = 0; i < DISTINCT_PUZZLES; i++) {
        proper[i] = random_puzzle(&seed, 0);
    }
    int kinds[3] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        set.grids[i] = sample(&seed, &proper[i % DISTINCT_PUZZLES], i);
        set.counts[i] = reference_count(&set.grids[i], SAMPLE_LIMIT, NULL);
        set.marked[i] = with_marks(&seed, &set.grids[i]);
        set.marked_counts[i] = reference_count_candidates(&set.marked[i], SAMPLE_LIMIT, NULL);
        kinds[at_most(set.counts[i], 2)]++;
    }
    assert_true(kinds[0] > 100 && kinds[1] > 100 && kinds[2] > 100);
    made = true;
    return &set;
}

nonet_grid sparse_trap(int index, uint64_t *count) {
    /* The first two were found by climbing on the number of guesses. The others leave too few cells
     * of box 1 for the digits 1 to 3, or 1 to 4. */
    static const struct {
        const char *line;
        uint64_t count;
    } traps[] = {
        {"......................................2.....................12.........7.........", 2},
        {"....6................1...........1.........8.....................................", 2},
        {"...123.........1234..............................................................", 0},
        {"...1234............7.......1........2........3........4..........................", 0},
    };
    enum { TRAPS = sizeof traps / sizeof traps[0] };
    nonet_grid grid = grid_from(traps[index % TRAPS].line);
    *count = traps[index % TRAPS].count;
    uint64_t seed = index;
    return index < TRAPS ? grid : shuffled_copy(&seed, &grid);
}

nonet_candidates hard_marks(void) {
    /* A random solution, with wrong candidates added for as long as it stayed the only one. */
    return (nonet_candidates){
        {0677, 0611, 0710, 0665, 0256, 0416, 0676, 0774, 0237, 0761, 0531, 0773, 0552, 0266,
         0633, 0773, 0736, 0676, 0421, 0661, 0371, 0777, 0673, 0777, 0565, 0742, 0673, 0675,
         0673, 0573, 0531, 0577, 0575, 0067, 0077, 0224, 0755, 0777, 0353, 0775, 0777, 0110,
         0351, 0135, 0777, 0777, 0737, 0673, 0455, 0253, 0574, 0247, 0377, 0635, 0575, 0555,
         0373, 0534, 0732, 0217, 0355, 0536, 0615, 0477, 0656, 0566, 0731, 0773, 0675, 0377,
         0753, 0614, 0526, 0567, 0777, 0777, 0316, 0717, 0173, 0771, 0777}};
}

nonet_candidates split_marks(uint64_t *seed) {
    nonet_candidates marks;
    for (int cell = 0; cell < NONET_CELLS; cell++) {
        int sort = random_below(seed, 9);
        marks.cells[cell] = sort < 2 ? 0x00F : sort < 4 ? 0x1F0 : NONET_ALL_DIGITS;
    }
    return marks;
}

uint64_t at_most(uint64_t count, uint64_t limit) {
    return count < limit ? count : limit;
}

nonet_status verdict_for(uint64_t count) {
    return (nonet_status[]){NONET_UNSOLVABLE, NONET_UNIQUE, NONET_MULTIPLE}[at_most(count, 2)];
}

bool lies_within(const nonet_candidates *marks, const nonet_grid *solution) {
    bool within = verify_solution(&(nonet_grid){0}, solution);
    for (int cell = 0; within && cell < NONET_CELLS; cell++) {
        within = marks->cells[cell] >> (solution->cells[cell] - 1) & 1;
    }
    return within;
}

static bool count_down(void *polls_left) {
    return --*(int *)polls_left < 0;
}

nonet_stop stop_after(int *polls_left) {
    return (nonet_stop){.requested = count_down, .context = polls_left};
}
