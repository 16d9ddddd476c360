#include "logic/techniques/als.h"

#include "base/buffer.h"

/* A set before its tables are filled in. */
typedef struct unit_subset {
    stored_set spots, digits;
    uint8_t unit;
} unit_subset;

/* A set is listed with the last unit that holds it. */
static bool is_listed_here(const logic_board *board, int unit, unsigned spots) {
    if (!rest_of(spots)) {
        return board_units_of(board, board_cell(board, unit, first_of(spots))) >> unit == 1;
    }
    return board_other_unit(board, unit, spots) < unit;
}

/* Every choice among the cells is tried, so in a larger unit only those with fewest candidates. */
enum { MOST_CELLS = 9 };

static unsigned cells_to_try(const logic_board *board, int unit) {
    unsigned spots = board->vacant[unit];
    for (int most = board_size(board); member_count(spots) > MOST_CELLS; most--) {
        for (unsigned left = spots; left && member_count(spots) > MOST_CELLS;) {
            int offset = take_first(&left);
            spots ^=
                (unsigned)(member_count(board->candidates[board_cell(board, unit, offset)]) == most)
                << offset;
        }
    }
    return spots;
}

static void gather_unit(const logic_board *board, int unit, nonet_buffer *found) {
    enum { HAS_NAKED_SUBSET = 1 << BOARD_DIGITS };
    stored_set digits[1 << MOST_CELLS]; /* of each choice, numbered in rising order of its spots */
    unsigned among = cells_to_try(board, unit);
    bool any_naked = false;
    digits[0] = 0;
    unsigned choice = 1;
    for (unsigned spots = -among & among; spots != board->vacant[unit] && spots;
         spots = (spots - among) & among, choice++) {
        unsigned held =
            digits[rest_of(choice)] | board->candidates[board_cell(board, unit, first_of(spots))];
        for (unsigned left = any_naked ? choice : 0; left;) {
            held |= digits[choice ^ 1u << take_first(&left)];
        }
        int spare = member_count(held & ANY_DIGIT) - member_count(spots);
        if (spare <= 0) {
            held |= HAS_NAKED_SUBSET;
            any_naked = true;
        }
        digits[choice] = held;
        if (spare == 1 && held < HAS_NAKED_SUBSET && is_listed_here(board, unit, spots)) {
            buffer_add(found, &(unit_subset){spots, held, unit}, sizeof(unit_subset));
        }
    }
}

static void fill_in(const logic_board *board, almost_locked_set *set, unit_subset subset,
                    const cell_set holders[BOARD_DIGITS]) {
    *set = (almost_locked_set){.cells = board_cells(board, subset.unit, subset.spots),
                               .digits = subset.digits,
                               .unit = subset.unit,
                               .size = member_count(subset.spots)};
    for (unsigned digits = subset.digits; digits;) {
        int digit = take_first(&digits);
        set->places[digit] = set->cells & holders[digit];
        set->common_peers[digit] = board_common_peers(board, set->places[digit]) & holders[digit];
    }
}

static bool find_sets(step_search *search) {
    const logic_board *board = search->board;
    buffer_clear(&search->scratch);
    buffer_clear(&search->locked_sets);
    for (int unit = 0; unit < board_unit_count(board); unit++) {
        gather_unit(board, unit, &search->scratch);
    }
    const unit_subset *subsets = buffer_items(&search->scratch);
    size_t count = search->scratch.size / sizeof *subsets;
    almost_locked_set *sets = buffer_extend(&search->locked_sets, count * sizeof *sets);
    if (buffer_failed(&search->scratch) || buffer_failed(&search->locked_sets)) {
        buffer_clear(&search->locked_sets);
        return false;
    }
    cell_set holders[BOARD_DIGITS];
    board_all_holders(board, holders);
    int starts[MOST_CELLS + 2] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[member_count(subsets[i].spots) + 1]++;
    }
    for (int size = 1; size <= MOST_CELLS; size++) {
        starts[size] += starts[size - 1];
    }
    for (size_t i = 0; i < count; i++) {
        fill_in(board, &sets[starts[member_count(subsets[i].spots)]++], subsets[i], holders);
    }
    return true;
}

const almost_locked_set *nonet_almost_locked_sets(step_search *search, int *count) {
    const stored_set *candidates = search->board->candidates;
    if (!search->locked_sets.size ||
        memcmp(search->locked_sets_of, candidates, sizeof search->locked_sets_of) != 0) {
        memcpy(search->locked_sets_of, candidates, sizeof search->locked_sets_of);
        if (!find_sets(search)) {
            search->control->status = NONET_NO_MEMORY;
        }
    }
    *count = (int)(search->locked_sets.size / sizeof(almost_locked_set));
    return buffer_items(&search->locked_sets);
}
