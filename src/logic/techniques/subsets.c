/* Naked and hidden subsets: n cells of a unit that share n digits. */
#include "logic/techniques/techniques.h"

typedef struct subset_listing {
    const uint16_t *sets;
    int width, count;
    subset_choice *subsets;
} subset_listing;

/* Choosing the highest member first gives rising order. */
static void choose(subset_listing *listing, unsigned eligible, int size, subset_choice chosen) {
    if (size == 0) {
        if (member_count(chosen.covered) == listing->width) {
            listing->subsets[listing->count++] = chosen;
        }
        return;
    }
    unsigned left = eligible;
    for (int lower = 1; lower < size; lower++) {
        left = rest_of(left);
    }
    while (left) {
        int member = take_first(&left);
        subset_choice next = {chosen.members | 1u << member,
                              chosen.covered | listing->sets[member]};
        if (member_count(next.covered) <= listing->width) {
            choose(listing, eligible & ((1u << member) - 1), size - 1, next);
        }
    }
}

int nonet_list_subsets(const uint16_t sets[9], unsigned eligible, int size, unsigned seed,
                       int width, subset_choice subsets[MAX_SUBSETS]) {
    subset_listing listing = {.sets = sets, .width = width, .subsets = subsets};
    choose(&listing, eligible, size, (subset_choice){.covered = seed});
    return listing.count;
}

int nonet_list_tight_subsets(const uint16_t sets[9], int size, subset_choice subsets[MAX_SUBSETS]) {
    unsigned eligible = 0;
    for (int i = 0; i < 9; i++) {
        eligible |= (unsigned)((unsigned)member_count(sets[i]) - 2 <= (unsigned)size - 2) << i;
    }
    return member_count(eligible) < size
               ? 0
               : nonet_list_subsets(sets, eligible, size, 0, size, subsets);
}

static step_pattern subset_pattern(int unit, unsigned spots, unsigned digits) {
    return (step_pattern){
        .cells = nonet_cells_at(unit, spots), .digits = digits, .units = 1u << unit};
}

static bool naked_in(const logic_board *board, int unit, int size, found_step *found) {
    uint16_t cells[9];
    subset_choice subsets[MAX_SUBSETS];
    gather_cells(board, unit, cells);
    int count = nonet_list_tight_subsets(cells, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        if (covered_by_others(cells, subset->members) & subset->covered) {
            found->pattern = subset_pattern(unit, subset->members, subset->covered);
            cell_set others = nonet_cells_at(unit, board->vacant[unit] & ~subset->members);
            remove_from(board, others, subset->covered, found);
            return true;
        }
    }
    return false;
}

static bool hidden_in(const logic_board *board, int unit, int size, found_step *found) {
    uint16_t digits[9];
    subset_choice subsets[MAX_SUBSETS];
    gather_digits(board, unit, digits);
    int count = nonet_list_tight_subsets(digits, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        if (covered_by_others(digits, subset->members) & subset->covered) {
            found->pattern = subset_pattern(unit, subset->covered, subset->members);
            remove_from(board, found->pattern.cells, ALL_DIGITS & ~subset->members, found);
            return true;
        }
    }
    return false;
}

static bool direct_in(const logic_board *board, int unit, int size, found_step *found) {
    uint16_t digits[9];
    subset_choice subsets[MAX_SUBSETS];
    gather_digits(board, unit, digits);
    int count = nonet_list_tight_subsets(digits, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        for (int digit = 0; digit < 9; digit++) {
            unsigned outside = digits[digit] & ~subset->covered;
            if (rest_of(digits[digit]) && member_count(outside) == 1) {
                found->pattern = subset_pattern(unit, subset->covered, subset->members);
                found->placed = candidate_of(cell_at(unit, first_of(outside)), digit);
                return true;
            }
        }
    }
    return false;
}

typedef bool unit_finder(const logic_board *board, int unit, int size, found_step *found);

static inline bool scan_units(const technique_input *search, int fewest_empty, unit_finder *find_in,
                              found_step *found) {
    uint32_t *units = &search->unseen->units;
    while (*units) {
        int unit = first_in_scan(*units);
        if (member_count(search->board->vacant[unit]) >= fewest_empty &&
            find_in(search->board, unit, search->size, found)) {
            return true;
        }
        *units ^= 1u << unit;
    }
    return false;
}

/* In a unit with fewer empty cells, a subset is the complement of a simpler one. */
bool nonet_find_naked_subset(const technique_input *search, found_step *found) {
    return scan_units(search, 2 * search->size, naked_in, found);
}

bool nonet_find_hidden_subset(const technique_input *search, found_step *found) {
    return scan_units(search, 2 * search->size + 1, hidden_in, found);
}

bool nonet_find_direct_subset(const technique_input *search, found_step *found) {
    return scan_units(search, search->size + 1, direct_in, found);
}
