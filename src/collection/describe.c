/* All that a table of puzzles says of one. */
#include "base/options.h"
#include "check/position/position.h"
#include "collection/collection.h"
#include "grid/symmetry.h"
#include "logic/board/position.h"

const char *nonet_symmetry_name(int size, const uint8_t *digits) {
    if (keeps_pattern_of(size, MAP_HALF_TURN, digits)) {
        return keeps_pattern_of(size, MAP_QUARTER_TURN, digits) ? "quarter" : "rotational";
    }
    if (keeps_pattern_of(size, MAP_LEFT_RIGHT, digits) ||
        keeps_pattern_of(size, MAP_TOP_BOTTOM, digits)) {
        return "mirror";
    }
    bool diagonal = keeps_pattern_of(size, MAP_DIAGONAL, digits) ||
                    keeps_pattern_of(size, MAP_ANTIDIAGONAL, digits);
    return diagonal ? "diagonal" : "none";
}

nonet_status nonet_describe_puzzle(nonet_logic *logic, const nonet_grid *puzzle,
                                   const nonet_describe_options *options,
                                   nonet_description *description) {
    nonet_describe_options chosen;
    nonet_position position;
    if (!logic || !description ||
        !copy_options(&chosen, sizeof chosen, options,
                      SIZE_THROUGH(nonet_describe_options, stop)) ||
        nonet_position_from_marks(puzzle, chosen.marks, &position) != NONET_OK) {
        return NONET_INVALID;
    }
    *description = (nonet_description){.givens = count_filled(puzzle),
                                       .symmetry = nonet_symmetry_name(9, puzzle->cells)};
    description->has_canonical = !nonet_position_has_exclusions(&position);
    if (description->has_canonical) {
        nonet_canon(puzzle, &description->canonical);
    }

    nonet_grid *solution = &description->solution;
    nonet_status verdict = chosen.marks
                               ? nonet_logic_solve(puzzle, chosen.marks, chosen.stop, solution)
                               : nonet_solve_until(puzzle, chosen.stop, solution);
    description->has_solution = verdict == NONET_UNIQUE || verdict == NONET_MULTIPLE;
    if (verdict != NONET_UNIQUE) {
        return verdict;
    }
    nonet_rate_options rate = {
        .size = sizeof rate, .position = &position, .stop = chosen.stop, .known_proper = true};
    return nonet_rate(logic, NULL, &rate, &description->rating);
}
