#include "text/formats/own_words.h"

int nonet_variant_named(span name) {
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
    while (text.at < text.end && !starts_with_cell_name(text)) {
        text.at++;
    }
    return text.at < text.end;
}

/* A comma before a cell, as in thermo=r1c1,r1c2, does not end the word. */
static span take_rule_word(span *rest) {
    span word = take_word(rest, BETWEEN_RULES);
    while (starts_with(*rest, ",") && starts_with_cell_name(trimmed_of(*rest, ", "))) {
        word.end = take_word(rest, BETWEEN_RULES).end;
    }
    return word;
}

bool nonet_is_rule_word(span word) {
    static const char *const others[] = {"box", "regions", "cages", "candidates", "negative", NULL};
    span name = up_to(word, '=');
    span value = value_of(word);
    if (name.end == word.end) {
        return nonet_variant_named(name) >= 0;
    }
    bool is_count = small_number(value) >= 0; /* as in candidates=217 */
    return (equals_any(name, others) && !is_count) ||
           (has_cell_name(value) && is_letter(*name.at) && !has_cell_name(name) &&
            (nonet_rule_named(name) < RULE_TYPES || has_any(value, "-:")));
}

/* r1c1-r1c2, where the dashes may be left out. */
static bool add_cells(new_rule *to, const nonet_sudoku *sudoku, span text, draft *out) {
    for (span names; length_of(names = take_word(&text, "-+, ")) > 0;) {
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

int nonet_copy_cells(span text, char cells[MAX_CELLS]) {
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
    int count = nonet_copy_cells((span){value.at, sums.at}, map);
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
    if (name.end == word.end && nonet_variant_named(name) >= 0) {
        return nonet_add_named_rule(sudoku, nonet_variant_named(name), out);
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

bool nonet_add_rule_words(span words, nonet_sudoku *sudoku, draft *out) {
    /* Regions take the place of the boxes, unless a word says that there are both. */
    span box = {0};
    bool has_regions = false;
    for (span rest = words, word; length_of(word = take_rule_word(&rest)) > 0;) {
        box = starts_with(word, "box=") ? value_of(word) : box;
        has_regions |= starts_with(word, "region=") || starts_with(word, "regions=");
    }
    for (int cell = 0; sudoku->has_marks && cell < sudoku->cell_count; cell++) {
        sudoku->marks[cell] =
            sudoku->givens[cell] ? digit_bit(sudoku->givens[cell]) : sudoku->marks[cell];
    }
    bool is_sound = true;
    if (box.at && !equals(box, "none")) {
        int height = small_number(take_word(&box, "xX"));
        is_sound =
            nonet_set_box(sudoku, height ? height : -1, small_number(trimmed_of(box, "xX")), out);
    } else if (box.at || has_regions) {
        nonet_set_box(sudoku, 0, 0, out);
    }
    for (span word; is_sound && length_of(word = take_rule_word(&words)) > 0;) {
        is_sound = equals(word, "rules:") || add_word(word, sudoku, out);
    }
    return is_sound && nonet_end_rules(sudoku, out);
}

int nonet_size_named(span word) {
    int size = small_number(take_word(&word, "xX"));
    return size >= MIN_SIZE && size <= MAX_SIZE && small_number(trimmed_of(word, "xX")) == size
               ? size
               : 0;
}

bool nonet_set_cell(span text, bool is_number, int cell, nonet_sudoku *sudoku) {
    text.end -= length_of(text) > 2 && equals((span){text.end - 2, text.end}, ".0") ? 2 : 0;
    if (is_number && small_number(text) > 9) {
        sudoku->givens[cell] = small_number(text);
        return small_number(text) <= sudoku->size;
    }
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
