/* X-wing, swordfish and jellyfish: in n lines, a digit lies in n crossing lines. */
#include "logic/techniques/fish.h"

static void describe_fish(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    fish_pattern fish;
    load_pattern(step, &fish, sizeof fish);
    int digit = fish.digit;
    unit_set base = (unit_set)fish.base << fish.first_base;
    unit_set cover = (unit_set)fish.cover << (board_size(board) - fish.first_base);
    const char *bases = fish.first_base == 0 ? "rows" : "columns";
    const char *covers = fish.first_base == 0 ? "columns" : "rows";
    nonet_write_look_for(builder, 1u << digit, base);
    nonet_write_reason(builder, "In %U, %i can only go in %U", &base, digit, &cover);
    if (any_cell(fish.fins)) {
        bool several = several_cells(fish.fins);
        nonet_say(
            &builder->text,
            ", or in the %s %C. Either %s fin is %i, or those %s get their %is from these %s. "
            "Both cases rule out the cells of those %s that see the %s.",
            several ? "fins" : "fin", &fish.fins, several ? "a" : "the", digit, covers, digit,
            bases, covers, several ? "fins" : "fin");
    } else {
        nonet_say(&builder->text,
                  ". So those %s get their %is from these %s, and have no room for another.",
                  covers, digit, bases);
    }
    cell_set body = cells_across(board, fish.first_base, fish.base, fish.cover);
    nonet_show_units(builder, base, NONET_ROLE_PATTERN);
    nonet_show_units(builder, cover, NONET_ROLE_SUPPORT);
    nonet_show_cells(builder, body, 1u << digit, NONET_ROLE_PATTERN);
    nonet_show_cells(builder, fish.fins, 1u << digit, NONET_ROLE_SUPPORT);
    cell_set lines = cells_across(board, fish.first_base, fish.base, board_digits(board));
    nonet_need_gone(builder, lines & ~body & ~fish.fins, 1u << digit);
}

void nonet_conclude_fish(const logic_board *board, const fish_pattern *fish, found_step *found) {
    cell_set losers =
        cells_across(board, fish->first_base, board_digits(board) & ~fish->base, fish->cover);
    if (any_cell(fish->fins)) {
        losers &= board_common_peers(board, fish->fins);
    }
    store_pattern(found, describe_fish, fish, sizeof *fish);
    remove_from(board, losers, 1u << fish->digit, found);
}

static void list_plain(step_search *search, const stored_set lines[BOARD_DIGITS],
                       fish_pattern fish) {
    int size = search->technique->size;
    subset_choice choices[MAX_SUBSETS];
    int count = nonet_list_tight_subsets(lines, size, choices);
    for (const subset_choice *choice = choices; choice < choices + count; choice++) {
        if (covered_by_others(lines, choice->members) & choice->covered &&
            (search->any_name || !nonet_has_tight_part(lines, choice->members))) {
            fish.base = choice->members;
            fish.cover = choice->covered;
            nonet_conclude_fish(search->board, &fish, begin_step(search, 2 * size));
            offer_step(search);
        }
    }
}

void nonet_list_fish(step_search *search) {
    list_both_ways(search, list_plain);
}

#ifndef NONET_GENERAL_BOARD /* The finders of the rating scale */

/* The first fish of one digit that removes something; its members are 0 if there is none. */
static subset_choice first_fish(const stored_set lines[BOARD_DIGITS], int size) {
    int open_lines = 0;
    for (int line = 0; line < BOARD_DIGITS; line++) {
        open_lines += lines[line] != 0;
    }
    return open_lines < 2 * size ? (subset_choice){0} : first_useful_subset(lines, size);
}

static bool find_from(const finder_input *input, int first_base, found_step *found) {
    subset_choice best = {0};
    int best_digit = NONE;
    for (unsigned digits = input->unseen->digits; digits;) {
        int digit = take_first(&digits);
        subset_choice fish = first_fish(&input->board->spots[digit][first_base], input->size);
        if (fish.members && (best_digit == NONE || fish.members < best.members)) {
            best = fish;
            best_digit = digit;
        }
    }
    if (best_digit == NONE) {
        return false;
    }
    fish_pattern fish = {
        .digit = best_digit, .first_base = first_base, .base = best.members, .cover = best.covered};
    nonet_conclude_fish(input->board, &fish, found);
    return true;
}

bool nonet_find_fish(const finder_input *input, found_step *found) {
    return find_from(input, FIRST_COLUMN, found) || find_from(input, FIRST_ROW, found);
}

#endif
