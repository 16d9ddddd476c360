/* A clue is a rule, or a piece of a long one, or a sum that follows from several: some cells, and a
 * test of their digits in order. All that this folder deduces comes from the ways to fill them. */
#ifndef NONET_LOGIC_CLUES_CLUE_H
#define NONET_LOGIC_CLUES_CLUE_H

#define NONET_GENERAL_BOARD
#include "logic/steps/builder.h"
#include "logic/steps/search.h"

/* A rule that cannot be cut into pieces of this size is left to the search. */
enum { MOST_CLUE_CELLS = 32 };

/* The type of a sum that the rule of 45 gives. */
enum { DERIVED_SUM = RULE_TYPES };

typedef struct clue {
    int type;   /* a rule_type, or DERIVED_SUM */
    int rule;   /* its index in the puzzle, or NONE */
    int number; /* the rule's; a sum's total; the marks that a negative rule forbids here */
    bool is_sum;
    int count;
    uint16_t cells[MOST_CLUE_CELLS];  /* a cell may come twice */
    int16_t weights[MOST_CLUE_CELLS]; /* of a sum */

    /* Of a derived sum: it is these units, less the clues that `sources` lists from there on. */
    uint8_t units[MAX_SIZE];
    int unit_count, first_source, source_count;
} clue;

typedef struct clue_set {
    const nonet_sudoku *sudoku;
    nonet_buffer clues, sources; /* the derived sums come last */
    int rule_clues;              /* how many are not derived */
    bool has_sums;               /* they have been derived */
    link_table pair_links;       /* from the clues of two cells */
    link_table all_links;        /* from every small clue, in some position */
    struct fill_memory *memory;
    char name[80]; /* the latest that was asked for */
} clue_set;

static inline int clue_count(const clue_set *set) {
    return (int)(set->clues.size / sizeof(clue));
}

static inline const clue *clue_at(const logic_board *board, int index) {
    return (const clue *)buffer_items(&board->shape->clues->clues) + index;
}

static inline int open_cells(const logic_board *board, const clue *which) {
    int open = 0;
    for (int i = 0; i < which->count; i++) {
        open += !board->grid.cells[which->cells[i]];
    }
    return open;
}

static inline int highest_digit(unsigned digits) {
    return 32 - __builtin_clz(digits);
}

typedef struct sum_range {
    int least, most;
} sum_range;

/* What a cell with these digits can add to a sum. */
static inline sum_range range_of_term(int weight, unsigned digits) {
    int low = weight * lowest_digit(digits);
    int high = weight * highest_digit(digits);
    return low < high ? (sum_range){low, high} : (sum_range){high, low};
}

static inline cell_set cell_set_of(const uint16_t *cells, int count) {
    cell_set set = {0};
    for (int i = 0; i < count; i++) {
        add_cell(&set, cells[i]);
    }
    return set;
}

/* Each returns false when memory runs out. Zero is ready for the first. */
bool nonet_gather_clues(clue_set *set, const nonet_sudoku *sudoku);
bool nonet_derive_45s(const logic_board *board);
void nonet_release_clues(clue_set *set);

/* Fills a table from the clues of two cells, whatever the position; or from all the small ones. */
bool nonet_link_clues(link_table *table, const logic_board *board, bool pairs_only);

/* The test of a clue: its state, which starts at 0, after `digit` (from 1) in cell `index`. */
enum { BROKEN = INT32_MIN };
int32_t nonet_advance_clue(const clue_set *set, const clue *which, int32_t state, int index,
                           int digit);

/* ---- The ways to fill clues ---------------------------------------------------------------- */

enum { MOST_PARTS = 8, MOST_SCOPE = 40, MOST_GROUPS = 16 };

/* Clues that are filled at once, and with them the rest of a unit. */
typedef struct clue_scope {
    int part_count;
    uint16_t parts[MOST_PARTS];
    int unit; /* or NONE */
} clue_scope;

static inline clue_scope scope_of(int index) {
    return (clue_scope){1, {index}, NONE};
}

typedef struct narrowing {
    bool is_possible;
    bool is_exact; /* otherwise there were too many ways to try, and it may keep too much */
    int work;      /* the nodes that it took, when it was first found */
    int count;
    uint16_t cells[MOST_SCOPE];
    stored_set kept[MOST_SCOPE]; /* the digits that the cell has in some way to fill them all */

    /* Each group is the open cells that some cell outside sees, as bits of `cells`. With any
     * groups, `kept` is not complete. */
    int group_count;
    uint64_t groups[MOST_GROUPS];
    stored_set required[MOST_GROUPS]; /* the digits that every way has within the group */
} narrowing;

/* Each cell's candidates, or the digit that fills it. */
static inline void gather_domains(const logic_board *board, stored_set *domains) {
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        domains[cell] = board_digits_in(board, cell);
    }
}

/* Tries the ways to fill a scope from `domains`, with no digit twice among peers. The result lasts
 * until the next call. */
const narrowing *nonet_narrow(const logic_board *board, const stored_set *domains,
                              const clue_scope *scope, bool with_groups);

bool nonet_reset_fill_memory(clue_set *set);

/* ---- Steps --------------------------------------------------------------------------------- */

/* It removes what the scope's cells cannot hold or, given a group, what those that see it cannot.
 */
typedef struct clue_pattern {
    clue_scope scope;
    uint64_t group;
} clue_pattern;

step_describer nonet_describe_clue_step;

static inline bool is_clue_step(const found_step *step) {
    return step->describe == nonet_describe_clue_step;
}

static inline bool is_around_clue(const found_step *step) {
    clue_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    return pattern.group != 0;
}

/* Finds such a step's removals afresh on a board with the same digits, and gives its cells. */
cell_set nonet_conclude_clue_step(found_step *step, const logic_board *board);

step_lister nonet_list_cage_combinations, nonet_list_rules, nonet_list_required_digits;
step_lister nonet_list_small_sums, nonet_list_middling_sums, nonet_list_large_sums;
step_lister nonet_list_rules_in_units, nonet_list_whole_units, nonet_list_rules_together;
step_lister nonet_list_leftovers, nonet_list_peer_pointing;

/* Harder forms: all the pieces of a line at once, and pointing by the links of every clue. */
step_lister nonet_list_whole_lines, nonet_list_far_pointing;
enum { FAR_POINTING_RATING = 60 };

/* Offers the shortest supposition that it finds against a candidate that is not the solution's. */
void nonet_list_suppositions(step_search *search, const board_grid *solution, step_visitor *visit,
                             void *context);

#endif
