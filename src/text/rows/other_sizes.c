#include "text/rows/other_sizes.h"

#include "rules/symbols.h"

/* Where a grid's cells are in its rows. */
typedef struct frame {
    int size; /* 0 if there is no grid */
    int left; /* the columns before it: a margin, or the numbers of the rows */
} frame;

/* Whether symbols that lie `stride` bytes apart count up from 0 or from 1. */
static bool is_counting(const char *symbols, size_t stride, int count) {
    for (int i = 0; i < count; i++) {
        if (base36(symbols[i * stride]) != (*symbols == '1') + i) {
            return false;
        }
    }
    return true;
}

/* Rows with labels, or among blank ones, may be a 9x9 in a larger sheet, which has no digit past 9
 * among its cells. */
static bool has_large_digits(const row *rows, frame grid) {
    bool may_be_labelled = grid.size <= 11;
    int large_digits = 0;
    for (const row *cells = rows + 1; cells < rows + grid.size; cells++) {
        for (int i = may_be_labelled; i < grid.size - (grid.size == 11); i++) {
            char symbol = cells->symbols[grid.left + i];
            large_digits += is_letter(symbol) && !is_blank(symbol);
        }
    }
    return large_digits > 1;
}

static bool is_margin(const row *rows, int height, int first_column, int width) {
    for (int i = 0; i < height * width; i++) {
        if (rows[i / width].cells[first_column + i % width] != CELL_EMPTY) {
            return false;
        }
    }
    return true;
}

static bool fits(const row *rows, int count, frame grid) {
    if (grid.size < MIN_SIZE || grid.size > MAX_SIZE || grid.size == 9 || grid.size > count) {
        return false;
    }
    for (const row *cells = rows; cells < rows + grid.size; cells++) {
        if (cells->width != rows->width) {
            return false;
        }
    }
    return grid.size < 9 || has_large_digits(rows, grid);
}

/* A sheet that starts at B2 has an empty row and column, and no digit as high as its width. */
static bool is_padded(const row *rows, frame grid) {
    for (int i = 0; i < grid.size; i++) {
        if (memchr(rows[i].symbols + grid.left, symbol_of(grid.size), grid.size)) {
            return false;
        }
    }
    return grid.size > MIN_SIZE && rows->blanks == BY_NOTHING && rows->digits + rows->words == 0 &&
           is_margin(rows, grid.size, grid.left, 1);
}

/* The first row numbers the columns, or is the margin of an 8x8 that could be taken for a 9x9. */
static frame find_headed_frame(const row *rows, int count) {
    int left = rows->cells[0] == CELL_EMPTY;
    frame grid = {rows->width - left, left};
    if (rows[1].width != rows->width || !fits(rows + 1, count - 1, grid)) {
        return (frame){0};
    }
    bool is_numbered = is_counting(rows->symbols + left, 1, grid.size) &&
                       (!left || is_counting(rows[1].symbols, sizeof *rows, grid.size));
    return is_numbered || (rows->width == 9 && is_padded(rows, (frame){9, 0})) ? grid : (frame){0};
}

/* Rows that are too wide for their number may have margins. With nine fields, they
 * are a 9x9 that lacks a row. */
static frame find_narrow_frame(const row *rows, int count) {
    int height = 2;
    while (height < count && rows[height].width == rows->width && rows[height].gap <= rows[1].gap) {
        height++;
    }
    int margin = rows->width == 9 ? 0 : rows->width - height;
    frame grid = {0};
    int choices = 0;
    for (int left = 0; margin > 0 && left <= margin; left++) {
        if (is_margin(rows, height, 0, left) &&
            is_margin(rows, height, left + height, margin - left)) {
            grid = (frame){height, left};
            choices++;
        }
    }
    /* A sheet is saved up to its last column in use. */
    bool ends_rows = grid.left == margin && choices <= margin;
    return choices == 1 || ends_rows ? grid : (frame){0};
}

static frame find_frame(const row *rows, int count, bool has_heading) {
    if (count < MIN_SIZE + has_heading) {
        return (frame){0};
    }
    if (has_heading) {
        return find_headed_frame(rows, count);
    }
    frame grid = find_narrow_frame(rows, count);
    grid = fits(rows, count, grid) ? grid : (frame){rows->width, 0};
    return fits(rows, count, grid) && !is_padded(rows, grid) ? grid : (frame){0};
}

int nonet_other_height(const row *rows, int count, bool has_heading) {
    int size = find_frame(rows, count, has_heading).size;
    return size ? size + has_heading : 0;
}

/* The rows of a box as the grid is drawn, or 0. There are as many as it has stacks. */
static int drawn_box_height(const row *rows, int size) {
    int height = 2;
    while (height < size && rows[height].gap == rows[1].gap) {
        height++;
    }
    bool has_bands = height < size;
    bool has_stacks = true;
    for (int i = 1; i < size; i++) {
        has_bands = has_bands && rows[i].gap == rows[i % height ? 1 : height].gap;
        has_stacks &= rows[i].stacks == rows->stacks;
    }
    return has_stacks && rows->stacks > 1 && rows->stacks < size ? rows->stacks
           : has_bands                                           ? height
                                                                 : 0;
}

void nonet_read_other_rows(const row *rows, int height, bool has_heading, draft *out) {
    frame grid = find_frame(rows, height, has_heading);
    char cells[MAX_CELLS];
    char *end = cells;
    rows += has_heading;
    for (int i = 0; i < grid.size; i++, end += grid.size) {
        memcpy(end, rows[i].symbols + grid.left, grid.size);
    }
    nonet_read_other_size((span){cells, end}, out);
    nonet_set_box_height(out, drawn_box_height(rows, grid.size));
}

/* Takes the square at this corner for the grid, if it has all the givens and is a proper puzzle. */
static bool take_square(const nonet_sudoku *whole, int givens, int corner, int size, draft *grid) {
    char cells[MAX_CELLS];
    for (int i = 0; i < size * size; i++) {
        int digit = whole->givens[corner + i / size * whole->size + i % size];
        cells[i] = digit ? symbol_of(digit) : '.';
        givens -= digit > 0;
    }
    if (givens > 0) {
        return false;
    }
    draft smaller = {.line = grid->line};
    nonet_read_other_size((span){cells, cells + (size_t)size * size}, &smaller);
    bool is_taken = !nonet_is_improper(&smaller) && nonet_is_improper(grid);
    nonet_free_fields(is_taken ? &grid->carried : &smaller.carried);
    *grid = is_taken ? smaller : *grid;
    return is_taken;
}

static bool is_empty_row(const row *cells) {
    return cells->digits + cells->words == 0 && cells->blanks == BY_NOTHING;
}

void nonet_find_smaller_grids(const row *rows, int height, draft *grid) {
    bool has_margin = is_empty_row(rows) || is_empty_row(rows + height - 1);
    bool may_be_four = grid->other_size == 8 || (height == 9 && is_empty_row(rows + 4));
    nonet_sudoku whole;
    whole.rules = whole.rule_cells = (nonet_buffer){0};
    if (!(has_margin || may_be_four) || !is_readable(grid) || grid->has_marks ||
        !nonet_get_whole(grid, &whole)) {
        return;
    }
    int highest = MIN_SIZE;
    int givens = 0;
    for (int cell = 0; cell < whole.cell_count; cell++) {
        highest = whole.givens[cell] > highest ? whole.givens[cell] : highest;
        givens += whole.givens[cell] > 0;
    }
    /* A proper puzzle lacks at most one digit, and a sheet is saved up to its last cell in use. */
    for (int size = highest; has_margin && size <= highest + 1 && size < whole.size; size++) {
        for (int places = whole.size - size + 1, i = places * places - 1; i >= 0; i--) {
            if (take_square(&whole, givens, i / places * whole.size + i % places, size, grid)) {
                return;
            }
        }
    }
    if (may_be_four && highest == 4 && givens >= 4 * 4) {
        nonet_fault(grid, "these seem to be 4x4 grids side by side; put each below the last");
    }
}

bool nonet_is_small_puzzle(const row *cells) {
    int size = cells->width <= MAX_SYMBOLS ? nonet_size_for(cells->width) : 0;
    bool is_small = size > 0 && (cells->digits > 0 || cells->blanks == BY_SYMBOL) &&
                    !(cells->blanks & BY_NOTHING);
    for (int i = 0; is_small && i < cells->width; i++) {
        is_small = is_cell(cells->symbols[i]) && digit_in(cells->symbols[i]) <= size;
    }
    return is_small;
}
