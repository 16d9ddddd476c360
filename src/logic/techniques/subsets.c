/* Naked and hidden subsets: n cells of a unit that share n digits. */
#include "logic/techniques/choices.h"
#include "logic/techniques/techniques.h"

/* `digits` fill `cells`. */
typedef struct subset_pattern {
    cell_set cells;
    unsigned digits;
    int unit;
    int second_unit; /* another that a naked subset clears, or NONE */
} subset_pattern;

static subset_pattern show_subset(step_builder *builder, const found_step *step) {
    subset_pattern subset;
    load_pattern(step, &subset, sizeof subset);
    nonet_write_look_for(builder, subset.digits, unit_bit(subset.unit));
    nonet_show_units(builder, unit_bit(subset.unit), NONET_ROLE_PATTERN);
    nonet_show_cells(builder, subset.cells, subset.digits, NONET_ROLE_PATTERN);
    return subset;
}

static void describe_naked_subset(step_builder *builder, const found_step *step) {
    subset_pattern subset = show_subset(builder, step);
    nonet_write_reason(builder, "%C can only hold %D, so they use up those %s digits in %u",
                       &subset.cells, subset.digits, nonet_number_word(member_count(subset.digits)),
                       subset.unit);
    if (subset.second_unit != NONE) {
        nonet_say(&builder->text, " and in %u", subset.second_unit);
        nonet_show_units(builder, unit_bit(subset.second_unit), NONET_ROLE_PATTERN);
    }
    nonet_say(&builder->text, ".");
    nonet_need_gone(builder, subset.cells, ~subset.digits);
}

static void describe_hidden_subset(step_builder *builder, const found_step *step) {
    subset_pattern subset = show_subset(builder, step);
    cell_set others = board_unit(builder->board, subset.unit) & ~subset.cells;
    nonet_need_gone(builder, others, subset.digits);
    if (step->placed == NONE) {
        nonet_write_removals(&builder->text, step);
    } else {
        nonet_say(&builder->text, "%c is %i.", cell_of(step->placed), digit_of(step->placed));
    }
    nonet_say(&builder->text, " In %u, %D can only go in %C, so they fill those %s cells.",
              subset.unit, subset.digits, &subset.cells,
              nonet_number_word(member_count(subset.digits)));
    if (step->placed != NONE) {
        nonet_say(&builder->text, " That leaves %i one place.", digit_of(step->placed));
        nonet_need_gone(builder, others, 1u << digit_of(step->placed));
    }
}

static void store_hidden(const logic_board *board, int unit, subset_choice choice,
                         found_step *found) {
    subset_pattern subset = {board_cells(board, unit, choice.covered), choice.members, unit, NONE};
    store_pattern(found, describe_hidden_subset, &subset, sizeof subset);
}

static void conclude_hidden(const logic_board *board, int unit, subset_choice choice,
                            found_step *found) {
    store_hidden(board, unit, choice, found);
    remove_from(board, board_cells(board, unit, choice.covered), ANY_DIGIT & ~choice.members,
                found);
}

static void conclude_naked(const logic_board *board, const subset_pattern *subset,
                           found_step *found) {
    store_pattern(found, describe_naked_subset, subset, sizeof *subset);
    cell_set others = board_unit(board, subset->unit);
    if (subset->second_unit != NONE) {
        others |= board_unit(board, subset->second_unit);
    }
    remove_from(board, others & ~subset->cells, subset->digits, found);
}

static bool clears(const logic_board *board, int unit, const subset_pattern *subset) {
    unsigned inside = board_spots(board, unit, subset->cells);
    unsigned spots = 0;
    for (unsigned digits = subset->digits; digits;) {
        spots |= board->spots[take_first(&digits)][unit];
    }
    return (spots & ~inside) != 0;
}

/* A subset that lies in two units clears both in one step, which is listed with the first. */
static void offer_naked(step_search *search, int unit, subset_choice choice) {
    const logic_board *board = search->board;
    stored_set cells[BOARD_DIGITS];
    gather_cells(board, unit, cells);
    if (nonet_has_tight_part(cells, choice.members)) {
        return;
    }
    subset_pattern subset = {board_cells(board, unit, choice.members), choice.covered, unit, NONE};
    unit_set others = common_units(board, subset.cells) & ~unit_bit(unit);
    if (others && clears(board, first_unit(others), &subset)) {
        if (first_unit(others) < unit) {
            return;
        }
        subset.second_unit = first_unit(others);
    }
    conclude_naked(board, &subset, begin_step(search, search->technique->size));
    offer_step(search);
}

static void offer_hidden(step_search *search, int unit, subset_choice choice) {
    conclude_hidden(search->board, unit, choice, begin_step(search, search->technique->size));
    offer_step(search);
}

static inline void list_subsets(step_search *search,
                                void gather(const logic_board *, int, stored_set *),
                                void offer(step_search *, int, subset_choice)) {
    const logic_board *board = search->board;
    int size = search->technique->size;
    for (int unit = 0; unit < board_unit_count(board) && !search->ended; unit++) {
        if (member_count(board->vacant[unit]) <= size) {
            continue;
        }
        stored_set sets[BOARD_DIGITS];
        subset_choice choices[MAX_SUBSETS];
        gather(board, unit, sets);
        int count = nonet_list_tight_subsets(sets, size, choices);
        for (const subset_choice *choice = choices; choice < choices + count; choice++) {
            if (covered_by_others(sets, choice->members) & choice->covered) {
                offer(search, unit, *choice);
            }
        }
    }
}

void nonet_list_naked_subsets(step_search *search) {
    list_subsets(search, gather_cells, offer_naked);
}

void nonet_list_hidden_subsets(step_search *search) {
    list_subsets(search, gather_digits, offer_hidden);
}

#ifndef NONET_GENERAL_BOARD /* The finders of the rating scale */

static bool naked_in(const logic_board *board, int unit, int size, found_step *found) {
    stored_set cells[BOARD_DIGITS];
    gather_cells(board, unit, cells);
    subset_choice subset = first_useful_subset(cells, size);
    if (subset.members) {
        cell_set members = board_cells(board, unit, subset.members);
        conclude_naked(board, &(subset_pattern){members, subset.covered, unit, NONE}, found);
    }
    return subset.members != 0;
}

static bool hidden_in(const logic_board *board, int unit, int size, found_step *found) {
    stored_set digits[BOARD_DIGITS];
    gather_digits(board, unit, digits);
    subset_choice subset = first_useful_subset(digits, size);
    if (subset.members) {
        conclude_hidden(board, unit, subset, found);
    }
    return subset.members != 0;
}

static bool direct_in(const logic_board *board, int unit, int size, found_step *found) {
    stored_set digits[BOARD_DIGITS];
    subset_choice subsets[MAX_SUBSETS];
    gather_digits(board, unit, digits);
    int count = nonet_list_tight_subsets(digits, size, subsets);
    for (const subset_choice *subset = subsets; subset < subsets + count; subset++) {
        for (int digit = 0; digit < board_size(board); digit++) {
            unsigned outside = digits[digit] & ~subset->covered;
            if (rest_of(digits[digit]) && member_count(outside) == 1) {
                store_hidden(board, unit, *subset, found);
                found->placed = candidate_of(board_cell(board, unit, first_of(outside)), digit);
                return true;
            }
        }
    }
    return false;
}

typedef bool unit_finder(const logic_board *board, int unit, int size, found_step *found);

static inline bool scan_units(const finder_input *input, int fewest_empty, unit_finder *find_in,
                              found_step *found) {
    unit_set *units = &input->unseen->units;
    while (*units) {
        int unit = first_in_scan(*units);
        if (member_count(input->board->vacant[unit]) >= fewest_empty &&
            find_in(input->board, unit, input->size, found)) {
            return true;
        }
        *units ^= unit_bit(unit);
    }
    return false;
}

/* Few units have two digits with the same two places, and all can be tested at once. */
static void keep_units_with_hidden_pairs(const finder_input *input, bool direct) {
    if (input->size == 2) {
        input->unseen->units &= best_scans()->units_with_hidden_pairs(input->board, direct);
    }
}

/* In a unit with fewer empty cells, a subset is the complement of a simpler one. */
bool nonet_find_naked_subset(const finder_input *input, found_step *found) {
    return scan_units(input, 2 * input->size, naked_in, found);
}

bool nonet_find_hidden_subset(const finder_input *input, found_step *found) {
    keep_units_with_hidden_pairs(input, false);
    return scan_units(input, 2 * input->size + 1, hidden_in, found);
}

bool nonet_find_direct_subset(const finder_input *input, found_step *found) {
    keep_units_with_hidden_pairs(input, true);
    /* A triple is tried after naked singles. Then two cells beside it both have both their digits,
     * so it takes three for a digit to have one place there. */
    int beside = input->in_order && input->size == 3 ? 3 : 1;
    return scan_units(input, input->size + beside, direct_in, found);
}

#endif
