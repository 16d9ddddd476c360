/* Nonet's line for any puzzle: its cells, and then a word for each rule, such as cage=15:r1c1-r1c2.
 * Above a grid, the same words follow "rules:". docs/formats.md has the grammar. */
#include "rules/classic.h"
#include "rules/symbols.h"
#include "text/formats/common.h"
#include "text/formats/own_rules.h"

#define BETWEEN_FIELDS "\t,;\"|`#"

/* ---- Rules --------------------------------------------------------------------------------- */

static int variant_named(span name) {
    for (int i = 0; nonet_variant_name(i); i++) {
        if (equals(name, nonet_variant_name(i)) || (i == 0 && equals(name, "diagonals"))) {
            return i;
        }
    }
    return -1;
}

static span value_of(span word) {
    const char *sign = up_to(word, '=').end;
    return (span){sign + (sign < word.end), word.end};
}

static bool has_cell_name(span text) {
    for (; length_of(text) >= 4; text.at++) {
        span rest = {text.at + 1, text.end};
        if (lower(*text.at) == 'r' && length_of(take_digits(&rest)) > 0 && starts_with(rest, "c")) {
            return true;
        }
    }
    return false;
}

/* One that is misspelt is a rule too, so that it is refused and not taken for a remark. */
static bool is_rule_word(span word) {
    static const char *const others[] = {"box", "regions", "cages", "candidates", "negative", NULL};
    span name = up_to(word, '=');
    span value = value_of(word);
    if (name.end == word.end) {
        return variant_named(name) >= 0;
    }
    bool is_count = small_number(value) >= 0; /* as in candidates=217 */
    return (equals_any(name, others) && !is_count) ||
           (has_cell_name(value) && is_letter(*name.at) && !has_cell_name(name) &&
            (nonet_rule_named(name) < RULE_TYPES || has_any(value, "-:")));
}

/* r1c1-r1c2, where the dashes may be left out. */
static bool add_cells(new_rule *to, const nonet_sudoku *sudoku, span text, draft *out) {
    for (span names; length_of(names = take_word(&text, "-+")) > 0;) {
        while (names.at < names.end) {
            span name = {names.at, find_any((span){names.at + 1, names.end}, "rR")};
            if (!nonet_add_rule_cell(to, sudoku, name, out)) {
                return false;
            }
            names.at = name.end;
        }
    }
    return true;
}

/* What stands before the colon: a number, an arrow's circle, or a quad's digits. */
static bool add_clue(new_rule *to, const nonet_sudoku *sudoku, span clue, draft *out) {
    if (to->made.type == RULE_ARROW) {
        bool is_added = add_cells(to, sudoku, clue, out);
        to->made.circle_count = to->made.cell_count;
        return is_added;
    }
    for (int i = 0; to->made.type == RULE_QUAD && i < length_of(clue) && i < 4; i++) {
        bool is_digit_of_quad = length_of(clue) <= 4 && base36(clue.at[i]) > 0;
        to->made.digits[i] = is_digit_of_quad ? base36(clue.at[i]) : UINT8_MAX;
    }
    return to->made.type == RULE_QUAD || nonet_set_rule_number(to, clue, out);
}

static bool add_rule(span name, span value, nonet_sudoku *sudoku, draft *out) {
    new_rule next;
    bool is_sound = nonet_start_rule(&next, name, out);
    for (span mark;
         next.made.type == RULE_NEGATIVE && length_of(mark = take_word(&value, "/+")) > 0;) {
        is_sound = is_sound && nonet_add_rule_mark(&next, mark, out);
    }
    span clue = up_to(value, ':');
    if (clue.end < value.end) {
        is_sound = is_sound && add_clue(&next, sudoku, clue, out);
        value.at = clue.end + 1;
    }
    return is_sound && add_cells(&next, sudoku, value, out) && nonet_end_rule(&next, sudoku, out);
}

/* Copies a character for each cell, without the slashes that may part the rows. */
static int copy_cells(span text, char cells[MAX_CELLS]) {
    int count = 0;
    for (; text.at < text.end; text.at++) {
        if (*text.at != '/' && count++ < MAX_CELLS) {
            cells[count - 1] = *text.at;
        }
    }
    return count;
}

static bool add_group(rule_type type, span sum, const int *numbers, int number,
                      nonet_sudoku *sudoku, draft *out) {
    new_rule next;
    next.made = (rule){.type = type, .number = NO_NUMBER};
    for (int cell = 0; cell < sudoku->cell_count; cell++) {
        next.cells[next.made.cell_count] = cell;
        next.made.cell_count += numbers[cell] == number;
    }
    return next.made.cell_count == 0 ||
           ((equals(sum, "?") || nonet_set_rule_number(&next, sum, out)) &&
            nonet_end_rule(&next, sudoku, out));
}

static bool add_map(rule_type type, span value, nonet_sudoku *sudoku, draft *out) {
    char map[MAX_CELLS];
    int numbers[MAX_CELLS] = {0};
    span sums = {up_to(value, ':').end, value.end};
    int count = copy_cells((span){value.at, sums.at}, map);
    if (count != sudoku->cell_count) {
        return !nonet_fault(out, "the map of %ss has %d cells, not %d",
                            nonet_rule_facts(type)->name, count, sudoku->cell_count);
    }
    for (int cell = 0; cell < count; cell++) {
        numbers[cell] = (uint8_t)map[cell];
    }
    int groups = type == RULE_CAGE ? nonet_number_patches(sudoku->size, map, numbers) : UINT8_MAX;
    int given = 0;
    for (span rest = sums; length_of(take_word(&rest, ":/")) > 0;) {
        given++;
    }
    if (given != (type == RULE_CAGE ? groups : 0)) {
        return !nonet_fault(out, "the map has %d cages, but there are %d sums",
                            type == RULE_CAGE ? groups : 0, given);
    }
    bool is_sound = true;
    for (int i = 0; is_sound && i < groups; i++) {
        span sum = type == RULE_CAGE ? take_word(&sums, ":/") : span_of("?");
        is_sound = add_group(type, sum, numbers, i, sudoku, out);
    }
    return is_sound;
}

static bool add_word(span word, nonet_sudoku *sudoku, draft *out) {
    span name = up_to(word, '=');
    span value = value_of(word);
    if (name.end == word.end && variant_named(name) >= 0) {
        return nonet_add_named_rule(sudoku, variant_named(name), out);
    }
    if (equals(name, "regions") || equals(name, "cages")) {
        return add_map(equals(name, "cages") ? RULE_CAGE : RULE_REGION, value, sudoku, out);
    }
    if (equals(name, "candidates")) {
        return nonet_read_mark_symbols(value, sudoku) ||
               !nonet_fault(out, "the candidates are not %d characters a cell", sudoku->size);
    }
    return equals(name, "box") || add_rule(name, value, sudoku, out);
}

/* Regions take the place of the boxes, unless a word says that there are both. */
static bool add_words(span words, nonet_sudoku *sudoku, draft *out) {
    span box = {0};
    bool has_regions = false;
    for (span rest = words, word; length_of(word = take_word(&rest, " \n")) > 0;) {
        box = starts_with(word, "box=") ? value_of(word) : box;
        has_regions |= starts_with(word, "region=") || starts_with(word, "regions=");
    }
    bool is_sound = true;
    if (box.at && !equals(box, "none")) {
        int height = small_number(take_word(&box, "xX"));
        is_sound =
            nonet_set_box(sudoku, height ? height : -1, small_number(trimmed_of(box, "xX")), out);
    } else if (box.at || has_regions) {
        nonet_set_box(sudoku, 0, 0, out);
    }
    for (span word; is_sound && length_of(word = take_word(&words, " \n")) > 0;) {
        is_sound = equals(word, "rules:") || add_word(word, sudoku, out);
    }
    return is_sound && nonet_end_rules(sudoku, out);
}

/* ---- A line -------------------------------------------------------------------------------- */

/* 9x9 stands for a grid with no givens. */
static int size_named(span word) {
    int size = small_number(take_word(&word, "xX"));
    return size >= MIN_SIZE && size <= MAX_SIZE && small_number(trimmed_of(word, "xX")) == size
               ? size
               : 0;
}

static bool is_symbol(char c) {
    return is_alphanumeric(c) || is_blank(c) || c == '/';
}

/* The first rule after a word, before the end of its field; or NULL. */
static const char *rules_after(span word, span line) {
    span rest = {word.end, line.end};
    if (starts_with(trimmed(rest), "diagonal sym")) {
        return NULL;
    }
    span next = starts_with(rest, " ") ? take_word(&rest, " " BETWEEN_FIELDS) : (span){0};
    return next.at && !has_any((span){word.end, next.at}, BETWEEN_FIELDS) && is_rule_word(next)
               ? next.at
               : NULL;
}

static void read_with_rules(span word, span line, nonet_sudoku *sudoku, draft *out) {
    char cells[MAX_CELLS];
    int count = copy_cells(word, cells);
    span words = {word.end, find_any((span){word.end, line.end}, BETWEEN_FIELDS)};
    words.end = trimmed(words).end;
    /* A solution may follow. */
    if (length_of(words) > count && words.end[-count - 1] == ' ' &&
        count_where((span){words.end - count, words.end}, is_alphanumeric) == count) {
        words.end -= count + 1;
    }
    out->source = (span){word.at, words.end};
    int odd = -1;
    if (size_named(word)) {
        nonet_start_sudoku(sudoku, size_named(word));
    } else if (!nonet_size_for(count)) {
        nonet_fault(out, "%d cells, which make no square grid from 4x4 to 25x25", count);
    } else if ((odd = nonet_read_symbols((span){cells, cells + count}, true, sudoku)) >= 0) {
        nonet_fault(out, "%C holds %q, which is no digit of a %dx%d puzzle", sudoku->size, odd,
                    (span){cells + odd, cells + odd + 1}, sudoku->size, sudoku->size);
    }
    /* Alone, "diagonal" may name the symmetry of a classic puzzle. */
    if (is_readable(out) && count == CELLS && equals(trimmed(words), "diagonal") &&
        nonet_solve(classic_grid(sudoku->givens), NULL) == NONET_UNIQUE) {
        out->source = word;
        nonet_set_whole(out, sudoku);
    } else if (is_readable(out) && add_words(words, sudoku, out)) {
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
    int count = copy_cells(word, room);
    int size = nonet_size_for(count);
    span cells = {room, room + (size ? count : 0)};
    if (!size || size == 9 || (length_of(word) != count && length_of(word) != count + size - 1) ||
        nonet_read_symbols(cells, false, sudoku) >= 0) {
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
static bool read_numbers(span line, draft *out) {
    char cells[MAX_CELLS];
    int count = 0;
    for (span rest = line, word; length_of(word = take_word(&rest, " ,")) > 0;) {
        int number = length_of(word) == 1 && is_blank(*word.at) ? 0 : small_number(word);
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

#define BETWEEN_WORDS " :='[](){}" BETWEEN_FIELDS
enum { FEWEST_CELLS = 15 };

bool nonet_read_own_line(span line, draft *out) {
    for (span rest = line, word; length_of(word = take_word(&rest, BETWEEN_WORDS)) > 0;) {
        bool is_long = length_of(word) >= FEWEST_CELLS;
        if ((is_long || size_named(word)) && rules_after(word, line) &&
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
    bool is_mine = size_named(size);
    for (span word; is_mine && length_of(word = take_word(&rest, " ")) > 0;) {
        is_mine = variant_named(word) >= 0;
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
        return length_of(line) > 2 * MAX_SIZE && read_numbers(line, out);
    }
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    return length_of(best) != CELLS && read_plain_word(best, line, &sudoku, out);
}

/* ---- A grid under its rules ---------------------------------------------------------------- */

bool nonet_starts_own_grid(span line) {
    return starts_with(line, "rules: ") && take_word(&line, " ").at &&
           size_named(take_word(&line, " "));
}

/* A cell is a blank, a symbol, a number, or pencil marks in rising order. */
static bool set_cell(span text, int cell, nonet_sudoku *sudoku) {
    digit_set marks = 0;
    if (length_of(text) == 0 || (length_of(text) == 1 && is_blank(*text.at))) {
        return true;
    }
    for (; text.at < text.end && !equals(text, "!"); text.at++) {
        int digit = base36(*text.at);
        if (digit < 1 || digit > sudoku->size || digit_bit(digit) <= marks) {
            return false;
        }
        marks |= digit_bit(digit);
    }
    sudoku->givens[cell] = digit_count(marks) == 1 ? lowest_digit(marks) : 0;
    if (!sudoku->givens[cell]) {
        nonet_use_marks(sudoku)[cell] = marks;
    }
    return true;
}

static bool read_grid_row(span line, int row, nonet_sudoku *sudoku) {
    int size = sudoku->size;
    bool has_commas = has_any(line, ",");
    bool is_packed = !has_commas && length_of(line) == size;
    for (int column = 0; column < size && line.at; column++) {
        span text = has_commas  ? trimmed(take_field(&line, ','))
                    : is_packed ? (span){line.at + column, line.at + column + 1}
                                : take_word(&line, " \t|:#[]");
        if ((!has_commas && length_of(text) == 0) || !set_cell(text, row * size + column, sudoku) ||
            (!line.at && column < size - 1)) {
            return false;
        }
    }
    return is_packed || !line.at || (!has_commas && length_of(trimmed_of(line, " |]")) == 0);
}

int nonet_read_own_grid(span lines, bool is_final, draft *out) {
    span words = lines;
    take_word(&words, " ");
    int size = size_named(take_word(&words, " \n"));
    span rest = lines;
    while (starts_with(trimmed(rest), "rules:")) {
        take_line(&rest);
    }
    words.end = rest.at;
    nonet_sudoku sudoku;
    sudoku.rules = sudoku.rule_cells = (nonet_buffer){0};
    nonet_start_sudoku(&sudoku, size);
    int rows = 0;
    bool is_ruled = false;
    bool has_ended = false;
    while (!has_ended && rest.at < rest.end) {
        span after = rest;
        span line = take_line(&after);
        bool is_rule = starts_with(line, "+");
        is_ruled |= is_rule;
        if (!is_rule && (rows == size || !read_grid_row(line, rows, &sudoku))) {
            has_ended = true;
            if (rows == size || count_where(line, is_cell) + occurrences(line, ',') < size - 1) {
                break;
            }
            nonet_fault(out, "row %d is not %d cells of a %dx%d puzzle", rows + 1, size, size,
                        size);
        }
        rest = after;
        rows += !is_rule;
        has_ended = rows == size && (is_rule || !is_ruled);
    }
    if (!has_ended && !is_final) {
        return -1;
    }
    if (rows == 0 && !contains_any(words, "=")) {
        return 0; /* it only tells of a puzzle */
    }
    for (int cell = 0; sudoku.has_marks && cell < sudoku.cell_count; cell++) {
        sudoku.marks[cell] =
            sudoku.givens[cell] ? digit_bit(sudoku.givens[cell]) : sudoku.marks[cell];
    }
    if (rows < size) {
        nonet_fault(out, "the grid under these rules has %d rows, not %d", rows, size);
    } else if (is_readable(out) && add_words(words, &sudoku, out)) {
        nonet_set_whole(out, &sudoku);
    }
    nonet_release_sudoku(&sudoku);
    return (int)(rest.at - lines.at);
}
