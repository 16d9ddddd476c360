/* Pointing by a rule: wherever a unit puts a digit, or whatever a cell holds, that rules out some
 * other candidate. */
#include "logic/clues/clue.h"

#include "logic/aic/argument.h"

enum { MOST_PLACES = 6 };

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
    if (cell_of(place) == cell_of(loser)) {
        return;
    }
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
    int stem = 0;
    load_pattern(step, &stem, sizeof stem);
    if (is_cell_constraint(stem)) {
        int cell = constraint_cell(stem);
        nonet_say(&builder->look, "See what each candidate of %c rules out.", cell);
        nonet_set_targets(builder, just(cell), 0, 0);
        nonet_write_reason(builder, "%c can only be %|D.", cell, board->candidates[cell]);
        nonet_show_cells(builder, just(cell), ANY_DIGIT, NONET_ROLE_PATTERN);
        nonet_need_constraint(builder, stem);
    } else {
        int unit = constraint_unit(stem);
        int digit = constraint_digit(stem);
        cell_set places = board_cells(board, unit, board->spots[digit][unit]);
        nonet_say(&builder->look, "See where %i can go in %u, and what each place rules out.",
                  digit, unit);
        nonet_set_targets(builder, (cell_set){0}, unit_bit(unit), 1u << digit);
        nonet_write_reason(builder, "In %u, %i can only go in %|C.", unit, digit, &places);
        nonet_show_units(builder, unit_bit(unit), NONET_ROLE_PATTERN);
        nonet_show_cells(builder, places, 1u << digit, NONET_ROLE_PATTERN);
        nonet_show_crosshatch(builder, unit, digit, places);
    }
    nonet_say(&builder->text, " Each of those rules that out");
    for (unsigned offsets = board->constraints[stem]; offsets;) {
        int place = constraint_candidate(board, stem, take_first(&offsets));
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
}

/* What a candidate rules out in each cell. */
static void find_losses(const logic_board *board, int candidate, stored_set *losses) {
    int cell = cell_of(candidate);
    int digit = digit_of(candidate);
    for (int other = 0; other < board_cell_count(board); other++) {
        losses[other] = (unsigned)board_sees(board, cell, other) << digit;
    }
    losses[cell] = ~(1u << digit);
    int count = 0;
    const rule_link *links = board_rule_links(board, cell, &count);
    for (int i = 0; i < count; i++) {
        losses[links[i].cell] |= links[i].excluded[digit];
    }
}

static void try_stem(step_search *search, int stem, int rating) {
    const logic_board *board = search->board;
    unsigned offsets = board->constraints[stem];
    stored_set shared[MAX_CELLS];
    memcpy(shared, board->candidates, board_cell_count(board) * sizeof *shared);
    stored_set any = 1;
    for (unsigned left = offsets; left && any;) {
        stored_set losses[MAX_CELLS];
        find_losses(board, constraint_candidate(board, stem, take_first(&left)), losses);
        any = 0;
        for (int cell = 0; cell < board_cell_count(board); cell++) {
            any |= shared[cell] &= losses[cell];
        }
    }
    /* Within a second unit it is plain pointing. */
    int other = any && !is_cell_constraint(stem)
                    ? board_other_unit(board, constraint_unit(stem), offsets)
                    : NONE;
    for (int offset = 0; other != NONE && offset < board_size(board); offset++) {
        shared[board_cell(board, other, offset)] &= ~(1u << constraint_digit(stem));
    }
    found_step *step = begin_step(search, member_count(offsets));
    step->rating = rating;
    for (int cell = 0; any && cell < board_cell_count(board); cell++) {
        if (shared[cell]) {
            remove_from(board, just(cell), shared[cell], step);
        }
    }
    store_pattern(step, describe, &stem, sizeof stem);
    offer_step(search);
}

static void list_units(step_search *search, int most_places, int rating) {
    const logic_board *board = search->board;
    for (int unit = 0; unit < board_unit_count(board) && search_goes_on(search, 4); unit++) {
        for (int digit = 0; digit < board_size(board); digit++) {
            unsigned spots = board->spots[digit][unit];
            if (rest_of(spots) && member_count(spots) <= most_places) {
                try_stem(search, unit_constraint(unit, digit), rating);
            }
        }
    }
}

void nonet_list_peer_pointing(step_search *search) {
    if (rule_count(search->board->shape->clues->sudoku)) {
        list_units(search, MOST_PLACES, search->technique->rating);
    }
}

void nonet_list_far_pointing(step_search *search) {
    const logic_board *board = search->board;
    list_units(search, 9, FAR_POINTING_RATING);
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (rest_of(board->candidates[cell])) {
            try_stem(search, cell_constraint(cell), FAR_POINTING_RATING);
        }
    }
}
