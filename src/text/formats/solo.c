/* The game ids of Solo, in Simon Tatham's collection. */
#include "text/formats/formats.h"

enum { LONGEST_OPTIONS = 8, LARGEST_SIDE = 25 };

/* Digits, with a to z for runs of 1 to 26 empty cells. An underscore only parts two digits. */
static bool read_solo_cells(span code, draft *out) {
    unpacking to = {.out = out};
    for (; code.at < code.end; code.at++) {
        if (*code.at >= 'a' && *code.at <= 'z') {
            unpack_cells(&to, 0, *code.at - 'a' + 1);
        } else if (is_digit(*code.at) && *code.at != '0') {
            unpack_cells(&to, digit_in(*code.at), 1);
        } else if (*code.at != '_') {
            return nonet_fault_in_code(out, "Solo id", (span){code.at, code.at + 1});
        }
    }
    return end_unpacking(&to);
}

static bool is_solo_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '1' && c <= '9') || c == '_';
}

/* Without its "x3" an id looks like a numbered line, which may have a letter for each blank. */
static bool looks_like_solo_cells(span code) {
    int length = length_of(code);
    int digits = count_where(code, is_digit);
    if (count_where(code, is_solo_character) < length || digits < FEWEST_GIVENS ||
        digits == length || length >= 2 * CELLS) {
        return false;
    }
    draft trial = {0};
    return length != CELLS || (read_solo_cells(code, &trial) && !trial.fault[0]);
}

/* 3x3:cells, where options may follow the size, and 3x3#seed. 3 is short for 3x3. */
static bool read_solo_id(span id, draft *out) {
    span rest = id;
    span across = take_digits(&rest);
    if (length_of(across) != 1) {
        return false;
    }
    bool is_jigsaw = starts_with(rest, "j");
    bool is_short =
        !is_jigsaw && !(starts_with(rest, "x") && length_of(rest) > 1 && is_digit(rest.at[1]));
    rest.at += !is_jigsaw && !is_short;
    span down = is_short ? across : take_digits(&rest);
    span options = {rest.at, find_any(rest, ":#")};
    if (length_of(down) != !is_jigsaw || length_of(options) > LONGEST_OPTIONS ||
        options.end + 1 >= id.end) {
        return false;
    }
    span code = {options.end + 1, id.end};
    code.end -= code.end[-1] == '.' && occurrences(code, '.') == 1;
    int side = digit_in(*across.at) * (is_jigsaw ? 1 : digit_in(*down.at));
    /* 81 characters with letters among them are a plain line with those for blanks. */
    if (is_short && (side != 9 || *options.end != ':' || !looks_like_solo_cells(code))) {
        return false;
    }
    if (side > LARGEST_SIDE || (length_of(code) == CELLS && has_any(code, ".0"))) {
        return false; /* "9x9:" is a label */
    }
    if (*options.end == '#') {
        return nonet_fault(out, "%q is a Solo seed, not a puzzle; copy the id from Game, Specific",
                           id);
    }
    if (side != 9) {
        return nonet_fault_in_size(out, side);
    }
    if (is_jigsaw || has_any(options, "xjk")) {
        const char *name = has_any(options, "k") ? "killer" : "diagonal";
        out->variant = nonet_variant(is_jigsaw || has_any(options, "j") ? "jigsaw" : name,
                                     (span){id.at, options.end});
        return nonet_fault(out, "a variant");
    }
    return read_solo_cells(code, out);
}

bool nonet_read_solo(span line, draft *out) {
    for (span word; length_of(word = take_word(&line, " \t\"',;")) > 0;) {
        if (read_solo_id(word, out)) {
            out->source = word;
            return true;
        }
    }
    return false;
}
