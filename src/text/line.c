#include "text/line.h"

#include "text/plain.h"

enum {
    LONGEST_ID = 72,
    SHORTEST_NEAR_PUZZLE = 26,
    SHORTEST_CLOSE_PUZZLE = 70,
    FEWEST_DIGITS = 4, /* fewer among dashes or stars are a banner */
};

static const char between_words[] = " \t,;:|\"'`=()[]{}<>/\\&";

/* ---- The usual line ------------------------------------------------------------------------ */

static bool parts_fields(char c) {
    return c == ',' || c == ' ' || c == '\t' || c == ';' || c == ':' || c == '"' || c == '|';
}

static bool has_word_of_81(const char *at, span line) {
    return line.end - at == CELLS || (line.end - at > CELLS && parts_fields(at[CELLS]));
}

bool nonet_read_usual_line(span line, header *table, nonet_grid *givens) {
    const char *at = line.at;
    int column = 0;
    while (!has_word_of_81(at, line) || !read_plain(at, givens)) {
        while (at < line.end && (is_digit(*at) || is_letter(*at) || *at == '_' || *at == '.')) {
            at++;
        }
        if (at == line.end || !parts_fields(*at) || at - line.at > LONGEST_ID) {
            return false;
        }
        column += *at++ == table->delimiter;
    }
    if (is_plain_solution(at) || (table->delimiter && column != table->column)) {
        return false;
    }
    table->is_proven |= column > 0 || length_of(line) > CELLS;
    for (at += CELLS; at < line.end && parts_fields(*at);) {
        at++;
    }
    at += has_word_of_81(at, line) && is_plain_solution(at) ? CELLS : 0;
    return line.end - at < CELLS;
}

/* ---- One word ------------------------------------------------------------------------------ */

static bool is_filled(char c) {
    return c >= '1' && c <= '9';
}

/* 5.3007E+80: what a spreadsheet makes of 81 digits. */
static bool is_rounded(span word) {
    take_digits(&word);
    word.at += starts_with(word, ".");
    take_digits(&word);
    if (!starts_with(word, "e")) {
        return false;
    }
    word.at += starts_with(word, "e+") ? 2 : 1;
    return length_of(word) == 2 && is_one_of(*word.at, "5678") && is_digit(word.at[1]);
}

static void read_candidate_string(span word, finding *out) {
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
    nonet_use_marks(out);
}

void nonet_read_word(span word, finding *out) {
    if (length_of(word) == NONET_CANDIDATE_LINE) {
        read_candidate_string(word, out);
        return;
    }
    if (is_rounded(word)) {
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
    }
}

/* How good a claim a word has to be the puzzle of its line. */
typedef enum { CLAIM_NONE, CLAIM_FAINT, CLAIM_FULL_GRID, CLAIM_DAMAGED, CLAIM_PUZZLE } claim;

static claim claim_of(span word) {
    int length = length_of(word);
    if (length < SHORTEST_NEAR_PUZZLE) {
        return length > 4 && is_digit(*word.at) && is_rounded(word) ? CLAIM_DAMAGED : CLAIM_NONE;
    }
    int digits = count_where(word, is_digit);
    int cells = count_where(word, is_cell);
    int strays = length - cells - occurrences(word, 'O') - occurrences(word, 'o');
    bool is_dotted = occurrences(word, '.') >= SHORTEST_CLOSE_PUZZLE;
    bool is_whole = (length == CELLS || length == NONET_CANDIDATE_LINE) && cells == length;
    if (digits < (is_whole ? 1 : FEWEST_DIGITS) && !is_dotted) {
        return CLAIM_NONE;
    }
    bool has_blanks = count_where(word, is_filled) < length;
    if (is_whole) {
        return has_blanks ? CLAIM_PUZZLE : CLAIM_FULL_GRID;
    }
    bool is_near = strays <= 1 + length / 16 || is_rounded(word);
    if (is_near && cells - count_where(word, is_filled) + length - cells - strays > 1) {
        /* A long one is the puzzle even if another, such as a position, follows. */
        return length >= SHORTEST_CLOSE_PUZZLE ? CLAIM_PUZZLE : CLAIM_DAMAGED;
    }
    bool has_its_size = (length >= CELLS - 1 && length <= CELLS + 1 && digits >= 17) ||
                        (cells == CELLS && occurrences(word, '+') == strays) ||
                        ((length == 144 || length == 256 || length == 625) && cells * 2 > length);
    if (has_its_size && strays > 1) {
        return CLAIM_DAMAGED;
    }
    return is_near ? CLAIM_FAINT : CLAIM_NONE;
}

/* ---- Choosing among the words of a line ---------------------------------------------------- */

/* Whether a later word is a puzzle in its own right, and not a position or a mask of the first. */
static bool is_another_puzzle(span word, const finding *first) {
    finding other = {0};
    nonet_read_word(word, &other);
    if (other.fault[0] || first->fault[0] || other.has_marks || nonet_has_clash(&other.givens)) {
        return false;
    }
    bool adds = false;
    bool lacks = false;
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = other.givens.cells[cell];
        adds |= digit && digit != first->givens.cells[cell];
        lacks |= first->givens.cells[cell] && digit != first->givens.cells[cell];
    }
    return adds && lacks;
}

line_result nonet_read_words(span line, finding *out) {
    if (length_of(line) == CELLS && read_plain(line.at, &out->givens)) {
        out->source = line;
        return FOUND_ONE;
    }
    if (nonet_read_link(line, out) || nonet_read_solo(line, out) ||
        nonet_read_saved_game(line, out)) {
        return FOUND_ONE;
    }
    claim best = CLAIM_NONE;
    for (span word; length_of(word = take_word(&line, between_words)) > 0;) {
        if (*word.at == '#' && best != CLAIM_NONE) {
            break;
        }
        if (length_of(word) > CELLS && word.at[CELLS] == '#') {
            line.at = word.end = word.at + CELLS;
        }
        claim strength = claim_of(word);
        if (strength == CLAIM_PUZZLE && best == CLAIM_PUZZLE && is_another_puzzle(word, out)) {
            return FOUND_SEVERAL;
        }
        if (strength > best) {
            best = strength;
            clear_finding(out);
            nonet_read_word(word, out);
            out->source = word;
        }
    }
    return best == CLAIM_NONE ? FOUND_NOTHING : FOUND_ONE;
}

/* A field in quotes may hold a puzzle with separators of its own. */
static bool read_spaced_field(span line, finding *out) {
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    while (delimiters > 0 && line.at) {
        span field = trimmed_of(take_field(&line, delimiter), "\"");
        row cells;
        if (length_of(field) >= CELLS && nonet_split_row(field, &cells) == LINE_CELLS &&
            nonet_read_long_row(&cells, out)) {
            return true;
        }
    }
    return false;
}

/* A damaged line whose blanks are spaces. A row of pencil marks has nine groups. */
static bool read_spaced_line(span line, const row *cells, finding *out) {
    int length = length_of(line);
    int digits = count_where(line, is_filled);
    bool is_labelled = cells->width == 10 && cells->words == 1 && cells->cells[0] == CELL_WORD;
    bool is_row = cells->width == CELLS || is_labelled ||
                  (cells->width == 9 && cells->numbers + cells->words == 0);
    if (is_row || length <= 45 || length >= 90 || digits < 12 || has_any(line, "0|") ||
        digits + occurrences(line, ' ') < length - 1) {
        return false;
    }
    for (int cell = 0; length == CELLS && cell < CELLS; cell++) {
        if (line.at[cell] != ' ' && !is_cell(line.at[cell])) {
            return nonet_fault_in_cell(out, cell, (span){line.at + cell, line.at + cell + 1});
        }
    }
    return nonet_fault(
        out, "%d digits and spaces, not 81; write . for an empty cell, as spaces get trimmed",
        length);
}

line_result nonet_read_line(span line, finding *out, row *cells, line_kind *kind) {
    line_result result = nonet_read_words(line, out);
    if (result != FOUND_NOTHING && !out->fault[0]) {
        return result;
    }
    *kind = nonet_split_row(line, cells);
    bool has_cells = *kind == LINE_CELLS;
    /* Groups of 27 look like damaged puzzles, but 80 cells and a rating of 1 are no puzzle. */
    if (result == FOUND_ONE && !(has_cells && cells->is_grouped)) {
        return result;
    }
    clear_finding(out);
    if (read_spaced_line(line, cells, out)) {
        return FOUND_ONE;
    }
    if (has_cells && cells->width == CELLS) {
        return nonet_read_long_row(cells, out);
    }
    return read_spaced_field(line, out) ||
           (has_cells && cells->digits > 0 && nonet_read_long_row(cells, out));
}

/* ---- Tables -------------------------------------------------------------------------------- */

void nonet_note_header(span line, header *table) {
    int delimiters;
    char delimiter = nonet_find_delimiter(line, &delimiters);
    for (int column = 0; delimiters > 0 && line.at; column++) {
        if (nonet_names_puzzle(trimmed_of(take_field(&line, delimiter), " \t\"'"))) {
            *table = (header){.delimiter = delimiter, .column = column, .columns = delimiters + 1};
            return;
        }
    }
}

bool nonet_read_table_row(span line, header *table, finding *out) {
    if (!table->delimiter) {
        return false;
    }
    span field = line;
    span rest = line;
    int columns = 0;
    do {
        span next = take_field(&rest, table->delimiter);
        field = columns++ == table->column ? trimmed_of(next, "\"") : field;
    } while (rest.at);
    if (columns != table->columns || nonet_names_puzzle(trimmed(field))) {
        return false;
    }
    row cells;
    line_kind kind = LINE_TEXT;
    if (nonet_read_line(field, out, &cells, &kind) != FOUND_NOTHING) {
        table->is_proven = true;
        out->source = field;
        return true;
    }
    /* The header may have been a title, or its "puzzle" column may hold a name. */
    bool has_grid = nonet_read_line(line, out, &cells, &kind) != FOUND_NOTHING;
    bool has_solution = has_grid && !out->fault[0] && !memchr(out->givens.cells, 0, CELLS);
    bool is_sheet = kind == LINE_CELLS && cells.width >= 9 && !table->is_proven;
    bool is_text = !table->is_proven && count_where(field, is_letter) > 0;
    if (has_grid ? !has_solution
                 : kind == LINE_RULE || is_sheet || is_text ||
                       length_of(trimmed_of(line, " \t,;\"")) == 0) {
        clear_finding(out);
        return false;
    }
    if (length_of(trimmed(field)) == 0) {
        return nonet_fault(out, "the puzzle column is empty");
    }
    return nonet_fault(out, "the puzzle column holds %q, which is not a puzzle", field);
}
