/* SudokuWiki packs a position in two characters a cell.
 *   After "S9B", in base 36: 1 to 9 is a given, 10 to 18 a placed digit, and more is 18 and a set
 *   of candidates. Another letter than S is a variant.
 *   Before that, in base 32: a set of candidates, shifted left, with the low bit set on a given. */
#include "text/formats/formats.h"

enum { PREFIX = 3, PACKED_SIZE = 2 * CELLS, PLACED = 9, CANDIDATES = 18, LONGEST_PLAIN = 120 };

static bool has_prefix(span code) {
    return length_of(code) > PREFIX && is_letter(*code.at) &&
           starts_with((span){code.at + 1, code.end}, "9b") &&
           (length_of(code) != PACKED_SIZE || starts_with(code, "s"));
}

static const char *variant_of_prefix(span code) {
    static const char *const names[] = {"xdiagonal", "jjigsaw", "kkiller", "lkiller", "wwindoku"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (lower(*code.at) == *names[i]) {
            return names[i] + 1;
        }
    }
    return "";
}

static bool read_newer_cell(int value, int cell, draft *out) {
    if (value <= PLACED) {
        out->givens.cells[cell] = value;
    } else if (value <= CANDIDATES) {
        out->entries.cells[cell] = value - PLACED;
    } else {
        out->eliminated.cells[cell] = ALL_DIGITS & ~(value - CANDIDATES);
    }
    return value <= CANDIDATES + ALL_DIGITS;
}

static bool read_older_cell(int value, int cell, draft *out) {
    unsigned digits = value >> 1;
    if (digit_count(digits) == 1) {
        (value & 1 ? &out->givens : &out->entries)->cells[cell] = lowest_digit(digits);
        return true;
    }
    out->eliminated.cells[cell] = digits ? ALL_DIGITS & ~digits : 0;
    return !(value & 1);
}

static bool read_packed(span code, draft *out) {
    bool is_newer = has_prefix(code);
    if ((is_newer && !starts_with(code, "s")) || starts_with(code, "s9x")) {
        out->variant = nonet_variant(variant_of_prefix(code), (span){code.at, code.at + PREFIX});
        return nonet_fault(out, "a variant");
    }
    int base = is_newer ? 36 : 32;
    int cell = 0;
    for (code.at += is_newer ? PREFIX : 0; length_of(code) >= 2; code.at += 2, cell++) {
        int high = base36(code.at[0]);
        int low = base36(code.at[1]);
        if (high < 0 || high >= base || low < 0 || low >= base ||
            !(is_newer ? read_newer_cell : read_older_cell)(high * base + low, cell % CELLS, out)) {
            return nonet_fault_in_code(out, "SudokuWiki link", (span){code.at, code.at + 2});
        }
    }
    if (code.at < code.end) {
        return nonet_fault_in_code(out, "SudokuWiki link", code);
    }
    return cell == CELLS || nonet_fault_in_count(out, cell);
}

bool nonet_read_sudokuwiki_value(span value, span rest, draft *out) {
    if (has_prefix(value) || starts_with(value, "s9x") || length_of(value) > LONGEST_PLAIN) {
        return read_packed(trimmed_of(value, "."), out);
    }
    nonet_read_link_word(value, rest, out);
    return true;
}

/* The same, without the link. */
bool nonet_read_sudokuwiki(span line, draft *out) {
    for (span word; length_of(word = take_word(&line, " \t\"'`,;:.=()<>")) > 0;) {
        if (length_of(word) < CELLS || count_where(word, is_alphanumeric) < length_of(word)) {
            continue;
        }
        draft packed = {.line = out->line, .source = word};
        bool is_newer = has_prefix(word) && *word.at < 'a';
        bool may_be_older = length_of(word) == PACKED_SIZE && count_where(word, is_letter) > 0;
        if ((is_newer || may_be_older || starts_with(word, "s9b")) && read_packed(word, &packed) &&
            (is_newer || nonet_is_plausible(&packed))) {
            *out = packed;
            return true;
        }
    }
    return false;
}
