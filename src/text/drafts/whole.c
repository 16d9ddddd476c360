#include "text/drafts/whole.h"

#include "rules/classic.h"
#include "rules/symbols.h"
#include "solve/general/general.h"

int nonet_size_for(int cells) {
    int size = MIN_SIZE;
    while (size < MAX_SIZE && size * size < cells) {
        size++;
    }
    return size * size == cells ? size : 0;
}

void nonet_start_sudoku(nonet_sudoku *sudoku, int size) {
    int height = usual_box_height(size);
    nonet_clear_sudoku(sudoku, size, height, height ? size / height : 0);
}

/* What to add to a character's value in base 36. */
static int shift_of(span cells, int size) {
    int highest = 0;
    for (const char *at = cells.at; at < cells.end; at++) {
        highest = !is_blank(*at) && base36(*at) > highest ? base36(*at) : highest;
    }
    if (size > 9 && count_where(cells, is_filled) == 0 && highest > size) {
        return -9;
    }
    return size > 9 && has_any(cells, "0") && has_any(cells, ".-*_?xX") && highest < size;
}

int nonet_read_symbols(span cells, nonet_sudoku *sudoku) {
    int size = nonet_size_for(length_of(cells));
    int shift = shift_of(cells, size);
    nonet_start_sudoku(sudoku, size);
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        char symbol = cells.at[cell];
        int digit = base36(symbol) < 0 ? 0 : base36(symbol) + shift;
        if (digit >= 1 && digit <= size) {
            sudoku->givens[cell] = digit;
        } else if (!is_blank(symbol)) {
            return cell;
        }
    }
    return -1;
}

bool nonet_read_digits(span text, const nonet_sudoku *sudoku, uint8_t *digits) {
    bool is_read = length_of(text) == sudoku->cell_count;
    for (int cell = 0; is_read && cell < sudoku->cell_count; cell++) {
        int digit = is_one_of(text.at[cell], ".-_") ? 0 : base36(text.at[cell]);
        is_read = digit >= 0 && digit <= sudoku->size;
        digits[cell] = is_read ? digit : 0;
    }
    return is_read;
}

bool nonet_read_mark_symbols(span text, nonet_sudoku *sudoku) {
    if (length_of(text) != sudoku->cell_count * sudoku->size) {
        return false;
    }
    digit_set *marks = nonet_use_marks(sudoku);
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        for (int digit = 1; digit <= sudoku->size; digit++, text.at++) {
            if (!is_blank(*text.at) && base36(*text.at) != digit) {
                return false;
            }
            marks[cell] &= is_blank(*text.at) ? ~digit_bit(digit) : ~0u;
        }
        marks[cell] &= sudoku->givens[cell] ? digit_bit(sudoku->givens[cell]) : ~0u;
        if (digit_count(marks[cell]) == 1) {
            sudoku->givens[cell] = lowest_digit(marks[cell]);
        }
    }
    return true;
}

void nonet_set_whole(draft *out, const nonet_sudoku *sudoku) {
    out->carried.sudoku.size = 0;
    nonet_pack_sudoku(&out->carried.sudoku, sudoku);
    out->givens = is_classic(sudoku) ? *classic_grid(sudoku->givens) : (nonet_grid){0};
    out->other_size = is_classic(sudoku) ? 0 : sudoku->size;
    out->has_rules = rule_count(sudoku) > 0;
    out->is_filled = !memchr(sudoku->givens, 0, sudoku->cell_count);
}

void nonet_read_other_size(span cells, draft *out) {
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    int odd = nonet_read_symbols(cells, &sudoku);
    if (odd >= 0) {
        nonet_fault(out, "%C holds what is no digit of a %dx%d puzzle; a 9x9 has 81 cells, not %d",
                    sudoku.size, odd, sudoku.size, sudoku.size, sudoku.cell_count);
    } else {
        nonet_set_whole(out, &sudoku);
    }
}

bool nonet_get_whole(const draft *item, nonet_sudoku *sudoku) {
    if (item->carried.sudoku.size == 0) {
        set_classic(sudoku, &item->givens);
    }
    return !buffer_failed(&item->carried.sudoku) &&
           (item->carried.sudoku.size == 0 ||
            nonet_unpack_sudoku(sudoku, item->carried.sudoku.bytes));
}

static bool count_down(void *polls) {
    return --*(int *)polls < 0;
}

nonet_status nonet_quick_verdict(const nonet_sudoku *sudoku) {
    int polls = 100;
    const nonet_stop stop = {count_down, &polls};
    general_solver *solver = nonet_general_create();
    nonet_status status = solver ? nonet_general_load(solver, sudoku, &stop) : NONET_NO_MEMORY;
    status = status == NONET_OK ? nonet_general_solve(solver, NULL, &stop, NULL, NULL) : status;
    nonet_general_free(solver);
    return status;
}

bool nonet_is_improper(const draft *item) {
    if (!item->other_size) {
        return nonet_solve(&item->givens, NULL) != NONET_UNIQUE;
    }
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    nonet_status verdict =
        nonet_get_whole(item, &sudoku) ? nonet_quick_verdict(&sudoku) : NONET_NO_MEMORY;
    nonet_release_sudoku(&sudoku);
    return verdict == NONET_MULTIPLE || verdict == NONET_UNSOLVABLE;
}

static nonet_grid rows_as_boxes(const nonet_grid *grid) {
    nonet_grid moved;
    for (int cell = 0; cell < CELLS; cell++) {
        moved.cells[unit_cell(FIRST_BOX + row_of(cell), column_of(cell))] = grid->cells[cell];
    }
    return moved;
}

void nonet_read_by_boxes(draft *item) {
    nonet_grid moved = rows_as_boxes(&item->givens);
    if (!is_readable(item) || nonet_has_clash(&moved)) {
        return;
    }
    bool is_improper = nonet_is_improper(item);
    if (is_improper && (item->other_size || item->has_marks || count_filled(&item->entries) > 0)) {
        nonet_fault(item, "only the givens of a 9x9 are read by boxes; write this by its rows");
    } else if (is_improper || nonet_solve(&moved, NULL) == NONET_UNIQUE) {
        item->givens = moved;
    }
}

bool nonet_seems_boxes(const draft *item) {
    if (!is_readable(item) || !nonet_has_clash(&item->givens)) {
        return false;
    }
    nonet_grid moved = rows_as_boxes(&item->givens);
    return nonet_solve(&moved, NULL) == NONET_UNIQUE;
}

void nonet_set_box_height(draft *item, int height) {
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    if (is_readable(item) && !item->has_rules && height > 1 && height < item->other_size &&
        item->other_size % height == 0 && nonet_get_whole(item, &sudoku)) {
        sudoku.box_height = height;
        sudoku.box_width = sudoku.size / height;
        nonet_set_whole(item, &sudoku);
    }
}

bool nonet_add_whole_state(draft *puzzle, const draft *state) {
    nonet_sudoku both[2];
    both[0].rules = both[0].rule_cells = both[1].rules = both[1].rule_cells = (nonet_buffer){0};
    bool has_memory = nonet_get_whole(puzzle, &both[0]) && nonet_get_whole(state, &both[1]);
    bool fits = has_memory && both[0].size == both[1].size;
    for (int cell = 0; fits && cell < both[0].cell_count; cell++) {
        if (both[1].givens[cell] && both[1].givens[cell] != both[0].givens[cell]) {
            nonet_use_entries(&both[0])[cell] = both[1].givens[cell];
        }
    }
    if (fits) {
        nonet_set_whole(puzzle, &both[0]);
    }
    puzzle->carried.sudoku.dropped += !has_memory;
    nonet_release_sudoku(&both[0]);
    nonet_release_sudoku(&both[1]);
    return fits;
}

void nonet_offer_draft(fields *to, reply_rank rank, const draft *grid) {
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    char line[MAX_CELLS];
    if (nonet_get_whole(grid, &sudoku)) {
        nonet_write_digits(&sudoku, sudoku.givens, line);
        nonet_offer_text(to, rank, (span){line, line + sudoku.cell_count});
    } else {
        to->reply.dropped++;
    }
    nonet_release_sudoku(&sudoku);
}
