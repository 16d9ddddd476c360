#include "generate/accept.h"

#include "grid/symmetry.h"
#include "logic/catalogue/practice.h"

/* Rates no further than it must. With no upper bound, passing the lower one is enough. */
static nonet_status test_rating(nonet_logic *logic, const nonet_generate_options *options,
                                const nonet_grid *puzzle, bool *in_range) {
    bool bounded = options->highest_rating < NONET_RATING_STUCK;
    if (!bounded && options->lowest_rating <= LOWEST_RATING) {
        *in_range = true;
        return NONET_OK;
    }
    nonet_rate_options how = {.size = sizeof how,
                              .stop = options->stop,
                              .ceiling =
                                  bounded ? options->highest_rating : options->lowest_rating - 1,
                              .known_proper = true};
    const nonet_rating *rating = NULL;
    nonet_status status = nonet_rate(logic, puzzle, &how, &rating);
    bool above_ceiling = status == NONET_LIMIT;
    *in_range =
        bounded ? status == NONET_OK && rating->er >= options->lowest_rating : above_ceiling;
    return above_ceiling ? NONET_OK : status;
}

static bool has_givens_in_range(const settled_options *asked, const nonet_grid *puzzle) {
    int givens = count_filled(puzzle);
    return givens >= asked->options.fewest_givens && givens <= asked->options.most_givens;
}

static void add_group(const settled_options *asked, const nonet_grid *solution, int cell,
                      nonet_grid *puzzle) {
    for (; !puzzle->cells[cell]; cell = map_cell(map_of(asked->options.symmetry), cell)) {
        puzzle->cells[cell] = solution->cells[cell];
    }
}

/* A puzzle that needs a rare technique nearly always needs others later. This gives it the digits
 * of cells where it stalls, and keeps each one that leaves the technique needed. */
static nonet_status ease_ending(const settled_options *asked, nonet_grid *puzzle,
                                nonet_practice *practice) {
    enum { JUMP = 31 }; /* visits every cell, and no two neighbours in turn */
    nonet_grid solution;
    nonet_solve(puzzle, &solution);
    int first = (solution.cells[0] - 1) * 9 + solution.cells[CELLS / 2] - 1;
    nonet_status status = NONET_OK;
    for (int i = 0; i < CELLS && practice->need == NONET_NEED_MORE && status == NONET_OK; i++) {
        int cell = (first + i * JUMP) % CELLS;
        nonet_grid eased = *puzzle;
        add_group(asked, &solution, cell, &eased);
        if (practice->reached.cells[cell] || count_filled(&eased) > asked->options.most_givens) {
            continue;
        }
        nonet_practice tried;
        status = nonet_practice_of(&eased, asked->technique, asked->options.stop, &tried);
        if (tried.need != NONET_NEED_NONE) {
            *puzzle = eased;
            *practice = tried;
        }
    }
    return status;
}

static nonet_status test_technique(const settled_options *asked, nonet_grid *puzzle, bool *needed) {
    nonet_practice practice;
    nonet_status status =
        nonet_practice_of(puzzle, asked->technique, asked->options.stop, &practice);
    if (status == NONET_OK && practice.need == NONET_NEED_MORE && !asked->options.minimal) {
        status = ease_ending(asked, puzzle, &practice);
    }
    *needed = status == NONET_OK && practice.need == NONET_NEED_ENOUGH;
    return status;
}

nonet_status nonet_accept_puzzle(nonet_logic *logic, const settled_options *asked,
                                 nonet_grid *puzzle, bool *accepted) {
    nonet_status status = NONET_OK;
    *accepted = !asked->givens_are_bounded || has_givens_in_range(asked, puzzle);
    if (*accepted && asked->options.technique) {
        status = test_technique(asked, puzzle, accepted);
    }
    assert(!*accepted || has_givens_in_range(asked, puzzle));
    assert(keeps_pattern(map_of(asked->options.symmetry), puzzle));
    return *accepted ? test_rating(logic, &asked->options, puzzle, accepted) : status;
}
