#include "text/rows/row.h"

/* What may stand between cells. */
#define SEPARATORS " \t\n|,;:\"'`[](){}<>\\"

enum {
    FEWEST_DELIMITERS = 3,   /* of a row that is mostly delimiters */
    MOST_BOXES = 18,         /* in a row with a bar between every two cells, and its labels */
    FEWEST_SPACED_WORDS = 6, /* fewer words in a row are groups of cells */
    LONGEST_LABELLED_ROW = 11,
    LONGEST_COUNT = 8, /* digits; nine are a row */
    FEWEST_DOTS = 7,   /* of a short row, as against an ellipsis */
};

/* A '+' parts cells too, except in 5.0e+00, and so does a '!' unless the line has real bars. */
typedef enum { SPLIT_PLAINLY, SPLIT_AT_PLUS, SPLIT_AT_PLUS_OR_BANG } separators;

static separators separators_of(span line) {
    if (has_any(line, "|")) {
        return SPLIT_AT_PLUS;
    }
    return find(line, "e+00") ? SPLIT_PLAINLY : SPLIT_AT_PLUS_OR_BANG;
}

static span take_row_word(span *rest, separators between) {
    if (between == SPLIT_PLAINLY) {
        return take_word(rest, SEPARATORS);
    }
    return between == SPLIT_AT_PLUS ? take_word(rest, SEPARATORS "+")
                                    : take_word(rest, SEPARATORS "+!");
}

char nonet_find_delimiter(span line, int *count) {
    int commas = 0;
    int semicolons = 0;
    int tabs = 0;
    bool quoted = false;
    for (const char *at = line.at; at < line.end; at++) {
        quoted ^= *at == '"';
        commas += !quoted && *at == ',';
        semicolons += !quoted && *at == ';';
        tabs += !quoted && *at == '\t';
    }
    /* Commas may be decimal, and tabs may follow commas to line them up. */
    if (semicolons >= commas && semicolons >= tabs) {
        *count = semicolons;
        return ';';
    }
    *count = commas >= tabs || commas >= 8 ? commas : tabs;
    return *count == commas ? ',' : '\t';
}

static span without_comment(span line) {
    for (const char *at = line.at; at + 1 < line.end; at++) {
        if (is_space(*at) && (at[1] == '#' || starts_with((span){at + 1, line.end}, "//"))) {
            return (span){line.at, at};
        }
    }
    return line;
}

/* ---- Fields: an empty one is a cell too ---------------------------------------------------- */

static void split_fields(span line, char delimiter, row *out) {
    out->is_framed = true;
    while (line.at) {
        span field = take_field(&line, delimiter);
        span value = trimmed_of(field, " \t\"'");
        bool is_one_value = count_where(value, is_letter) > 1 || !has_any(value, SEPARATORS) ||
                            (length_of(value) == 3 && value.at[1] == ',' && value.at[2] == '0');
        if (is_one_value) {
            nonet_add_cell(out, value);
            continue;
        }
        for (span word; length_of(word = take_word(&field, SEPARATORS)) > 0;) {
            nonet_add_cell(out, word);
        }
    }
}

/* | 5 | 3 |   | with a bar between every two cells. */
static bool split_boxes(span line, row *out) {
    int bars = occurrences(line, '|');
    span framed = trimmed(line);
    bool is_small = bars >= 5 && bars <= 8 && *framed.at == '|' && framed.end[-1] == '|' &&
                    length_of(framed) == 4 * bars - 3 && count_where(framed, is_cell) < bars;
    if (bars < 8 && !is_small) {
        return false;
    }
    bool is_padded = has_any(trimmed(line), " ");
    if (bars > 8 || is_small) {
        line = trimmed(line);
        line.at += *line.at == '|';
        line.end -= line.end[-1] == '|';
    }
    *out = (row){.bars = bars, .is_framed = true};
    while (line.at) {
        span field = take_field(&line, '|');
        span value = trimmed_of(field, " \t[]()`");
        if (has_any(value, " \t") && count_where(value, is_letter) < 2) {
            return false;
        }
        if (length_of(field) > 0 || !is_padded || bars == 8) {
            nonet_add_cell(out, value);
        }
    }
    /* Rows of triples that have lost their line breaks have as many bars. */
    return out->width <= MOST_BOXES || out->long_words + out->marks < 3;
}

/* ---- Spaces as blanks: only its place tells which cell a digit is in ----------------------- */

/* Reads `count` cells, `pitch` apart from `offset`. False if anything stands between them. */
static bool add_slots(row *out, span text, int offset, int pitch, int count) {
    int filled = 0;
    for (int i = 0; i < count; i++, offset += pitch) {
        bool is_filled = offset < length_of(text) && text.at[offset] != ' ';
        nonet_add_cell(out,
                       is_filled ? (span){text.at + offset, text.at + offset + 1} : span_of("."));
        filled += is_filled;
    }
    out->blanks = BY_SPACE;
    return filled == length_of(text) - occurrences(text, ' ');
}

/* Nine groups of rising digits, well apart, can happen to take up 81 characters. */
static bool is_row_of_marks(span line) {
    int groups = 0;
    for (span word; length_of(word = take_word(&line, " ")) > 0; groups++) {
        for (const char *at = word.at + 1; at < word.end; at++) {
            if (at[0] <= at[-1]) {
                return false;
            }
        }
    }
    return groups == 9;
}

/* Takes the text up to the next bar, and the bar. */
static span take_stack(span *rest) {
    span stack = {rest->at, find_any(*rest, "|")};
    rest->at = stack.end + (stack.end < rest->end);
    return stack;
}

static bool split_by_place(span line, row *out) {
    int bars = occurrences(line, '|');
    bool has_slip = bars > 0 && count_where(line, is_letter) == 1 && !has_any(line, "xX");
    int digits = count_where(line, is_digit) + has_slip;
    if (has_any(line, "0") || digits + bars + occurrences(line, ' ') != length_of(line)) {
        return false;
    }
    *out = (row){.is_framed = bars == 4};
    if (bars == 0) {
        int length = length_of(line);
        bool is_row = digits < 9 && (length == 9 || length == 17 || length == 18);
        return (is_row && add_slots(out, line, 0, length == 9 ? 1 : 2, 9)) ||
               (length == CELLS && digits > 0 && !is_row_of_marks(line) &&
                add_slots(out, line, 0, 1, CELLS));
    }
    if (digits >= 9 || (bars != 2 && bars != 4)) {
        return false;
    }
    if (bars == 4 && length_of(trimmed(take_stack(&line))) > 0) {
        return false;
    }
    span left = take_stack(&line);
    span middle = take_stack(&line);
    span right = take_stack(&line);
    int width = length_of(middle);
    int pitch = (width + 1) / 3;
    int offset = (width - 2 * pitch) / 2;
    int left_offset = length_of(left) - width + offset;
    if (width < 3 || left_offset < 0 ||
        (bars == 4 &&
         (length_of(left) != width || length_of(right) != width || length_of(trimmed(line)) > 0))) {
        return false;
    }
    return add_slots(out, left, left_offset, pitch, 3) &&
           add_slots(out, middle, offset, pitch, 3) && add_slots(out, right, offset, pitch, 3);
}

/* ---- Words: each is a cell, or a group of cells -------------------------------------------- */

/* Part of a frame, in a grid that has lost its line breaks. */
static bool is_stroke(span word) {
    int strokes = occurrences(word, '-') + occurrences(word, '=');
    return count_where(word, is_digit) == 0 && length_of(word) != 9 && strokes > 3;
}

/* "A", "r1", or the "Row" of "Row 1". */
static bool is_row_label(span word) {
    bool is_lettered = length_of(word) == 1 && lower(*word.at) >= 'a' && lower(*word.at) <= 'j';
    span stem = {word.at, word.end - (length_of(word) > 1 && is_digit(word.end[-1]))};
    return is_lettered || equals(stem, "r") || equals(stem, "row");
}

typedef struct word_count {
    span cells; /* the line without its label and its remark */
    span label;
    int words, characters, longest;
} word_count;

static word_count count_words(span line, separators between) {
    word_count seen = {.cells = line};
    for (span word; length_of(word = take_row_word(&line, between)) > 0;) {
        if (seen.words == 0 && !seen.label.at && is_row_label(word)) {
            seen.label = word;
            seen.cells.at = word.end;
            continue;
        }
        if (seen.characters >= 9 && seen.words <= 9 && seen.characters <= LONGEST_LABELLED_ROW &&
            ((word.at[-1] == '<' && *word.at == '-') ||
             (is_letter(*word.at) && !is_cell(*word.at) && lower(*word.at) != 'o' &&
              !starts_with(word, "n")))) {
            seen.cells.end = word.at;
            break;
        }
        seen.words++;
        seen.characters += length_of(word);
        seen.longest = length_of(word) > seen.longest ? length_of(word) : seen.longest;
    }
    return seen;
}

/* Whether the line is a whole puzzle in groups of one size, such as nine of nine. */
static bool split_groups(span line, row *out) {
    static const char between[] = "/! \t\n|+,;:\"'[](){}";
    int size = 0;
    bool skips_rules = has_any(line, ".0");
    *out = (row){.is_grouped = true};
    for (span word; length_of(word = take_word(&line, between)) > 0;) {
        if (is_stroke(word) || (skips_rules && starts_with(word, "---"))) {
            continue;
        }
        size = size ? size : length_of(word);
        if (length_of(word) != size || size % 3 != 0 || out->width >= CELLS) {
            return false;
        }
        for (const char *at = word.at; at < word.end; at++) {
            nonet_add_cell(out, (span){at, at + 1});
        }
    }
    /* Nine cells with every candidate left are a row of pencil marks. */
    return out->width == CELLS && (out->blanks || out->cells[0] != out->cells[9]);
}

static void split_words(span line, row *out) {
    separators between = separators_of(line);
    word_count seen = count_words(line, between);
    *out = (row){.is_framed = starts_with(trimmed(line), "|")};
    if (seen.label.at) {
        nonet_add_cell(out, seen.label);
    }
    bool is_grouped =
        seen.words < FEWEST_SPACED_WORDS || (seen.longest == 9 && seen.characters > CELLS - 9 &&
                                             has_any(seen.cells, ".0") && seen.words <= 10);
    for (span word; length_of(word = take_row_word(&seen.cells, between)) > 0;) {
        if (is_stroke(word) && seen.words > WIDEST_ROW) {
            continue;
        }
        for (const char *at = word.at; is_grouped && at < word.end; at++) {
            nonet_add_cell(out, (span){at, at + 1});
        }
        if (!is_grouped) {
            nonet_add_cell(out, word);
        }
    }
}

/* Ten or more symbols of a larger puzzle, spaced out or in equal groups, with no letter twice. */
static bool split_symbols(span line, row *out) {
    if (length_of(line) < 10 || occurrences(line, '|') >= 8 || count_where(line, is_letter) == 0) {
        return false;
    }
    bool has_fields = has_any(line, ",;\t");
    uint64_t seen = 0;
    int size = 0;
    *out = (row){.is_lettered = true, .is_framed = has_fields || starts_with(trimmed(line), "|")};
    while (line.at && out->width <= MAX_SYMBOLS) {
        span word = has_fields ? (span){line.at, find_any(line, ",;\t")} : take_word(&line, " |[]");
        line.at = word.end < line.end ? word.end + has_fields : NULL;
        word = trimmed_of(word, " \"'");
        size = has_fields ? 1 : size ? size : length_of(word);
        if (length_of(word) == 0 && has_fields) {
            nonet_add_cell(out, word);
        }
        for (const char *at = word.at; at < word.end; at++) {
            uint64_t bit = is_blank(*at) || !is_letter(*at) ? 0 : UINT64_C(1) << base36(*at);
            if (length_of(word) != size || (!bit && !is_cell(*at)) || (seen & bit)) {
                return false;
            }
            seen |= bit;
            nonet_add_cell(out, (span){at, at + 1});
        }
    }
    return seen && out->width >= 10 && out->width <= MAX_SYMBOLS &&
           (out->blanks || out->digits > 2 || (size == 1 && !has_fields));
}

/* ---- Telling rows from rules and titles ---------------------------------------------------- */

/* A count, a decimal, or a date with perhaps a time after it. */
static bool is_number_or_date(span line) {
    span rest = trimmed(line);
    int first = length_of(take_digits(&rest));
    if (first == 0 || rest.at == rest.end || is_space(*rest.at)) {
        return first > 0 && first <= LONGEST_COUNT && *trimmed(line).at != '0' &&
               count_where(rest, is_cell) < 4;
    }
    char mark = *rest.at++;
    int second = length_of(take_digits(&rest));
    if (second == 0 || !is_one_of(mark, "-./:,")) {
        return false;
    }
    if (rest.at == rest.end || *rest.at++ != mark) {
        return first + second < 8 && count_where(rest, is_cell) < 2;
    }
    int third = length_of(take_digits(&rest));
    return second <= 3 && third > 0 && first + third >= 3 && first + third <= 6 &&
           (rest.at == rest.end || is_one_of(*rest.at, " T"));
}

/* --- 12 --- */
static bool is_flanked_number(span line) {
    span left = take_word(&line, " ");
    span number = take_word(&line, " ");
    span right = trimmed(line);
    return length_of(number) > 0 && count_where(number, is_digit) == length_of(number) &&
           length_of(left) == length_of(right) &&
           length_of(trimmed_of(left, "-*_")) + length_of(trimmed_of(right, "-*_")) == 0;
}

static bool is_banner(span line) {
    span text = trimmed(line);
    bool opens = length_of(text) > 4 && is_one_of(*text.at, "-*_") && text.at[1] == *text.at;
    return opens && count_where(text, is_digit) < 4 &&
           count_where(text, is_cell) > LONGEST_LABELLED_ROW;
}

static line_kind classify_line(span line, const row *cells) {
    bool only_strokes = count_where(line, is_digit) + count_where(line, is_letter) == 0;
    if (only_strokes && (cells->words > 0 || has_any(line, "+") || cells->width < 9)) {
        /* A few dots are a short row, though. */
        bool is_dotted =
            cells->blanks == BY_SYMBOL && cells->words == 0 && cells->width >= FEWEST_DOTS;
        return is_dotted && !has_any(line, "+") ? LINE_CELLS : LINE_RULE;
    }
    if (only_strokes && cells->width > 9 && !(cells->blanks & BY_NOTHING) &&
        (cells->blanks & (BY_DASH | BY_STAR | BY_LOW_LINE))) {
        return LINE_RULE;
    }
    return nonet_is_row(cells) && (cells->width == 9 || !is_banner(line)) ? LINE_CELLS : LINE_TEXT;
}

bool nonet_split_usual_row(span line, row *out) {
    static const char *const shapes[] = {".........", ". . . . . . . . .", ". . . | . . . | . . .",
                                         "| . . . | . . . | . . . |"};
    int length = length_of(line);
    const char *shape = shapes[(length > 9) + (length > 17) + (length > 21)];
    for (int i = 0; i < length; i++) {
        if (!shape[i] || (line.at[i] != shape[i] && !(shape[i] == '.' && is_digit(line.at[i])))) {
            return false;
        }
    }
    if (shape[length]) {
        return false;
    }
    *out = (row){.is_framed = *shape == '|', .may_be_title = is_number_or_date(line)};
    for (int i = 0; i < length; i++) {
        if (shape[i] == '.') {
            nonet_add_cell(out, (span){line.at + i, line.at + i + 1});
        }
    }
    return true;
}

line_kind nonet_split_row(span line, row *out) {
    line = without_comment(line);
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    bool is_delimited = delimiters >= 8 || (delimiters >= FEWEST_DELIMITERS &&
                                            count_where(line, is_cell) <= delimiters + 1);
    if ((length_of(line) < CELLS || !split_groups(line, out)) && !split_symbols(line, out)) {
        *out = (row){0};
        if (is_delimited) {
            split_fields(line, delimiter, out);
        } else if (!split_boxes(line, out) && !split_by_place(line, out)) {
            split_words(line, out);
        }
    }
    for (span rest = line;
         out->width != 9 && out->width <= MAX_SYMBOLS && !out->bars && rest.at < rest.end;) {
        span stack = take_stack(&rest);
        out->stacks += count_where(stack, is_cell) + count_where(stack, is_letter) > 0;
    }
    bool is_worded = out->long_words > 0 || (out->width > 0 && out->cells[0] == CELL_WORD);
    out->may_be_title =
        is_worded || (out->width != 9 && is_flanked_number(line)) || is_number_or_date(line);
    return classify_line(line, out);
}
