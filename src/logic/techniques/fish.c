/* X-wing, swordfish and jellyfish: in n lines, a digit lies in n crossing lines. */
#include "logic/techniques/techniques.h"

/* The first fish of one digit that removes something; its members are 0 if there is none. */
static subset_choice first_fish(const uint16_t lines[9], int size) {
    int open_lines = 0;
    for (int line = 0; line < 9; line++) {
        open_lines += lines[line] != 0;
    }
    subset_choice fish[MAX_SUBSETS];
    int count = open_lines < 2 * size ? 0 : nonet_list_tight_subsets(lines, size, fish);
    for (int i = 0; i < count; i++) {
        if (covered_by_others(lines, fish[i].members) & fish[i].covered) {
            return fish[i];
        }
    }
    return (subset_choice){0};
}

static bool find_from(const technique_input *search, int first_base, int first_cover,
                      found_step *found) {
    subset_choice best = {0};
    int best_digit = NONE;
    for (unsigned digits = search->unseen->digits; digits;) {
        int digit = take_first(&digits);
        subset_choice fish = first_fish(&search->board->spots[digit][first_base], search->size);
        if (fish.members && (best_digit == NONE || fish.members < best.members)) {
            best = fish;
            best_digit = digit;
        }
    }
    if (best_digit == NONE) {
        return false;
    }
    cell_set inside = {0};
    cell_set outside = {0};
    for (int line = 0; line < 9; line++) {
        *(best.members >> line & 1 ? &inside : &outside) |=
            nonet_cells_at(first_base + line, best.covered);
    }
    found->pattern = (step_pattern){.cells = inside,
                                    .digits = 1u << best_digit,
                                    .units = (uint32_t)best.members << first_base,
                                    .cover = (uint32_t)best.covered << first_cover};
    remove_from(search->board, outside, 1u << best_digit, found);
    return true;
}

bool nonet_find_fish(const technique_input *search, found_step *found) {
    return find_from(search, FIRST_COLUMN, FIRST_ROW, found) ||
           find_from(search, FIRST_ROW, FIRST_COLUMN, found);
}
