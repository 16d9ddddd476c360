/* XY-wing and XYZ-wing: whatever the pivot holds, one of three cells holds the same digit. */
#include "logic/techniques/techniques.h"

typedef struct wing_pattern {
    int pivot, pincers[2];
} wing_pattern;

static void describe_wing(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    wing_pattern wing;
    load_pattern(step, &wing, sizeof wing);
    const stored_set *candidates = board->candidates;
    cell_set pincers = just(wing.pincers[0]) | just(wing.pincers[1]);
    int digit = digit_of(step->removals[0]);
    nonet_say(&builder->look, "Look for an %s on %i, with its pivot in %u.", step->name, digit,
              board_box_of(board, wing.pivot));
    nonet_set_targets(builder, (cell_set){0}, unit_bit(board_box_of(board, wing.pivot)),
                      1u << digit);
    nonet_write_reason(builder, "The pivot %c is %|D.", wing.pivot, candidates[wing.pivot]);
    for (cell_set left = pincers; any_cell(left);) {
        int pincer = take_cell(&left);
        nonet_say(&builder->text, " If it is %D, then %c is %i.",
                  candidates[pincer] & ~(1u << digit), pincer, digit);
    }
    nonet_say(&builder->text,
              candidates[wing.pivot] >> digit & 1
                  ? " So one of the three is %i, and no cell that sees them all can be."
                  : " So one of those two is %i, and no cell that sees both can be.",
              digit);
    nonet_show_cells(builder, just(wing.pivot), ANY_DIGIT, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, pincers, ANY_DIGIT, NONET_ROLE_SUPPORT);
    nonet_need_gone(builder, pincers | just(wing.pivot), ANY_DIGIT);
}

/* The cells that a pivot and two bivalue peers clear of the digit which those two share. */
static cell_set removed_by(const logic_board *board, int pivot, int first, int second) {
    unsigned digits = board->candidates[pivot];
    unsigned shared = board->candidates[first] & board->candidates[second];
    unsigned apart = board->candidates[first] ^ board->candidates[second];
    if (member_count(shared) != 1 || (digits & ~shared) != apart) {
        return (cell_set){0};
    }
    cell_set removals = board_peers(board, first) & board_peers(board, second) &
                        board_holders(board, first_of(shared));
    return digits & shared ? removals & board_peers(board, pivot) : removals;
}

/* The first wing ends the search, unless there is a `listing` to offer them all to. */
static bool find_among(const logic_board *board, int pivot, const uint16_t *pincers, int count,
                       found_step *found, step_search *listing) {
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            cell_set removals = removed_by(board, pivot, pincers[i], pincers[j]);
            if (!any_cell(removals)) {
                continue;
            }
            wing_pattern wing = {pivot, {pincers[i], pincers[j]}};
            store_pattern(found, describe_wing, &wing, sizeof wing);
            found->removal_count = 0;
            remove_from(board, removals,
                        board->candidates[pincers[i]] & board->candidates[pincers[j]], found);
            if (!listing) {
                return true;
            }
            /* Three cells of one unit are a naked triple. */
            if (!common_units(board, just(pivot) | just(pincers[i]) | just(pincers[j]))) {
                offer_step(listing);
            }
        }
    }
    return false;
}

static bool find_wings(const logic_board *board, int size, cell_set pivots, cell_set unseen,
                       found_step *found, step_search *listing) {
    cell_set bivalue = nonet_board_cells_with(board, 2, 2);
    cell_set holders[BOARD_DIGITS];
    board_all_holders(board, holders);
    while (any_cell(pivots)) {
        int pivot = take_cell(&pivots);
        /* A pincer shares one digit with a pivot of two, and both with a pivot of three. */
        cell_set once = {0};
        cell_set twice = {0};
        for (unsigned digits = board->candidates[pivot]; digits;) {
            cell_set holding = holders[take_first(&digits)];
            twice |= once & holding;
            once |= holding;
        }
        cell_set fitting =
            (size == 2 ? once & ~twice : twice) & bivalue & board_peers(board, pivot);
        if (several_cells(fitting) && any_cell((fitting | just(pivot)) & unseen)) {
            uint16_t pincers[BOARD_PEERS];
            int count = board_list_peers(board, pivot, fitting, pincers);
            if (find_among(board, pivot, pincers, count, found, listing)) {
                return true;
            }
        }
    }
    return false;
}

void nonet_list_wings(step_search *search) {
    int size = search->technique->size;
    find_wings(search->board, size, nonet_board_cells_with(search->board, size, size),
               ~(cell_set){0}, begin_step(search, 3), search);
}

#ifndef NONET_GENERAL_BOARD /* The finders of the rating scale */

bool nonet_find_wing(const finder_input *input, found_step *found) {
    cell_set pivots = input->guide ? nonet_likely_pivots(input->board, input->guide, input->size)
                                   : nonet_board_cells_with(input->board, input->size, input->size);
    return any_cell(pivots) &&
           find_wings(input->board, input->size, pivots, input->unseen->cells, found, NULL);
}

#endif
