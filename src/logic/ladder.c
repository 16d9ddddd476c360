#include "logic/ladder.h"

#include "logic/steps/telling.h"
#include "logic/techniques/techniques.h"

#define NAMED(...)                                                                                 \
    .names = (const char *const[]) {                                                               \
        __VA_ARGS__                                                                                \
    }
#define FOUR_TYPES(name) name " type 1", name " type 2", name " type 3", name " type 4"
#define FORCING(prefix, suffix)                                                                    \
    NAMED([DOUBLE_CHAIN] = prefix " double forcing chain" suffix,                                  \
          [CELL_CHAIN] = prefix " cell forcing chain" suffix,                                      \
          [UNIT_CHAIN] = prefix " unit forcing chain" suffix,                                      \
          [CONTRADICTION] = prefix " contradiction chain" suffix)
#define BY(family_name, finder, teller)                                                            \
    .family = NONET_FAMILY_##family_name, .find = nonet_find_##finder, .tell = nonet_tell_##teller

/* The first row that finds anything gives the step. Ratings, and through them the generator's
 * seeds, depend on this order, so any new row must be `hints_only`. */
const ladder_row nonet_techniques[] = {
    {10, NAMED("Last empty cell"), BY(SINGLE, last_cell, last_cell), .outdone_at = 15},
    {12, NAMED("Hidden single"), BY(SINGLE, hidden_in_box, hidden_single), .outdone_at = 12},
    {15, NAMED("Hidden single"), BY(SINGLE, hidden_in_line, hidden_single), .outdone_at = 15},
    {23, NAMED("Naked single"), BY(SINGLE, lone_mark, naked_single), .hints_only = true},
    {17, NAMED("Direct pointing"), BY(INTERSECTION, direct_pointing, intersection),
     .outdone_at = 26},
    {19, NAMED("Direct claiming"), BY(INTERSECTION, direct_claiming, intersection),
     .outdone_at = 28},
    {20, NAMED("Direct hidden pair"), BY(SUBSET, direct_subset, hidden_subset), .size = 2,
     .outdone_at = 34},
    {23, NAMED("Naked single"), BY(SINGLE, naked_single, naked_single), .outdone_at = 23},
    {25, NAMED("Direct hidden triple"), BY(SUBSET, direct_subset, hidden_subset), .size = 3,
     .outdone_at = 40},
    {26, NAMED("Pointing"), BY(INTERSECTION, pointing, intersection)},
    {28, NAMED("Claiming"), BY(INTERSECTION, claiming, intersection)},
    {30, NAMED("Naked pair"), BY(SUBSET, naked_subset, naked_subset), .size = 2},
    {32, NAMED("X-wing"), BY(FISH, fish, fish), .size = 2},
    {34, NAMED("Hidden pair"), BY(SUBSET, hidden_subset, hidden_subset), .size = 2},
    {36, NAMED("Naked triple"), BY(SUBSET, naked_subset, naked_subset), .size = 3},
    {38, NAMED("Swordfish"), BY(FISH, fish, fish), .size = 3},
    {40, NAMED("Hidden triple"), BY(SUBSET, hidden_subset, hidden_subset), .size = 3},
    {42, NAMED("XY-wing"), BY(WING, wing, wing), .size = 2},
    {44, NAMED("XYZ-wing"), BY(WING, wing, wing), .size = 3},
    {45, NAMED(FOUR_TYPES("Unique rectangle"), FOUR_TYPES("Unique loop")),
     BY(UNIQUENESS, unique_loop, unique_loop)},
    {50, NAMED("Naked quad"), BY(SUBSET, naked_subset, naked_subset), .size = 4},
    {52, NAMED("Jellyfish"), BY(FISH, fish, fish), .size = 4},
    {54, NAMED("Hidden quad"), BY(SUBSET, hidden_subset, hidden_subset), .size = 4},
    {56, NAMED(FOUR_TYPES("BUG")), BY(UNIQUENESS, bug, bug)},
    {62, NAMED("Aligned pair exclusion"), BY(EXCLUSION, exclusion, exclusion), .size = 2},
    {65,
     NAMED([X_CYCLE] = "X-cycle", [Y_CYCLE] = "Y-cycle", [MIXED_CYCLE] = "Alternating cycle",
           [X_CHAIN] = "X-chain", [MIXED_CHAIN] = "Alternating chain"),
     BY(CHAIN, simple_chain, chain)},
    {75, NAMED("Aligned triplet exclusion"), BY(EXCLUSION, exclusion, exclusion), .size = 3},
    {75, NAMED([CONTRADICTION] = "Nishio"), BY(FORCING, nishio, chain)},
    {80, NAMED([CELL_CHAIN] = "Cell forcing chain", [UNIT_CHAIN] = "Unit forcing chain"),
     BY(FORCING, static_chain, chain)},
    {85, FORCING("Dynamic", ""), BY(FORCING, dynamic_chain, chain)},
    {90, FORCING("Dynamic", " with patterns"), BY(FORCING, dynamic_chain, chain), .size = 1},
    {95, FORCING("Nested", ""), BY(FORCING, dynamic_chain, chain), .size = 2},
    {100, FORCING("Nested", ""), BY(FORCING, dynamic_chain, chain), .size = 3},
    {105, FORCING("Nested", ""), BY(FORCING, dynamic_chain, chain), .size = 4},
    {110, FORCING("Nested", ""), BY(FORCING, dynamic_chain, chain), .size = 5},
};

enum { TECHNIQUES = sizeof nonet_techniques / sizeof *nonet_techniques };
_Static_assert((int)TECHNIQUES <= (int)MAX_TECHNIQUES, "a climb has room for every technique");

const int nonet_technique_count = TECHNIQUES;

bool nonet_climb_start(ladder_climb *climb, const nonet_grid *grid, const nonet_candidates *marks) {
    climb->marked = (cell_set){0};
    for (int cell = 0; marks && cell < CELLS; cell++) {
        if (member_count(marks->cells[cell]) == 1) {
            climb->marked |= just(cell);
        }
    }
    return nonet_board_load(&climb->board, grid, marks);
}

bool nonet_climb_try(ladder_climb *climb, int row) {
    board_changes *changes = &climb->board.changes;
    if (changes->digits) {
        for (board_changes *unseen = climb->unseen; unseen < climb->unseen + TECHNIQUES; unseen++) {
            unseen->cells |= changes->cells;
            unseen->units |= changes->units;
            unseen->digits |= changes->digits;
        }
        *changes = (board_changes){0};
    }
    const ladder_row *technique = &nonet_techniques[row];
    found_step *found = &climb->found;
    found->technique = technique;
    found->variant = 0;
    found->rating = technique->rating;
    found->placed = NONE;
    found->removal_count = 0;
    technique_input search = {.board = &climb->board,
                              .unseen = &climb->unseen[row],
                              .size = technique->size,
                              .marked = climb->marked,
                              .effort = &climb->effort};
    if (technique->find(&search, found)) {
        return true;
    }
    bool finished = climb->effort.status == NONET_OK;
    climb->unseen[row] = finished ? (board_changes){0} : everything_changed();
    return false;
}

nonet_status nonet_climb_next(ladder_climb *climb, bool for_hint) {
    for (int row = 0; row < TECHNIQUES; row++) {
        const ladder_row *technique = &nonet_techniques[row];
        if (technique->rating >= FIRST_CHAIN_RATING && stop_requested(climb->effort.stop)) {
            return NONET_STOPPED;
        }
        if ((for_hint || !technique->hints_only) && nonet_climb_try(climb, row)) {
            return NONET_OK;
        }
        if (climb->effort.status != NONET_OK) {
            return climb->effort.status;
        }
    }
    return NONET_LIMIT;
}

void nonet_apply(logic_board *board, const found_step *deduction) {
    for (int i = 0; i < deduction->removal_count; i++) {
        board_remove(board, cell_of(deduction->removals[i]), digit_of(deduction->removals[i]));
    }
    if (deduction->placed != NONE) {
        nonet_board_place(board, cell_of(deduction->placed), digit_of(deduction->placed));
    }
}
