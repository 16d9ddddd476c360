/* Thins a puzzle until every given is needed. One pass is enough: a given that is needed now is
 * needed all the more once others have gone. */
#include "base/options.h"
#include "check/slips/any.h"
#include "check/slips/slips.h"
#include "collection/collection.h"
#include "generate/random.h"

/* Each puzzle has an order of its own, or a collection's results would all have a like pattern. */
static random_stream stream_for(const uint8_t *givens, int count, uint64_t seed) {
    uint64_t hash = 0;
    for (int cell = 0; cell < count; cell++) {
        hash = hash * 1000003 + givens[cell];
    }
    return random_start(seed, hash, 0);
}

nonet_status nonet_minimize(const nonet_grid *puzzle, const nonet_minimize_options *options,
                            nonet_grid *minimal) {
    nonet_minimize_options chosen;
    if (!minimal || !copy_options(&chosen, sizeof chosen, options,
                                  SIZE_THROUGH(nonet_minimize_options, stop))) {
        return NONET_INVALID;
    }
    nonet_status verdict = nonet_solve_until(puzzle, chosen.stop, NULL);
    if (verdict != NONET_UNIQUE) {
        return verdict;
    }
    nonet_candidates allowed = nonet_allowed_by(puzzle);
    uint8_t order[CELLS];
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        order[count] = cell;
        count += puzzle->cells[cell] != 0;
    }
    random_stream stream = stream_for(puzzle->cells, CELLS, chosen.seed);
    shuffle(&stream, order, count);

    nonet_grid thinned = *puzzle;
    for (int i = 0, left = count; i < count && left > FEWEST_GIVENS; i++) {
        bool is_redundant = false;
        if (stop_requested(chosen.stop) ||
            nonet_test_given(&allowed, order[i], chosen.stop, &is_redundant) != NONET_OK) {
            return NONET_STOPPED;
        }
        if (is_redundant) {
            allowed.cells[order[i]] = ALL_DIGITS;
            thinned.cells[order[i]] = 0;
            left--;
        }
    }
    assert(nonet_solve(&thinned, NULL) == NONET_UNIQUE);
    *minimal = thinned;
    return NONET_UNIQUE;
}

nonet_status nonet_minimize_sudoku(general_solver *solver, nonet_sudoku *sudoku, uint64_t seed,
                                   const nonet_stop *stop) {
    uint8_t solution[MAX_CELLS];
    nonet_status status = nonet_general_solve(solver, NULL, stop, solution, NULL);
    digit_set within[MAX_CELLS];
    puzzle_digits(sudoku, within);
    uint16_t left[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        left[count] = cell;
        count += sudoku->givens[cell] != 0;
    }
    random_stream stream = stream_for(sudoku->givens, sudoku->cell_count, seed);
    while (count > 0 && status == NONET_OK) {
        uint16_t *drawn = &left[random_below(&stream, count)];
        status = nonet_try_without(solver, sudoku, within, solution, *drawn, stop);
        *drawn = left[--count];
    }
    for (int cell = 0; status == NONET_OK && cell < sudoku->cell_count; cell++) {
        sudoku->givens[cell] *= only_digit(within[cell]) != 0;
        sudoku->marks[cell] = within[cell];
    }
    return status;
}
