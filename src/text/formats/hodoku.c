/* HoDoKu's lines are :technique:digits:grid:deleted:... with a + before each digit that the player
 * placed, and each deleted candidate as its digit, row and column. Later fields are a step. */
#include "text/formats/formats.h"

bool nonet_read_hodoku(span line, draft *out) {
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
    for (span gone; is_readable(out) && length_of(gone = take_word(&parts[3], " ")) > 0;) {
        if (length_of(gone) != 3 || count_where(gone, is_filled) != 3) {
            return nonet_fault_in_code(out, "HoDoKu line", gone);
        }
        int cell = (digit_in(gone.at[1]) - 1) * 9 + digit_in(gone.at[2]) - 1;
        out->eliminated.cells[cell] |= digit_bit(digit_in(gone.at[0]));
    }
    return true;
}
