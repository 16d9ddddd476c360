/* The strings in which forums pass 9x9 killers and jigsaws. */
#include "text/formats/import.h"

static bool starts_jsudoku(span line) {
    return starts_with(line, "3x3::k:") || starts_with(line, "3x3:d:k:");
}

/* JSudoku: 3x3:d:k: and a number for each cell, which is its cage's sum times 256 plus the cage's
 * own number. The d is for both diagonals. */
bool nonet_read_jsudoku(span line, draft *out) {
    span rest = trimmed_of(line, " \t\"'`");
    bool is_diagonal = starts_with(rest, "3x3:d:k:");
    importer self;
    if (!starts_jsudoku(rest) || !nonet_start_import(&self, out, "JSudoku", 9)) {
        return false;
    }
    out->source = rest;
    rest.at += strlen("3x3::k:") + is_diagonal;
    int labels[CELLS];
    int sums[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        int number = nonet_number_in(take_word(&rest, ": "), 10);
        if (number < 0) {
            nonet_import_damaged(&self, "cages");
        }
        sums[cell] = number >> 8;
        labels[cell] = sums[cell] > 0 ? number : -1;
    }
    if (length_of(take_word(&rest, ": ")) > 0) {
        nonet_import_damaged(&self, "cages");
    }
    if (is_diagonal) {
        nonet_import_variant(&self, "diagonal");
    }
    nonet_import_cages(&self, labels, sums);
    return nonet_end_import(&self);
}

static bool is_in_jsudoku(char c) {
    return is_digit(c) || c == ':';
}

enum { JSUDOKU_COLONS = 3 + CELLS, LONGEST_NUMBER = 5 };

/* From the start of the string in a line, or empty. */
static span jsudoku_in(span line) {
    while (line.at < line.end && !starts_jsudoku(line)) {
        line.at = find_any((span){line.at + 1, line.end}, "3");
    }
    return line;
}

bool nonet_starts_wrapped_jsudoku(span line) {
    if (!contains_any(line, "k") || !is_in_jsudoku(line.end[-1])) {
        return false;
    }
    span start = jsudoku_in(line);
    return length_of(start) > 0 && occurrences(start, ':') < JSUDOKU_COLONS;
}

/* A line with no colon may be the last number, but not another puzzle. */
static bool continues_jsudoku(span line) {
    return count_where(line, is_in_jsudoku) == length_of(line) &&
           (has_any(line, ":") || length_of(line) <= LONGEST_NUMBER);
}

/* A post may wrap the string anywhere, even within a number. A colon ends each of them. */
int nonet_read_wrapped_jsudoku(span lines, bool is_final, draft *out) {
    char joined[JSUDOKU_COLONS * (LONGEST_NUMBER + 1)];
    int length = 0;
    span rest = lines;
    span first = take_line(&rest);
    span piece = jsudoku_in(first);
    const char *second = rest.at;
    span taken = {lines.at, second};
    while (length + length_of(piece) <= (int)sizeof joined &&
           (length == 0 || continues_jsudoku(piece))) {
        memcpy(joined + length, piece.at, length_of(piece));
        length += length_of(piece);
        taken.end = length_of(piece) > 0 ? rest.at : taken.end;
        if (occurrences((span){joined, joined + length}, ':') >= JSUDOKU_COLONS) {
            break;
        }
        if (rest.at == rest.end) {
            if (!is_final) {
                return -1;
            }
            break;
        }
        piece = take_line(&rest);
    }
    if (taken.end == second) {
        return 0;
    }
    if (starts_jsudoku(first)) {
        nonet_read_jsudoku((span){joined, joined + length}, out);
    } else {
        nonet_fault(out, "a JSudoku string must begin its line");
    }
    out->source = taken;
    return length_of(taken);
}

static int sum_in(char c) {
    return c >= 'a' ? (c <= 'j' ? c - 'a' + 36 : -1) : base36(c);
}

/* The nine places round a cell, in reading order. */
static const char pointers[] = "`^'< >,v.";

static bool is_pointer(char c) {
    return is_one_of(c, "^<>v");
}

static bool is_killer_character(char c) {
    return sum_in(c) >= 0 || is_one_of(c, "`^'<>,v.");
}

/* 81 characters: a sum from 0 to 45 as 0-9, A-Z and a-j, or a pointer to a cell of the same cage.
 */
bool nonet_read_short_killer(span line, draft *out) {
    enum { FEWEST_POINTERS = 10 };
    span code = trimmed_of(line, " \t\"");
    importer self;
    if (length_of(code) != CELLS || !has_any(code, "^<") ||
        count_where(code, is_pointer) < FEWEST_POINTERS ||
        count_where(code, is_killer_character) < CELLS ||
        !nonet_start_import(&self, out, "killer", 9)) {
        return false;
    }
    int labels[CELLS];
    int sums[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        int head = cell;
        for (int steps = 0; sum_in(code.at[head]) < 0 && is_readable(out); steps++) {
            int place = (int)(strchr(pointers, code.at[head]) - pointers);
            nonet_import_cell(&self, head / 9 + place / 3 - 1, head % 9 + place % 3 - 1);
            head = self.count > 0 ? self.cells[--self.count] : head;
            if (steps == CELLS) {
                nonet_import_fault(&self, "the pointers of this killer go round in a loop at %c",
                                   head);
            }
        }
        sums[cell] = sum_in(code.at[head]);
        labels[cell] = head;
    }
    out->source = code;
    nonet_import_cages(&self, labels, sums);
    return nonet_end_import(&self);
}

/* SumoCueV1, and for each cell = and its given, and then J and its region. */
bool nonet_read_sumocue(span line, draft *out) {
    span rest = trimmed_of(line, " \t\"'`");
    importer self;
    if (!starts_with(rest, "sumocuev") || !nonet_start_import(&self, out, "SumoCue", 9)) {
        return false;
    }
    out->source = rest;
    if (!starts_with(rest, "sumocuev1=") || has_any(rest, "+")) {
        nonet_import_fault(&self,
                           "of SumoCue's variants, Nonet reads only the jigsaws of version 1");
    }
    int layout[CELLS];
    take_word(&rest, "=");
    for (int cell = 0; cell < CELLS; cell++) {
        span code = take_word(&rest, "=");
        bool is_read = length_of(code) == 3 && is_digit(code.at[0]) && code.at[1] == 'J' &&
                       is_digit(code.at[2]);
        if (!is_read || (cell == CELLS - 1 && rest.at < rest.end)) {
            nonet_import_damaged(&self, "cells");
        }
        self.sudoku.givens[cell] = is_read ? digit_in(code.at[0]) : 0;
        layout[cell] = is_read ? code.at[2] : -1;
    }
    nonet_import_regions(&self, layout);
    return nonet_end_import(&self);
}

/* `size` labels on `size` cells each, which touch each other as a solution's digits never do. */
static bool is_region_map(span map, int size) {
    int touching = 0;
    for (int cell = 0; cell < size * size; cell++) {
        touching += (cell % size > 0 && map.at[cell] == map.at[cell - 1]) ||
                    (cell >= size && map.at[cell] == map.at[cell - size]);
        if ((cell == size && touching == 0) || !is_alphanumeric(map.at[cell])) {
            return false;
        }
    }
    for (int cell = 0; cell < size * size; cell++) {
        if (occurrences(map, map.at[cell]) != size) {
            return false;
        }
    }
    return touching * 2 >= size * size;
}

/* A line of cells, and then the labels of their regions. With no numeral among them, A is 1. */
bool nonet_read_jigsaw_pair(span line, draft *out) {
    line = trimmed(line);
    int size = nonet_size_for(length_of(line) / 2);
    size = size ? size : nonet_size_for(length_of(line) / 2 - 1);
    span cells = {line.at, line.at + (size_t)size * size};
    span map = {line.end - length_of(cells), line.end};
    importer self;
    if (!size || length_of(trimmed_of((span){cells.end, map.at}, " \t,;:")) > 0 ||
        !is_region_map(map, size) || !nonet_start_import(&self, out, "jigsaw", size)) {
        return false;
    }
    int layout[MAX_CELLS];
    int below = count_where(cells, is_filled) > 0 ? 0 : 9;
    for (int cell = 0; cell < size * size; cell++) {
        char symbol = cells.at[cell];
        self.sudoku.givens[cell] =
            is_blank(symbol) ? 0 : nonet_import_digit(&self, base36(symbol) - below, cell);
        layout[cell] = (uint8_t)map.at[cell];
    }
    out->source = line;
    nonet_import_regions(&self, layout);
    return nonet_end_import(&self);
}
