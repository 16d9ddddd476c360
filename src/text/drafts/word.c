#include "text/drafts/word.h"

#include "text/chars/plain.h"

/* 5.3007E+80: what a spreadsheet makes of 81 digits. 53007e80 is a hash. */
bool nonet_is_rounded(span word) {
    take_digits(&word);
    bool has_point = starts_with(word, ".");
    word.at += has_point;
    take_digits(&word);
    if (!starts_with(word, has_point ? "e" : "e+")) {
        return false;
    }
    word.at += starts_with(word, "e+") ? 2 : 1;
    return length_of(word) == 2 && is_one_of(*word.at, "5678") && is_digit(word.at[1]);
}

static void read_candidate_string(span word, draft *out) {
    for (int cell = 0; cell < CELLS; cell++) {
        out->marks.cells[cell] = 0;
        for (int digit = 1; digit <= 9; digit++, word.at++) {
            if (!is_blank(*word.at) && digit_in(*word.at) != digit) {
                nonet_fault(out, "729 characters, but not candidates: %s has %q in the place of %d",
                            nonet_cell_name(cell), (span){word.at, word.at + 1}, digit);
                return;
            }
            out->marks.cells[cell] |= digit_bit(digit_in(*word.at));
        }
    }
    nonet_givens_from_marks(out);
}

void nonet_read_word(span word, draft *out) {
    nonet_grid plain;
    if (length_of(word) == CELLS && read_plain(word.at, &plain)) {
        out->givens = plain;
        return;
    }
    if (length_of(word) == NONET_CANDIDATE_LINE) {
        read_candidate_string(word, out);
        return;
    }
    if (nonet_is_rounded(word)) {
        nonet_fault(out,
                    "a spreadsheet has rounded the puzzle to %q; format the column as text "
                    "and enter it again",
                    word);
        return;
    }
    /* HoDoKu puts a + before each digit that the player placed. */
    bool has_placed = length_of(word) - occurrences(word, '+') == CELLS;
    if (length_of(word) != CELLS && !has_placed) {
        nonet_fault_in_count(out, length_of(word));
        return;
    }
    for (int cell = 0; cell < CELLS; cell++, word.at++) {
        bool is_placed = has_placed && *word.at == '+' && is_filled(word.at[1]);
        word.at += is_placed;
        if (!is_cell(*word.at)) {
            nonet_fault_in_cell(out, cell, (span){word.at, word.at + 1});
            return;
        }
        out->givens.cells[cell] = is_placed ? 0 : digit_in(*word.at);
        out->entries.cells[cell] = is_placed ? digit_in(*word.at) : 0;
    }
}

bool nonet_ends_with_stop(span word) {
    if (occurrences(word, word.end[-1]) == 1) {
        return true;
    }
    /* It is also a blank, so leaving out any other cell must not give another puzzle. */
    nonet_grid grid;
    nonet_grid solution;
    nonet_grid other;
    for (int cell = 0; cell < CELLS; cell++) {
        grid.cells[cell] = digit_in(word.at[cell]);
    }
    const nonet_grid first = grid;
    bool is_stop = nonet_solve(&grid, &solution) == NONET_UNIQUE;
    for (int cell = CELLS - 1; is_stop && cell >= 0; cell--) {
        grid.cells[cell] = digit_in(word.at[cell + 1]);
        /* Without one of its last givens, a puzzle is often still proper. */
        is_stop = nonet_solve(&grid, &other) != NONET_UNIQUE ||
                  (is_blank(word.at[cell]) ? memcmp(&grid, &first, sizeof grid)
                                           : memcmp(&other, &solution, sizeof other)) == 0;
    }
    return is_stop;
}
