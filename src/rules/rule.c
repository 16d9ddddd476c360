/* Adding rules to a puzzle, and refusing those that make no sense. */
#include "rules/rule.h"

#include <stdlib.h>

/* Appends the cause, and returns false. */
static bool refuse(nonet_buffer *why, const char *format, ...) {
    if (why) {
        va_list values;
        va_start(values, format);
        nonet_format_list(why, format, values);
        va_end(values);
    }
    return false;
}

/* Whether each cell is a step down and a step right from the one before; a step is -1, 0 or 1. */
static bool is_straight(int size, const uint16_t *cells, int count, bool slants) {
    int down = count > 1 ? cells[1] / size - cells[0] / size : 1;
    int right = count > 1 ? cells[1] % size - cells[0] % size : slants;
    bool straight = abs(down) <= 1 && abs(right) <= 1 && abs(down) + abs(right) == 1 + slants;
    for (int i = 2; i < count; i++) {
        straight &= cells[i] / size - cells[i - 1] / size == down &&
                    cells[i] % size - cells[i - 1] % size == right;
    }
    return straight;
}

/* These two take cells that are all different, in any order. */
static bool is_diagonal(int size, const uint16_t *cells, int count) {
    int falling = 0;
    int rising = 0;
    for (int i = 0; i < count; i++) {
        falling += cells[i] / size == cells[i] % size;
        rising += cells[i] / size + cells[i] % size == size - 1;
    }
    return count == size && (falling == size || rising == size);
}

static bool is_square(int size, const uint16_t *cells, int count) {
    bool touches = count == 4;
    for (int i = 0; touches && i < 16; i++) {
        int a = cells[i / 4];
        int b = cells[i % 4];
        touches = abs(a / size - b / size) <= 1 && abs(a % size - b % size) <= 1;
    }
    return touches;
}

/* NULL, or what the shape takes that the cells are not. */
static const char *misfit_of(cells_shape shape, int size, const uint16_t *cells, int count) {
    switch (shape) {
    case SHAPE_NONE:
        return count == 0 ? NULL : "no cells";
    case SHAPE_SET:
        return count > 0 ? NULL : "at least one cell";
    case SHAPE_REGION:
        return count == size ? NULL : "as many cells as a row";
    case SHAPE_DIAGONAL:
        return is_diagonal(size, cells, count) ? NULL : "the cells from one corner to the opposite";
    case SHAPE_PAIR:
        return count == 2 && is_straight(size, cells, 2, false) ? NULL
                                                                : "two cells that share an edge";
    case SHAPE_SQUARE:
        return is_square(size, cells, count) ? NULL : "the four cells round a corner";
    case SHAPE_LINE:
        return count > 1 ? NULL : "at least two cells";
    case SHAPE_SLANT:
        return count > 0 && is_straight(size, cells, count, true)
                   ? NULL
                   : "cells in order along a diagonal";
    case SHAPE_WHOLE_LINE:
        return count == size && is_straight(size, cells, count, false)
                   ? NULL
                   : "a whole row or column, in order";
    }
    return NULL;
}

static bool cells_fit(const nonet_sudoku *sudoku, const rule *draft, const uint16_t *cells,
                      nonet_buffer *why) {
    const rule_facts *facts = nonet_rule_facts(draft->type);
    int size = sudoku->size;
    int count = draft->cell_count;
    bool is_named[MAX_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        if (cells[i] >= sudoku->cell_count) {
            return refuse(why, "a rule of type %s has a cell outside the grid", facts->name);
        }
        if (is_named[cells[i]] && (facts->shape != SHAPE_LINE || facts->no_repeats)) {
            return refuse(why, "the %s at %C names %C twice", facts->noun, size, cells[0], size,
                          cells[i]);
        }
        is_named[cells[i]] = true;
    }
    const char *misfit = misfit_of(facts->shape, size, cells, count);
    if (misfit && count > 0 && facts->shape != SHAPE_NONE) {
        return refuse(why, "the %s at %C takes %s, and has %d cell%s", facts->noun, size, cells[0],
                      misfit, count, count == 1 ? "" : "s");
    }
    if (misfit) {
        return refuse(why, "a rule of type %s takes %s", facts->name, misfit);
    }
    int most = facts->no_repeats ? size : MAX_CELLS;
    return count <= most || refuse(why, "the %s at %C has %d cells, and can have at most %d",
                                   facts->noun, size, cells[0], count, most);
}

/* The members that only some types have. */
static bool extras_fit(const nonet_sudoku *sudoku, const rule *draft, nonet_buffer *why) {
    switch (draft->type) {
    case RULE_ARROW:
        return (draft->circle_count >= 1 && draft->circle_count <= 3 &&
                draft->circle_count < draft->cell_count) ||
               refuse(why, "an arrow takes a circle of one to three cells, and a shaft");
    case RULE_QUAD:
        for (int i = 0; i < 4; i++) {
            if (!draft->digits[0] || draft->digits[i] > sudoku->size ||
                (i > 0 && draft->digits[i] && !draft->digits[i - 1])) {
                return refuse(why, "a quad takes one to four digits from 1 to %d", sudoku->size);
            }
        }
        return true;
    case RULE_NEGATIVE:
        return (draft->marks && draft->marks < 1 << MARK_TYPES) ||
               refuse(why, "a negative rule takes some of the marks white-dot, black-dot, x and v");
    case RULE_DISJOINT_GROUPS:
        return sudoku->box_height || refuse(why, "disjoint groups need a grid with boxes");
    case RULE_ENTROPIC:
        return sudoku->size == 9 || refuse(why, "an entropic line needs a 9x9 grid");
    default:
        return true;
    }
}

static bool number_fits(const rule *draft, nonet_buffer *why) {
    const rule_facts *facts = nonet_rule_facts(draft->type);
    bool may_lack = !facts->number_key || draft->type == RULE_CAGE;
    return (draft->number == NO_NUMBER
                ? may_lack
                : draft->number >= 0 && draft->number <= LARGEST_RULE_NUMBER) ||
           refuse(why, "a rule of type %s takes a whole number from 0 to %d as its %s", facts->name,
                  LARGEST_RULE_NUMBER, facts->number_key);
}

static bool has_room(const nonet_sudoku *sudoku, const rule *draft, nonet_buffer *why) {
    if (rule_count(sudoku) == MOST_RULES) {
        return refuse(why, "the puzzle has more than %d rules", MOST_RULES);
    }
    return sudoku->rule_cells.size / sizeof(uint16_t) + draft->cell_count <= MOST_RULE_CELLS ||
           refuse(why, "the puzzle's rules name more than %d cells in all", MOST_RULE_CELLS);
}

/* Whether it has a rule of this type and marks, with these cells in any order. */
static bool has_rule(const nonet_sudoku *sudoku, const rule *draft, const uint16_t *cells) {
    bool is_named[MAX_CELLS] = {0};
    for (int i = 0; i < draft->cell_count; i++) {
        is_named[cells[i]] = true;
    }
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *other = rule_at(sudoku, i);
        bool is_same = other->type == draft->type && other->marks == draft->marks &&
                       other->cell_count == draft->cell_count;
        for (int k = 0; is_same && k < other->cell_count; k++) {
            is_same = is_named[cells_of_rule(sudoku, other)[k]];
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

nonet_status nonet_add_rule(nonet_sudoku *sudoku, rule draft, const uint16_t *cells,
                            nonet_buffer *why) {
    /* What a type has no use for is cleared, so that equal rules have equal bytes. */
    rule added = {.type = draft.type,
                  .cell_count = draft.cell_count,
                  .first_cell = sudoku->rule_cells.size / sizeof *cells,
                  .number = nonet_rule_facts(draft.type)->number_key ? draft.number : NO_NUMBER,
                  .circle_count = draft.type == RULE_ARROW ? draft.circle_count : 0,
                  .marks = draft.type == RULE_NEGATIVE ? draft.marks : 0};
    if (draft.type == RULE_QUAD) {
        memcpy(added.digits, draft.digits, sizeof added.digits);
    }
    if (!extras_fit(sudoku, &added, why) || !cells_fit(sudoku, &added, cells, why) ||
        !number_fits(&added, why) || !has_room(sudoku, &added, why)) {
        return NONET_INVALID;
    }
    if (added.cell_count == 0 && has_rule(sudoku, &added, cells)) {
        return NONET_OK;
    }
    buffer_add(&sudoku->rule_cells, cells, added.cell_count * sizeof *cells);
    if (buffer_failed(&sudoku->rule_cells)) {
        return NONET_NO_MEMORY;
    }
    buffer_add(&sudoku->rules, &added, sizeof added);
    return buffer_status(&sudoku->rules);
}

bool nonet_rules_fit(const nonet_sudoku *sudoku, nonet_buffer *why) {
    bool is_covered[MAX_CELLS] = {0};
    int regions = 0;
    bool needs_borders = false;
    for (size_t i = 0; i < rule_count(sudoku); i++) {
        const rule *which = rule_at(sudoku, i);
        for (int k = 0; which->type == RULE_REGION && k < which->cell_count; k++) {
            int cell = cells_of_rule(sudoku, which)[k];
            if (is_covered[cell]) {
                return refuse(why, "the regions do not tile the grid: %C is in two", sudoku->size,
                              cell);
            }
            is_covered[cell] = true;
        }
        regions += which->type == RULE_REGION;
        needs_borders |= which->type == RULE_REGION_SUM;
    }
    for (int cell = 0; regions && cell < sudoku->cell_count; cell++) {
        if (!is_covered[cell]) {
            return refuse(why, "the regions do not tile the grid: %C is in none", sudoku->size,
                          cell);
        }
    }
    return !needs_borders || regions || sudoku->box_height ||
           refuse(why, "a region-sum line needs a grid with boxes or regions");
}

/* ---- Rules by name ------------------------------------------------------------------------- */

enum { DIAGONALS, WINDOKU, NAMED_VARIANTS = 6 };

/* The other four are the types from RULE_DISJOINT_GROUPS on. */
static rule_type type_of_variant(int index) {
    return RULE_DIAGONAL + index + (index > WINDOKU);
}

const char *nonet_variant_name(int index) {
    if (index >= NAMED_VARIANTS) {
        return NULL;
    }
    return index == WINDOKU ? "windoku" : nonet_rule_facts(type_of_variant(index))->name;
}

nonet_status nonet_add_variant(nonet_sudoku *sudoku, int index, nonet_buffer *why) {
    int size = sudoku->size;
    int side = 2; /* of a window; a line of cells parts each from the next, and from the edge */
    while (side * side < size) {
        side++;
    }
    if (index == WINDOKU && side * side != size) {
        refuse(why, "windoku needs a grid of size 4, 9, 16 or 25");
        return NONET_INVALID;
    }
    int count = index == DIAGONALS ? 2 : index == WINDOKU ? (side - 1) * (side - 1) : 1;
    const rule draft = {type_of_variant(index), .cell_count = index <= WINDOKU ? size : 0};
    nonet_status status = NONET_OK;
    for (int number = 0; number < count && status == NONET_OK; number++) {
        int top = 1 + number / (side - 1) * (side + 1);
        int left = 1 + number % (side - 1) * (side + 1);
        uint16_t cells[MAX_SIZE];
        for (int i = 0; i < draft.cell_count; i++) {
            cells[i] = index == WINDOKU ? (top + i / side) * size + left + i % side
                                        : i * size + (number ? size - 1 - i : i);
        }
        if (!has_rule(sudoku, &draft, cells)) {
            status = nonet_add_rule(sudoku, draft, cells, why);
        }
    }
    return status;
}

static bool same_bytes(const nonet_buffer *one, const nonet_buffer *other) {
    return one->size == other->size && (!one->size || !memcmp(one->bytes, other->bytes, one->size));
}

bool nonet_same_rules(const nonet_sudoku *one, const nonet_sudoku *other) {
    return one->size == other->size && one->box_height == other->box_height &&
           same_bytes(&one->rules, &other->rules) &&
           same_bytes(&one->rule_cells, &other->rule_cells);
}

/* Reads a letter and the number after it, and returns that less one; or -1. */
static int take_coordinate(span *name, char letter, int size) {
    if (name->at == name->end || (*name->at++ | ' ') != letter) {
        return -1;
    }
    int number = 0;
    while (name->at < name->end && *name->at >= '0' && *name->at <= '9' && number <= size) {
        number = number * 10 + *name->at++ - '0';
    }
    return number <= size ? number - 1 : -1;
}

int nonet_cell_named(int size, span name) {
    int row = take_coordinate(&name, 'r', size);
    int column = take_coordinate(&name, 'c', size);
    return row >= 0 && column >= 0 && name.at == name.end ? row * size + column : -1;
}
