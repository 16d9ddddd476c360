/* Pointing by a rule: wherever a unit puts a digit, that rules out some other candidate. */
#include "logic/clues/clue.h"

#include "logic/aic/argument.h"

enum { MOST_PLACES = 6 };

typedef struct pointing_pattern {
    int unit, digit;
} pointing_pattern;

/* The rule that makes peers of two cells that share no unit, or NONE. */
static int rule_parting(const logic_board *board, int cell, int other) {
    const nonet_sudoku *sudoku = board->shape->clues->sudoku;
    int rows = cell / sudoku->size - other / sudoku->size;
    int columns = cell % sudoku->size - other % sudoku->size;
    int distance = rows * rows + columns * columns;
    for (size_t index = 0; index < rule_count(sudoku); index++) {
        const rule *which = rule_at(sudoku, index);
        cell_set cells = cell_set_of(cells_of_rule(sudoku, which), which->cell_count);
        if ((which->type == RULE_ANTI_KNIGHT && distance == 5) ||
            (which->type == RULE_ANTI_KING && distance == 2) ||
            (nonet_rule_facts(which->type)->no_repeats && has_cell(cells, cell) &&
             has_cell(cells, other))) {
            return (int)index;
        }
    }
    return NONE;
}

static void cite_reason(step_builder *builder, int place, int loser) {
    const logic_board *board = builder->board;
    const rule_link *link = rule_between(board, place, loser);
    if (digit_of(place) == digit_of(loser) && board_sees(board, cell_of(place), cell_of(loser))) {
        int index = shared_units(board, cell_of(place), cell_of(loser))
                        ? NONE
                        : rule_parting(board, cell_of(place), cell_of(loser));
        if (index != NONE) {
            nonet_show_rule(builder, index);
        }
    } else if (link) {
        nonet_cite_clue(builder, link->clue);
    }
}

static void describe(step_builder *builder, const found_step *step) {
    const logic_board *board = builder->board;
    const nonet_sudoku *sudoku = board->shape->clues->sudoku;
    pointing_pattern pattern;
    load_pattern(step, &pattern, sizeof pattern);
    cell_set places = board_cells(board, pattern.unit, board->spots[pattern.digit][pattern.unit]);
    nonet_say(&builder->look, "See where %i can go in %u, and what each place rules out.",
              pattern.digit, pattern.unit);
    nonet_set_targets(builder, (cell_set){0}, unit_bit(pattern.unit), 1u << pattern.digit);
    nonet_write_reason(builder, "In %u, %i can only go in %|C. Each of those rules that out",
                       pattern.unit, pattern.digit, &places);
    for (cell_set left = places; any_cell(left);) {
        int place = candidate_of(take_cell(&left), pattern.digit);
        for (int i = 0; i < step->removal_count; i++) {
            cite_reason(builder, place, step->removals[i]);
        }
    }
    const uint16_t *rules = buffer_items(&builder->rules);
    size_t count = builder->rules.size / sizeof *rules;
    for (size_t i = 0; i < count; i++) {
        nonet_say(&builder->text, "%s", i ? separator(i, count, " and ") : ", given ");
        nonet_name_rule(&builder->text.bytes, sudoku, rule_at(sudoku, rules[i]));
    }
    nonet_say(&builder->text, ".");
    nonet_show_units(builder, unit_bit(pattern.unit), NONET_ROLE_PATTERN);
    nonet_show_cells(builder, places, 1u << pattern.digit, NONET_ROLE_PATTERN);
    nonet_show_crosshatch(builder, pattern.unit, pattern.digit, places);
}

static void try_places(step_search *search, pointing_pattern pattern, unsigned spots) {
    const logic_board *board = search->board;
    unsigned digits = 1u << pattern.digit;
    for (unsigned left = spots; left;) {
        int count = 0;
        const rule_link *links =
            board_rule_links(board, board_cell(board, pattern.unit, take_first(&left)), &count);
        for (int i = 0; i < count; i++) {
            digits |= links[i].excluded[pattern.digit];
        }
    }
    found_step *step = begin_step(search, member_count(spots));
    while (digits) {
        int digit = take_first(&digits);
        cell_set losers = ~(cell_set){0};
        for (unsigned left = spots; left && any_cell(losers);) {
            losers &= ruled_out_by(
                board, cell_node(board_cell(board, pattern.unit, take_first(&left)), pattern.digit),
                digit);
        }
        int other = digit == pattern.digit ? board_other_unit(board, pattern.unit, spots) : NONE;
        remove_from(board, other == NONE ? losers : losers & ~board_unit(board, other), 1u << digit,
                    step);
    }
    store_pattern(step, describe, &pattern, sizeof pattern);
    offer_step(search);
}

void nonet_list_peer_pointing(step_search *search) {
    const logic_board *board = search->board;
    for (int unit = 0; unit < board_unit_count(board) && rule_count(board->shape->clues->sudoku) &&
                       search_goes_on(search, 4);
         unit++) {
        for (int digit = 0; digit < board_size(board); digit++) {
            unsigned spots = board->spots[digit][unit];
            if (rest_of(spots) && member_count(spots) <= MOST_PLACES) {
                try_places(search, (pointing_pattern){unit, digit}, spots);
            }
        }
    }
}
