/* HoDoKu's lines are :technique:digits:grid:deleted:... with a + before each digit that the player
 * placed, and each deleted candidate as its digit, row and column. Later fields are a step. */
#include "text/formats/formats.h"

/* Returns the first word that is no candidate, which is empty if all are. */
static span read_deleted(span words, nonet_candidates *eliminated) {
    span gone;
    while (length_of(gone = take_word(&words, " ")) == 3 && count_where(gone, is_filled) == 3) {
        int cell = (digit_in(gone.at[1]) - 1) * 9 + digit_in(gone.at[2]) - 1;
        eliminated->cells[cell] |= digit_bit(digit_in(gone.at[0]));
    }
    return gone;
}

static bool read_whole_line(span line, draft *out) {
    span rest = trimmed_of(line, " \t\"'`");
    span start = take_field(&rest, ':');
    /* A forum post may have words before the line. */
    while (rest.at && !(length_of(rest) > 4 && small_number((span){rest.at, rest.at + 4}) >= 0 &&
                        is_one_of(rest.at[4], ":-"))) {
        take_field(&rest, ':');
    }
    span parts[4] = {0};
    for (int i = 0; i < 4 && rest.at; i++) {
        parts[i] = take_field(&rest, ':');
    }
    span grid = parts[2];
    if (!parts[3].at || length_of(grid) - occurrences(grid, '+') != CELLS ||
        count_where(start, is_cell) >= CELLS) {
        return false;
    }
    nonet_read_word(grid, out);
    out->source = (span){parts[0].at - 1, line.end};
    span bad = is_readable(out) ? read_deleted(parts[3], &out->eliminated) : span_of("");
    return length_of(bad) == 0 || nonet_fault_in_code(out, "HoDoKu line", bad);
}

/* A lone number after the cells may also be a count of solutions, or an id. */
static bool is_lone_elimination(const draft *read) {
    nonet_candidates legal;
    nonet_legal_candidates(&read->givens, &legal);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!read->givens.cells[cell] && (read->eliminated.cells[cell] & legal.cells[cell])) {
            return nonet_solve(&read->givens, NULL) == NONET_UNIQUE;
        }
    }
    return false;
}

/* Just grid:deleted, as it is cut from such a line. */
static bool read_short_line(span line, draft *out) {
    span grid = up_to(line, ':');
    if (length_of(line) - length_of(grid) < 4 ||
        count_where((span){grid.end + 1, grid.end + 4}, is_filled) < 3 ||
        length_of(grid) - occurrences(grid, '+') != CELLS) {
        return false;
    }
    span deleted = trimmed_of(up_to((span){grid.end + 1, line.end}, '#'), " \t:");
    draft read = {.line = out->line, .source = {grid.at, deleted.end}};
    nonet_read_word(grid, &read);
    span bad = read_deleted(deleted, &read.eliminated);
    bool is_sure = has_any(grid, "+") || (has_any(deleted, " ") && bad.at > deleted.at + 4);
    if (!is_readable(&read) || (!is_sure && (length_of(bad) > 0 || !is_lone_elimination(&read)))) {
        return false;
    }
    *out = read;
    return length_of(bad) == 0 || nonet_fault_in_code(out, "HoDoKu line", bad);
}

bool nonet_read_hodoku(span line, draft *out) {
    return read_short_line(trimmed_of(line, " \t\"'`"), out) || read_whole_line(line, out);
}
