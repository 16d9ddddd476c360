#include "logic/techniques/als.h"

#include "base/buffer.h"

/* A set before its tables are filled in. */
typedef struct unit_subset {
    uint16_t spots, digits;
    uint8_t unit;
} unit_subset;

/* One that lies in a box is listed there, and a lone cell with it. */
static bool is_listed_here(int unit, unsigned spots) {
    return unit >= FIRST_BOX || (spots & ~run_with(first_of(spots))) != 0;
}

static void gather_unit(const logic_board *board, int unit, nonet_buffer *found) {
    enum { HAS_NAKED_SUBSET = 1 << 9 };
    uint16_t digits[512];
    unsigned vacant = board->vacant[unit];
    bool any_naked = false;
    digits[0] = 0;
    for (unsigned spots = -vacant & vacant; spots != vacant; spots = (spots - vacant) & vacant) {
        unsigned held = digits[rest_of(spots)] | board->candidates[cell_at(unit, first_of(spots))];
        for (unsigned left = any_naked ? spots : 0; left;) {
            held |= digits[spots ^ 1u << take_first(&left)];
        }
        int spare = member_count(held & ALL_DIGITS) - member_count(spots);
        if (spare <= 0) {
            held |= HAS_NAKED_SUBSET;
            any_naked = true;
        }
        digits[spots] = held;
        if (spare == 1 && held < HAS_NAKED_SUBSET && is_listed_here(unit, spots)) {
            buffer_add(found, &(unit_subset){spots, held, unit}, sizeof(unit_subset));
        }
    }
}

static void fill_in(almost_locked_set *set, unit_subset subset, const cell_set holders[9]) {
    *set = (almost_locked_set){.cells = nonet_cells_at(subset.unit, subset.spots),
                               .digits = subset.digits,
                               .unit = subset.unit,
                               .size = member_count(subset.spots)};
    for (unsigned digits = subset.digits; digits;) {
        int digit = take_first(&digits);
        set->places[digit] = set->cells & holders[digit];
        set->common_peers[digit] = nonet_common_peers(set->places[digit]) & holders[digit];
    }
}

static bool find_sets(step_search *search) {
    buffer_clear(&search->scratch);
    buffer_clear(&search->locked_sets);
    for (int unit = 0; unit < UNITS; unit++) {
        gather_unit(search->board, unit, &search->scratch);
    }
    const unit_subset *subsets = buffer_items(&search->scratch);
    size_t count = search->scratch.size / sizeof *subsets;
    almost_locked_set *sets = buffer_extend(&search->locked_sets, count * sizeof *sets);
    if (buffer_failed(&search->scratch) || buffer_failed(&search->locked_sets)) {
        buffer_clear(&search->locked_sets);
        return false;
    }
    cell_set holders[9];
    board_all_holders(search->board, holders);
    int starts[11] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[member_count(subsets[i].spots) + 1]++;
    }
    for (int size = 1; size < 10; size++) {
        starts[size] += starts[size - 1];
    }
    for (size_t i = 0; i < count; i++) {
        fill_in(&sets[starts[member_count(subsets[i].spots)]++], subsets[i], holders);
    }
    return true;
}

const almost_locked_set *nonet_almost_locked_sets(step_search *search, int *count) {
    const uint16_t *candidates = search->board->candidates;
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
