/* Simple Sudoku's positions, which HoDoKu writes too. Both start with the givens, as rows such as
 * 53.|.7.|... A saved game goes on with lines such as I064, for a 4 in cell 06, and E15001, for a 1
 * gone from cell 15. The clipboard goes on with the grid as it stands, if the player has placed a
 * digit, and then its pencil marks. A grid with nothing after it is left to the loose reader. */
#include "text/formats/common.h"

typedef enum { ABSENT, UNFINISHED, TAKEN } outcome;

static bool is_rule(span line) {
    return find(line, "---") && length_of(trimmed_of(line, "-+|*! ")) == 0;
}

static bool read_row(span line, uint16_t sets[9]) {
    line = trimmed_of(line, "|");
    if (length_of(line) != 11 || !is_one_of(line.at[3], "|!") || line.at[7] != line.at[3]) {
        return false;
    }
    for (int column = 0; column < 9; column++) {
        char c = line.at[column + column / 3];
        if (!is_digit(c) && !is_one_of(c, ".xX")) {
            return false;
        }
        sets[column] = digit_bit(digit_in(c));
    }
    return true;
}

/* A forum post may have markers on its cells, as in *38. */
static bool read_marks_row(span line, uint16_t sets[9]) {
    bool has_bars = starts_with(line, "|");
    for (int column = 0; column < 9; column++) {
        span word = take_word(&line, " |");
        sets[column] = 0;
        for (; word.at < word.end; word.at++) {
            sets[column] |= digit_bit(digit_in(*word.at));
        }
        if (!sets[column]) {
            return false;
        }
    }
    return has_bars && length_of(take_word(&line, " |")) == 0;
}

/* Moves `lines` past a grid and the rule under it. */
static outcome take_grid(span *lines, bool (*read)(span, uint16_t *), nonet_candidates *sets) {
    span rest = *lines;
    for (int row = 0; row < 9;) {
        if (rest.at == rest.end) {
            return UNFINISHED;
        }
        span line = take_line(&rest);
        if (read(line, &sets->cells[row * 9])) {
            row++;
        } else if (!is_rule(line) && (row > 0 || length_of(line) > 0)) {
            return ABSENT;
        }
    }
    *lines = rest;
    if (is_rule(take_line(&rest))) {
        *lines = rest;
    }
    return TAKEN;
}

static bool keeps_digits(const nonet_candidates *later, const nonet_candidates *digits) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (digits->cells[cell] && later->cells[cell] != digits->cells[cell]) {
            return false;
        }
    }
    return true;
}

static outcome take_clipboard(span *lines, const nonet_candidates *givens, draft *out) {
    nonet_candidates filled;
    nonet_candidates marks;
    outcome second = take_grid(lines, read_row, &filled);
    if (second == UNFINISHED) {
        return UNFINISHED;
    }
    filled = second == TAKEN ? filled : *givens;
    outcome last =
        keeps_digits(&filled, givens) ? take_grid(lines, read_marks_row, &marks) : ABSENT;
    if (last != TAKEN) {
        return last;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        out->entries.cells[cell] = givens->cells[cell] ? 0 : only_digit(filled.cells[cell]);
        out->eliminated.cells[cell] = filled.cells[cell] ? 0 : ALL_DIGITS & ~marks.cells[cell];
    }
    return keeps_digits(&marks, &filled) ? TAKEN : ABSENT;
}

static bool is_move(span line) {
    return length_of(line) > 2 && is_one_of(*line.at, "IE") &&
           count_where(line, is_digit) == length_of(line) - 1 && length_of(line) < 9;
}

static void play_move(span line, draft *out) {
    bool is_entry = *line.at == 'I';
    int cell = small_number((span){line.at + 1, line.at + 3});
    int digit = small_number((span){line.at + 3, line.end});
    if (length_of(line) != (is_entry ? 4 : 6) || cell >= CELLS || digit > 9) {
        nonet_fault_in_code(out, "Simple Sudoku file", line);
    } else if (is_entry) {
        out->entries.cells[cell] = digit == out->givens.cells[cell] ? 0 : digit;
    } else {
        out->eliminated.cells[cell] |= digit_bit(digit);
    }
}

static outcome take_moves(span *lines, bool is_final, draft *out) {
    outcome moves = ABSENT;
    for (span rest = *lines; rest.at < rest.end;) {
        span line = take_line(&rest);
        if (is_move(line)) {
            play_move(line, out);
            moves = TAKEN;
            *lines = rest;
        } else if (length_of(line) > 0) {
            return moves;
        }
    }
    return is_final ? moves : UNFINISHED;
}

bool nonet_starts_simple_sudoku(span line) {
    return equals(line, "*-----------*") ||
           (!starts_with(line, "|") && read_row(line, (uint16_t[9]){0}));
}

int nonet_read_simple_sudoku(span lines, bool is_final, draft *out) {
    nonet_candidates givens;
    span rest = lines;
    outcome state = take_grid(&rest, read_row, &givens);
    if (state == TAKEN) {
        for (int cell = 0; cell < CELLS; cell++) {
            out->givens.cells[cell] = only_digit(givens.cells[cell]);
        }
        state = take_moves(&rest, is_final, out);
        state = state == ABSENT ? take_clipboard(&rest, &givens, out) : state;
        /* The frame's last line is still to come. */
        state = state == TAKEN && rest.at == rest.end && rest.end[-2] != '*' && !is_final
                    ? UNFINISHED
                    : state;
    }
    return state == TAKEN ? (int)(rest.at - lines.at) : state == UNFINISHED && !is_final ? -1 : 0;
}
