/* The game ids of Solo, in Simon Tatham's collection. */
#include "text/formats/saved.h"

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

typedef struct solo_kind {
    int side;
    bool is_short; /* 3 stands for 3x3 */
    span options;
} solo_kind;

static bool read_parameters(span text, solo_kind *kind) {
    span across = take_digits(&text);
    bool is_jigsaw = starts_with(text, "j");
    bool has_down = starts_with(text, "x") && length_of(text) > 1 && is_digit(text.at[1]);
    text.at += has_down;
    span down = has_down ? take_digits(&text) : across;
    *kind = (solo_kind){.is_short = !is_jigsaw && !has_down, .options = text};
    if (length_of(across) != 1 || length_of(down) != 1 || length_of(text) > LONGEST_OPTIONS) {
        return false;
    }
    kind->side = digit_in(*across.at) * (is_jigsaw ? 1 : digit_in(*down.at));
    return kind->side <= LARGEST_SIDE;
}

bool nonet_read_solo_game(span parameters, span code, draft *out) {
    solo_kind kind;
    if (!read_parameters(parameters, &kind)) {
        return false;
    }
    if (has_any(kind.options, "xjk")) {
        const char *name = has_any(kind.options, "k") ? "killer" : "diagonal";
        return nonet_refuse_variant(out, has_any(kind.options, "j") ? "jigsaw" : name, parameters);
    }
    return kind.side == 9 ? read_solo_cells(code, out) : nonet_fault_in_size(out, kind.side);
}

/* 3x3:cells, where options may follow the size, and 3x3#seed. */
static bool read_solo_id(span id, draft *out) {
    solo_kind kind;
    if (!is_digit(*id.at) || length_of(id) < 3 || (is_digit(id.at[1]) && is_digit(id.at[2]))) {
        return false;
    }
    span parameters = {id.at, find_any(id, ":#")};
    if (parameters.end + 1 >= id.end || !read_parameters(parameters, &kind)) {
        return false;
    }
    span code = {parameters.end + 1, id.end};
    code.end -= code.end[-1] == '.' && occurrences(code, '.') == 1;
    bool is_seed = *parameters.end == '#';
    /* 81 characters with letters among them are a plain line with those for blanks. */
    if (kind.is_short && (kind.side != 9 || is_seed || !looks_like_solo_cells(code))) {
        return false;
    }
    if (length_of(code) == CELLS && has_any(code, ".0")) {
        return false; /* "9x9:" is a label */
    }
    if (is_seed) {
        return nonet_fault(out, "%q is a Solo seed, not a puzzle; copy the id from Game, Specific",
                           id);
    }
    return nonet_read_solo_game(parameters, code, out);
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
