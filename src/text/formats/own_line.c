/* Nonet's line for any puzzle: its cells, and then a word for each rule, such as cage=15:r1c1-r1c2.
 */
#include "rules/classic.h"
#include "rules/symbols.h"
#include "text/formats/own_words.h"

#define BETWEEN_FIELDS "\t,;\"|`#<[)"

static bool is_symbol(char c) {
    return is_alphanumeric(c) || is_blank(c) || c == '/';
}

/* Whether a rule is next. In another field, a bare name such as "diagonal" may mean anything. */
static bool starts_with_rule(span rest, bool follows_rule) {
    span before = rest;
    span word = take_word(&rest, " " BETWEEN_FIELDS);
    before.end = word.at;
    bool is_in_field = length_of(trimmed_of(before, " ")) == 0;
    return length_of(before) > 0 && !has_any(before, "|`#<[)") && nonet_is_rule_word(word) &&
           !starts_with((span){word.at, rest.end}, "diagonal sym") &&
           (is_in_field || follows_rule || has_any(word, "="));
}

/* The rules run to the end of their field, and on through any fields that start with one. */
static span rules_in(span text) {
    span rest = text;
    do {
        rest.at = find_any(trimmed_of(rest, BETWEEN_RULES), BETWEEN_FIELDS);
    } while (starts_with_rule(rest, true) ||
             (starts_with(rest, ",") && starts_with_cell_name(trimmed_of(rest, ", "))));
    return (span){text.at, trimmed((span){text.at, rest.at}).end};
}

static void read_with_rules(span word, span line, nonet_sudoku *sudoku, draft *out) {
    char cells[MAX_CELLS];
    int count = nonet_copy_cells(word, cells);
    span words = rules_in((span){word.end, line.end});
    /* A solution may follow. */
    if (length_of(words) > count && words.end[-count - 1] == ' ' &&
        count_where((span){words.end - count, words.end}, is_alphanumeric) == count) {
        words.end -= count + 1;
    }
    out->source = (span){word.at, words.end};
    int odd = -1;
    if (nonet_size_named(word)) {
        nonet_start_sudoku(sudoku, nonet_size_named(word));
    } else if (!nonet_size_for(count)) {
        nonet_fault(out, "%d cells, which make no square grid from 4x4 to 25x25", count);
    } else if ((odd = nonet_read_symbols((span){cells, cells + count}, sudoku)) >= 0) {
        nonet_fault(out, "%C holds %q, which is no digit of a %dx%d puzzle", sudoku->size, odd,
                    (span){cells + odd, cells + odd + 1}, sudoku->size, sudoku->size);
    }
    /* Alone, "diagonal" may name the symmetry of a classic puzzle. */
    if (is_readable(out) && count == CELLS && equals(trimmed(words), "diagonal") &&
        nonet_solve(classic_grid(sudoku->givens), NULL) == NONET_UNIQUE) {
        out->source = word;
        nonet_set_whole(out, sudoku);
    } else if (is_readable(out) && nonet_add_rule_words(words, sudoku, out)) {
        nonet_set_whole(out, sudoku);
    }
}

static bool repeats_a_digit(span cells) {
    for (const char *at = cells.at; at < cells.end; at++) {
        if (!is_blank(*at) && occurrences(cells, *at) > 1) {
            return true;
        }
    }
    return false;
}

/* With no rules after it, a word of another size must be sure not to be an id, or one row of a
 * larger grid. */
static bool read_plain_word(span word, span line, nonet_sudoku *sudoku, draft *out) {
    char room[MAX_CELLS];
    int count = nonet_copy_cells(word, room);
    int size = nonet_size_for(count);
    span cells = {room, room + (size ? count : 0)};
    if (!size || size == 9 || (length_of(word) != count && length_of(word) != count + size - 1) ||
        nonet_read_symbols(cells, sudoku) >= 0) {
        return false;
    }
    bool is_alone = length_of(trimmed_of(line, " \t\"'`")) == length_of(word);
    bool is_sure = nonet_shows_size(sudoku, sudoku->givens);
    bool may_be_row = count <= MAX_SIZE && count == length_of(word) && !repeats_a_digit(cells);
    bool has_digits = count_where(cells, is_blank) < count || has_any(cells, "0") || size > 9;
    bool lacks_letters = size > 9 && !is_sure && count_where(cells, is_filled) > 0;
    if (!has_digits || lacks_letters ||
        (is_alone ? may_be_row : !is_sure && (size > 9 || !has_any(cells, ".")))) {
        return false;
    }
    nonet_set_whole(out, sudoku);
    out->may_be_cut = !is_sure && size < 9;
    out->source = word;
    return true;
}

/* Of words of one length, the first with an empty cell. */
static bool is_better(span word, span best) {
    return length_of(word) > length_of(best) ||
           (length_of(word) == length_of(best) && count_where(best, is_blank) == 0 &&
            count_where(word, is_blank) > 0);
}

/* A line of nothing but numbers, one for each cell. Fewer than 36 may be one row. */
bool nonet_read_numbers(span line, draft *out) {
    char cells[MAX_CELLS];
    int count = 0;
    for (span rest = line, word; length_of(word = take_word(&rest, " ,")) > 0;) {
        word = trimmed_of(word, "\"'");
        bool is_empty = length_of(word) == 0 || (length_of(word) == 1 && is_blank(*word.at)) ||
                        equals(word, "null") || equals(word, "none");
        int number = is_empty ? 0 : length_of(word) == 1 ? base36(*word.at) : small_number(word);
        if (number < 0 || number > MAX_SIZE || count == MAX_CELLS) {
            return false;
        }
        cells[count++] = symbol_of(number);
    }
    draft grid = {.line = out->line, .source = line};
    grid.may_be_cut = count_where((span){cells, cells + count}, is_letter) == 0;
    if ((count > CELLS && grid.may_be_cut) || count <= MAX_SIZE || count == CELLS ||
        !nonet_size_for(count) || find(line, ",,")) {
        return false;
    }
    nonet_read_other_size((span){cells, cells + count}, &grid);
    if (is_readable(&grid)) {
        *out = grid;
    }
    return is_readable(&grid);
}

#define BETWEEN_WORDS " :='](>{}" BETWEEN_FIELDS
enum { FEWEST_CELLS = 15 };

/* A word for each cell, as `candidates` writes them, and then the rules. */
static bool read_spaced(span cells, span line, int size, draft *out) {
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    nonet_start_sudoku(&sudoku, size);
    span words = rules_in((span){cells.end, line.end});
    bool has_numbers =
        size > 9 && count_where(cells, is_letter) == 0 && count_where(cells, is_blank) > 0;
    for (int cell = 0; cell < sudoku.cell_count; cell++) {
        span word = take_word(&cells, BETWEEN_WORDS);
        if (!nonet_set_cell(word, has_numbers, cell, &sudoku)) {
            return false;
        }
    }
    if (nonet_add_rule_words(words, &sudoku, out)) {
        nonet_set_whole(out, &sudoku);
    }
    out->source = (span){line.at, words.end};
    nonet_release_sudoku(&sudoku);
    return true;
}

bool nonet_read_own_line(span line, draft *out) {
    int count = 0;
    for (span rest = line, word; length_of(word = take_word(&rest, BETWEEN_WORDS)) > 0;) {
        if (++count >= MIN_SIZE * MIN_SIZE && length_of(rest) > 1 && is_letter(rest.at[1]) &&
            nonet_size_for(count) && starts_with_rule(rest, false) &&
            !equals(trimmed(rest), "diagonal") &&
            read_spaced((span){line.at, word.end}, line, nonet_size_for(count), out)) {
            return true;
        }
        bool is_long = length_of(word) >= FEWEST_CELLS;
        if ((is_long || nonet_size_named(word)) && starts_with_rule(rest, false) &&
            count_where(word, is_symbol) == length_of(word) &&
            word.at[-(word.at > line.at)] != '=' &&
            (is_long ? count_where(word, is_cell) * 8 > length_of(word) ||
                           nonet_size_for(length_of(word))
                     : contains_any(rest, "="))) {
            nonet_sudoku sudoku;
            sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
            read_with_rules(word, line, &sudoku, out);
            nonet_release_sudoku(&sudoku);
            return true;
        }
    }
    return false;
}

bool nonet_read_size_and_names(span line, draft *out) {
    span rest = line;
    span size = take_word(&rest, " ");
    bool is_mine = nonet_size_named(size);
    for (span word; is_mine && length_of(word = take_word(&rest, " ")) > 0;) {
        is_mine = nonet_variant_named(word) >= 0;
    }
    if (is_mine) {
        nonet_sudoku sudoku;
        sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
        read_with_rules(size, line, &sudoku, out);
        nonet_release_sudoku(&sudoku);
    }
    return is_mine;
}

bool nonet_read_plain_size(span line, draft *out) {
    span best = {line.at, line.at};
    for (span rest = line, word; length_of(word = take_word(&rest, BETWEEN_WORDS)) > 0;) {
        best = length_of(word) >= FEWEST_CELLS && is_better(word, best) ? word : best;
    }
    if (length_of(best) == 0) {
        return length_of(line) > 2 * MAX_SIZE && nonet_read_numbers(line, out);
    }
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    return length_of(best) != CELLS && read_plain_word(best, line, &sudoku, out);
}
