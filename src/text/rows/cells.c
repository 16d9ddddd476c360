/* What a field stands for, and what 81 of them make. */
#include "text/rows/row.h"

static unsigned blank_style(char blank) {
    switch (blank) {
    case '-':
        return BY_DASH;
    case '*':
        return BY_STAR;
    case '_':
        return BY_LOW_LINE;
    default:
        return BY_SYMBOL;
    }
}

/* Pencil marks are different digits; anything else of digits is just a number. */
static unsigned marks_or_number(span digits) {
    unsigned marks = 0;
    for (const char *at = digits.at; at < digits.end; at++) {
        marks |= digit_bit(digit_in(*at));
    }
    return digit_count(marks) == length_of(digits) ? marks : CELL_NUMBER;
}

static unsigned cell_of(span text) {
    static const char *const blanks[] = {"-1",  "-1.0", "null",      "none", "nil", "nan", "na",
                                         "n/a", "__",   "undefined", "<na>", "<>",  NULL};
    span rest = text;
    span digits = take_digits(&rest);
    /* Data frames write 5 as 5.0 in a column that has gaps, and NumPy writes 5. or 5.0e+00 */
    if (length_of(digits) == 1 && rest.at < rest.end && is_one_of(*rest.at, ".,")) {
        rest.at++;
        const char *exponent = find(rest, "e+0");
        rest.end = exponent && equals((span){exponent, rest.end}, "e+00") ? exponent : rest.end;
        if (occurrences(rest, '0') == length_of(rest)) {
            return *text.at == '0' ? CELL_BLANK : digit_bit(digit_in(*text.at));
        }
    }
    if (length_of(digits) == 1 &&
        (equals(rest, "e+00") || (length_of(rest) == 1 && *rest.at == 'L'))) {
        return *text.at == '0' ? CELL_BLANK : digit_bit(digit_in(*text.at)); /* 5E+00, and R's 5L */
    }
    if (digits.end == text.end) {
        return marks_or_number(digits);
    }
    if (equals_any(text, blanks)) {
        return CELL_BLANK;
    }
    if (equals(text, "!")) {
        return 0;
    }
    return equals(text, "o") ? CELL_LETTER_O : CELL_WORD;
}

static unsigned note_character(row *to, char character) {
    if (is_filled(character)) {
        to->digits++;
        return digit_bit(digit_in(character));
    }
    to->blanks |= blank_style(character);
    return CELL_BLANK;
}

static void append_cell(row *to, unsigned cell, char symbol) {
    if (to->width < WIDEST_ROW) {
        to->symbols[to->width] = symbol;
    }
    if (to->width < STORED_CELLS) {
        to->cells[to->width] = cell;
    }
    to->width += to->width < INT16_MAX;
}

static char symbol_for(span text, unsigned cell) {
    text.end -= length_of(text) > 3 && equals((span){text.end - 2, text.end}, ".0") ? 2 : 0;
    int number = cell <= ALL_DIGITS && only_digit(cell) ? only_digit(cell) : small_number(text);
    if (cell == CELL_BLANK || number == 0) {
        return *text.at == '0' ? '0' : '.';
    }
    if (number > 0 && number <= MAX_SYMBOLS) {
        return (char)(number > 9 ? 'A' + number - 10 : '0' + number);
    }
    return length_of(text) == 1 && is_letter(*text.at) ? *text.at : '!';
}

/* Not inline, so that the usual cell of one character does not pay for its registers. */
__attribute__((noinline)) static void add_word(row *to, span text) {
    if (length_of(text) > 4 && starts_with(text, "**") && text.at[2] != '*' &&
        equals((span){text.end - 2, text.end}, "**")) {
        nonet_add_cell(to, trimmed_of(text, "*")); /* bold, in Markdown */
        return;
    }
    unsigned cell = cell_of(text);
    bool is_marks = cell <= ALL_DIGITS && !only_digit(cell);
    to->digits += cell <= ALL_DIGITS || cell == CELL_NUMBER;
    to->marks += is_marks;
    to->numbers += cell == CELL_NUMBER;
    to->words += cell == CELL_WORD;
    to->long_words += cell == CELL_WORD && length_of(text) > 1;
    to->blanks |= cell == CELL_BLANK ? BY_SYMBOL : 0;
    /* An odd first cell is often a label, so a later one takes its place. */
    if ((is_marks || cell > CELL_EMPTY) && to->odd_cell == 0) {
        int length = length_of(text) < ODD_TEXT_SIZE ? length_of(text) : ODD_TEXT_SIZE - 1;
        memcpy(to->odd_text, text.at, length);
        to->odd_text[length] = '\0';
        to->odd_cell = to->width;
    }
    append_cell(to, cell, symbol_for(text, cell));
}

void nonet_add_cell(row *to, span text) {
    if (length_of(text) == 0) {
        to->blanks |= BY_NOTHING;
        append_cell(to, CELL_EMPTY, '.');
    } else if (length_of(text) == 1 && is_cell(*text.at)) {
        append_cell(to, note_character(to, *text.at), *text.at);
    } else {
        add_word(to, text);
    }
}

bool nonet_is_row(const row *cells) {
    bool has_cells = cells->digits > 0 || (cells->blanks & ~BY_NOTHING);
    if (cells->words == 0) {
        return has_cells || cells->blanks || cells->width >= 9;
    }
    bool is_long = cells->long_words == 0 && cells->width >= 16 && cells->digits > 0 &&
                   cells->blanks && cells->words * 2 <= cells->width;
    return is_long || cells->is_lettered ||
           (cells->width >= 8 && cells->words <= 2 + cells->width / 40);
}

int nonet_read_cells(const uint16_t cells[CELLS], draft *out) {
    int first_marks = -1;
    bool has_blanks = false;
    for (int cell = 0; cell < CELLS; cell++) {
        if (cells[cell] > CELL_EMPTY) {
            return cell;
        }
        bool is_set = cells[cell] <= ALL_DIGITS;
        int digit = is_set ? only_digit(cells[cell]) : 0;
        has_blanks |= !is_set;
        out->givens.cells[cell] = digit;
        out->marks.cells[cell] = is_set ? cells[cell] : ALL_DIGITS;
        if (is_set && !digit && first_marks < 0) {
            first_marks = cell;
        }
    }
    out->has_marks = first_marks >= 0;
    /* Beside blanks, 37 is two digits typed into one cell. */
    return has_blanks ? first_marks : -1;
}

bool nonet_read_long_row(const row *cells, draft *out) {
    if (cells->width <= WIDEST_ROW || (cells->digits == 0 && cells->blanks == BY_NOTHING)) {
        return false;
    }
    int first = 0;
    int width = cells->width;
    if (width > CELLS && width <= STORED_CELLS) {
        /* A name may stand at either end, and a delimiter after the last cell. */
        bool has_gaps = false;
        for (int i = 0; i < width - 1; i++) {
            has_gaps |= cells->cells[i] == CELL_EMPTY;
        }
        width -= !has_gaps && cells->cells[width - 1] == CELL_EMPTY;
        first = width > CELLS && cells->cells[0] == CELL_WORD && cells->long_words > 0;
        width -= first;
        width -= width > CELLS && cells->cells[first + width - 1] == CELL_WORD &&
                 cells->long_words > first;
    }
    if (width != CELLS) {
        return nonet_fault_in_count(out, width);
    }
    int odd = nonet_read_cells(cells->cells + first, out);
    if (odd >= 0) {
        int named = cells->odd_cell - first;
        nonet_fault_in_cell(out, named >= 0 && named < CELLS ? named : odd,
                            span_of(cells->odd_text));
    }
    return true;
}
