/* What players add to a grid in a forum: markers on the cells of a pattern, and their steps. */
#include "text/loose/notations.h"

enum { MOST_MARKER_LETTERS = 2 };

/* Appends the digits of a cell such as *38, a12, 356-9 or [47]. A candidate that is shown as being
 * eliminated still counts, since the step is yet to be taken. Returns how many, or 0. */
static int add_candidates(span word, nonet_buffer *out) {
    unsigned digits = 0;
    for (const char *at = word.at; at < word.end; at++) {
        unsigned digit = digit_bit(digit_in(*at));
        if (is_filled(*at) ? digits & digit : is_one_of(*at, "0.,:;/") || *at == FOREIGN) {
            return 0;
        }
        digits |= digit;
    }
    for (unsigned left = digits; left; left &= left - 1) {
        add_char(out, (char)('0' + lowest_digit(left)));
    }
    add_char(out, ' ');
    bool is_cell_name =
        (lower(*word.at) == 'r' || lower(*word.at) == 'c') && nonet_is_notation(word);
    return count_where(word, is_letter) <= MOST_MARKER_LETTERS && !is_cell_name
               ? digit_count(digits)
               : 0;
}

bool nonet_rewrite_forum_marks(span line, nonet_buffer *out) {
    const span whole = line;
    bool is_bracketed = starts_with(trimmed(line), "[");
    int cells = 0;
    int marked = 0;
    int most_digits = 0;
    bool has_minus_one = false;
    add_string(out, starts_with(trimmed(line), "|") ? "| " : "");
    for (span word; cells < 9 && length_of(word = take_word(&line, " \t|")) > 0; cells++) {
        int digits = add_candidates(word, out);
        if (digits == 0) {
            return false;
        }
        marked += digits < length_of(word);
        has_minus_one |= equals(word, "-1");
        most_digits = digits > most_digits ? digits : most_digits;
    }
    int bars = occurrences(whole, '|');
    /* After the last bar there may be a remark. */
    span rest = trimmed(line);
    bool is_row = cells == 9 && (rest.at == rest.end ||
                                 (*rest.at == '|' && bars >= 3 && occurrences(rest, '|') == 1));
    bool has_marks = most_digits > 1 || (bars >= 2 && marked < 9 && !has_minus_one);
    bool is_listed = bars == 0 && (marked == 9 || is_bracketed);
    return is_row && marked > 0 && has_marks && !is_listed;
}

bool nonet_is_notation(span line) {
    for (const char *at = line.at; line.end - at >= 4; at++) {
        if (starts_with_cell_name((span){at, line.end})) {
            return true;
        }
        if (*at == '[' && at[1] >= 'A' && at[1] <= 'J' && is_filled(at[2]) &&
            is_one_of(at[3], "]|")) {
            return true;
        }
    }
    return false;
}
