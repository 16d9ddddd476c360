#include "support/variants.h"

#include "rules/units.h"

nonet_status try_rule_at(nonet_sudoku *sudoku, rule draft, const char *cells, nonet_buffer *why) {
    uint16_t listed[MAX_CELLS];
    for (draft.cell_count = 0; *cells; cells += strspn(cells, " ")) {
        span name = {cells, cells + strcspn(cells, " ")};
        listed[draft.cell_count++] = nonet_cell_named(sudoku->size, name);
        cells = name.end;
    }
    return nonet_add_rule(sudoku, draft, listed, why);
}

void add_rule_at(nonet_sudoku *sudoku, rule draft, const char *cells) {
    assert_int_equal(try_rule_at(sudoku, draft, cells, NULL), NONET_OK);
}

static bool fill_at_random(uint64_t *seed, const nonet_sudoku *sudoku, uint8_t *grid, int cell) {
    int first = random_below(seed, sudoku->size);
    for (int i = 0; i < sudoku->size && cell < sudoku->cell_count; i++) {
        grid[cell] = (first + i) % sudoku->size + 1;
        if (!nonet_find_breach(sudoku, grid, cell, NULL) &&
            fill_at_random(seed, sudoku, grid, cell + 1)) {
            return true;
        }
        grid[cell] = 0;
    }
    return cell == sudoku->cell_count;
}

/* Turns boxes into regions, by swapping cells with equal digits between them. */
static void make_jigsaw(uint64_t *seed, nonet_sudoku *sudoku, const uint8_t *solution) {
    int size = sudoku->size;
    uint16_t regions[MAX_SIZE][MAX_SIZE];
    for (int i = 0; i < sudoku->cell_count; i++) {
        int cell = plain_unit_cell(sudoku, 2 * size + i / size, i % size);
        regions[i / size][solution[cell] - 1] = cell;
    }
    for (int swaps = 0; swaps < size; swaps++) {
        int digit = random_below(seed, size);
        uint16_t *one = &regions[random_below(seed, size)][digit];
        uint16_t *other = &regions[random_below(seed, size)][digit];
        uint16_t cell = *one;
        *one = *other;
        *other = cell;
    }
    sudoku->box_height = sudoku->box_width = 0;
    for (int i = 0; i < size; i++) {
        assert_int_equal(
            nonet_add_rule(sudoku, (rule){RULE_REGION, .cell_count = size}, regions[i], NULL),
            NONET_OK);
    }
}

void random_plain_puzzle(uint64_t *seed, int size, bool is_jigsaw, int gaps, nonet_sudoku *sudoku,
                         uint8_t *solution) {
    int height = size == 9 ? 3 : 2;
    nonet_clear_sudoku(sudoku, size, height, size / height);
    memset(solution, 0, sudoku->cell_count);
    assert_true(fill_at_random(seed, sudoku, solution, 0));
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        sudoku->givens[cell] = random_below(seed, sudoku->cell_count) < gaps ? 0 : solution[cell];
    }
    if (is_jigsaw) {
        make_jigsaw(seed, sudoku, solution);
    }
}

/* They need not fit the shape: nonet_add_rule tells. */
static int random_cells(uint64_t *seed, cells_shape shape, int size, uint16_t *cells) {
    int row = random_below(seed, size);
    int column = random_below(seed, size);
    int down = random_below(seed, 3) - 1;
    int right = random_below(seed, 3) - 1;
    bool is_whole = shape == SHAPE_WHOLE_LINE || shape == SHAPE_DIAGONAL || shape == SHAPE_REGION;
    int most = shape == SHAPE_NONE     ? 0
               : is_whole              ? size
               : shape == SHAPE_PAIR   ? 2
               : shape == SHAPE_SQUARE ? 4
                                       : 1 + random_below(seed, 6);
    int count = 0;
    while (count < most && row >= 0 && row < size && column >= 0 && column < size) {
        cells[count++] = row * size + column;
        if (shape == SHAPE_SET || shape == SHAPE_LINE || shape == SHAPE_SQUARE) {
            down = random_below(seed, 3) - 1;
            right = random_below(seed, 3) - 1;
        }
        row += down;
        column += right;
    }
    return count;
}

bool add_random_rule(uint64_t *seed, rule_type type, const uint8_t *solution,
                     nonet_sudoku *sudoku) {
    int size = sudoku->size;
    size_t rules_before = sudoku->rules.size;
    size_t cells_before = sudoku->rule_cells.size;
    for (int tries = 0; tries < 3000; tries++) {
        uint16_t cells[MAX_SIZE];
        rule draft = {type,
                      .cell_count = random_cells(seed, nonet_rule_facts(type)->shape, size, cells)};
        bool is_small = type == RULE_WHISPER || type == RULE_SKYSCRAPER;
        draft.number =
            random_below(seed, is_small ? size + 1 : draft.cell_count * (size + 2) / 2 + 2) - 1;
        draft.circle_count = 1 + (random_below(seed, 4) == 0);
        draft.marks = random_below(seed, 1 << MARK_TYPES);
        for (int i = random_below(seed, 4); i >= 0; i--) {
            draft.digits[i] = 1 + random_below(seed, size);
        }
        if (nonet_add_rule(sudoku, draft, cells, NULL) != NONET_OK) {
            continue;
        }
        if (!solution || nonet_is_solution(sudoku, solution)) {
            return true;
        }
        sudoku->rules.size = rules_before;
        sudoku->rule_cells.size = cells_before;
        if (draft.cell_count == 0 && tries > 20) {
            break;
        }
    }
    return false;
}

static uint64_t count_from(const nonet_sudoku *sudoku, const uint8_t *region_of, uint8_t *grid,
                           int cell) {
    int size = sudoku->size;
    if (cell == sudoku->cell_count) {
        return nonet_is_solution(sudoku, grid);
    }
    if (grid[cell]) {
        return count_from(sudoku, region_of, grid, cell + 1);
    }
    digit_set seen = 0;
    for (int other = 0; other < sudoku->cell_count; other++) {
        bool is_seen = other / size == cell / size || other % size == cell % size ||
                       region_of[other] == region_of[cell];
        seen |= is_seen ? digit_bit(grid[other]) : 0;
    }
    uint64_t count = 0;
    for (int digit = 1; digit <= size; digit++) {
        grid[cell] = digit;
        count += seen & digit_bit(digit) ? 0 : count_from(sudoku, region_of, grid, cell + 1);
    }
    grid[cell] = 0;
    return count;
}

uint64_t plain_count(const nonet_sudoku *sudoku) {
    uint8_t grid[MAX_CELLS];
    uint8_t region_of[MAX_CELLS];
    nonet_find_regions(sudoku, region_of);
    memcpy(grid, sudoku->givens, sudoku->cell_count);
    return count_from(sudoku, region_of, grid, 0);
}
