/* The ways that sites and apps pack a puzzle: share links, Solo ids and OpenSudoku's saved games.
 * Only the givens are read, not what the player has added. */
#include "text/line.h"

enum { LONGEST_VALUE = 1024 };

/* 0-9, A-Z, a-z as 0 to 61; -1 for any other. */
static int base62(char c) {
    if (is_letter(c)) {
        return c >= 'a' ? c - 'a' + 36 : c - 'A' + 10;
    }
    return is_digit(c) ? c - '0' : -1;
}

static int base36(char c) {
    return base62(c) >= 36 ? base62(c) - 26 : base62(c);
}

/* Counts the cells of a packed form, and stores the first 81. */
typedef struct unpacking {
    finding *out;
    int cells;
} unpacking;

static void add_cells(unpacking *to, int digit, int times) {
    for (; times > 0; times--, to->cells++) {
        if (to->cells < CELLS) {
            to->out->givens.cells[to->cells] = digit;
        }
    }
}

static bool end_unpacking(const unpacking *to) {
    return to->cells == CELLS || nonet_fault_in_count(to->out, to->cells);
}

static bool fault_in_code(finding *out, const char *form, const char *at, int length) {
    return nonet_fault(out, "%q has no meaning in a %s", (span){at, at + length}, form);
}

/* Sudoku Exchange: each character is a digit and up to five zeros. */
static bool read_exchange(span code, finding *out) {
    unpacking to = {.out = out};
    for (; code.at < code.end; code.at++) {
        int value = base62(*code.at);
        if (value < 0 || value >= 60) {
            return fault_in_code(out, "Sudoku Exchange link", code.at, 1);
        }
        add_cells(&to, value % 10, 1);
        add_cells(&to, 0, value / 10);
    }
    return end_unpacking(&to);
}

/* SudokuWiki: two characters a cell. After "S9B" they are in base 36, and 1 to 9 is a given. Before
 * that they were in base 32: a set of candidates, shifted left, with the low bit set on a given. */
static bool read_wiki(span code, finding *out) {
    bool is_newer = starts_with(code, "s9b");
    int base = is_newer ? 36 : 32;
    unpacking to = {.out = out};
    for (code.at += is_newer ? 3 : 0; length_of(code) >= 2; code.at += 2) {
        int high = base36(code.at[0]);
        int low = base36(code.at[1]);
        int value = high * base + low;
        bool is_given = is_newer ? value <= 9 : value & 1;
        if (high < 0 || high >= base || low < 0 || low >= base ||
            (is_given && !is_newer && digit_count(value >> 1) != 1)) {
            return fault_in_code(out, "SudokuWiki link", code.at, 2);
        }
        int digit = is_given && !is_newer ? lowest_digit(value >> 1) : value;
        add_cells(&to, is_given ? digit : 0, 1);
    }
    return code.at < code.end ? fault_in_code(out, "SudokuWiki link", code.at, 1)
                              : end_unpacking(&to);
}

static span unescaped(span text, char buffer[LONGEST_VALUE]) {
    int length = 0;
    for (; text.at < text.end && length < LONGEST_VALUE; text.at++) {
        char c = *text.at;
        if (c == '%' && length_of(text) > 2 && is_one_of(text.at[1], "234567") &&
            base36(text.at[2]) >= 0 && base36(text.at[2]) < 16) {
            c = (char)(base36(text.at[1]) * 16 + base36(text.at[2]));
            text.at += 2;
        }
        buffer[length++] = c;
    }
    return (span){buffer, buffer + length};
}

/* Reads one step of a link's path, or one of its parameters. */
static bool read_part(span link, span part, finding *out) {
    const char *sign = first_of(part, "=");
    span key = {part.at, sign < part.end ? sign : part.at};
    char buffer[LONGEST_VALUE];
    span value = unescaped((span){sign < part.end ? sign + 1 : part.at, part.end}, buffer);
    int cells = count_where(value, is_cell);
    bool is_plain = cells == length_of(value);
    if (equals(key, "bd") && (starts_with(value, "s9x") || starts_with(value, "x9b"))) {
        return nonet_fault(out, "this link is to a variant; Nonet solves only classic Sudoku");
    }
    if (equals(key, "bd") && (starts_with(value, "s9b") || length_of(value) > 120)) {
        return read_wiki(value, out);
    }
    if (equals(key, "s") && !is_plain && find(link, "sudokuexchange") && length_of(value) < CELLS) {
        return read_exchange(value, out);
    }
    bool is_promised = equals(key, "bd") ||
                       (equals(key, "p") && part.at[-1] == '#' && find(link, "nonet")) ||
                       (equals(key, "s") && find(link, "sudokuexchange"));
    if (is_promised || (cells >= 40 && length_of(value) - cells <= 4)) {
        nonet_read_word(value, out);
        return true;
    }
    return nonet_read_solo(value, out);
}

bool nonet_read_link(span line, finding *out) {
    static const char *const signs[] = {"://", "www.", "#p=", "?bd=", "?s=", ".htm", NULL};
    static const char *const keys[] = {"sudoku.coach/", "sudokupad.app/", "f-puzzles.com/?", NULL};
    if (!has_any(line, "/=")) {
        return false;
    }
    for (span link; length_of(link = take_word(&line, " \t\"'<>()[],;")) > 0;) {
        if (length_of(link) >= CELLS &&
            count_where((span){link.at, link.at + CELLS}, is_cell) > 72) {
            return false; /* the puzzle comes first, and the link only says where it is from */
        }
        if (!mentions_any(link, signs) && !mentions_any(link, keys)) {
            continue;
        }
        span rest = link;
        for (span part; length_of(part = take_word(&rest, "/?&#")) > 0;) {
            if (part.at > link.at && read_part(link, part, out)) {
                out->source = link;
                if (!out->fault[0] && starts_with(part, "p=") && starts_with(rest, "&v=") &&
                    find(rest, "&s=")) {
                    span version = take_word(&rest, "&v=");
                    rest.at = find(rest, "&s=") + 3;
                    nonet_read_link_progress(version, take_word(&rest, "&."), out);
                }
                return true;
            }
        }
        if (mentions_any(link, keys) && (find(link, "/s/") || !find(link, keys[0]))) {
            return nonet_fault(out,
                               "this link does not hold its puzzle in a form that Nonet reads; "
                               "open it and export the puzzle as text");
        }
    }
    return false;
}

/* Digits, with a to z for runs of 1 to 26 empty cells. An underscore only parts two digits. */
static bool read_solo_cells(span code, finding *out) {
    unpacking to = {.out = out};
    for (; code.at < code.end; code.at++) {
        if (*code.at >= 'a' && *code.at <= 'z') {
            add_cells(&to, 0, *code.at - 'a' + 1);
        } else if (is_digit(*code.at) && *code.at != '0') {
            add_cells(&to, digit_in(*code.at), 1);
        } else if (*code.at != '_') {
            return fault_in_code(out, "Solo id", code.at, 1);
        }
    }
    return end_unpacking(&to);
}

static bool is_solo_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '1' && c <= '9') || c == '_';
}

/* Without its "x3" an id looks like a numbered line, which may have a letter for each blank. */
static bool looks_like_solo_cells(span code) {
    enum { FEWEST_GIVENS = 17 };
    int length = length_of(code);
    int digits = count_where(code, is_digit);
    if (count_where(code, is_solo_character) < length || digits < FEWEST_GIVENS ||
        digits == length || length >= 2 * CELLS) {
        return false;
    }
    finding trial = {0};
    return length != CELLS || (read_solo_cells(code, &trial) && !trial.fault[0]);
}

/* 3x3:cells, where options may follow the size, and 3x3#seed. 3 is short for 3x3. */
static bool read_solo_id(span id, finding *out) {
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
    span options = {rest.at, first_of(rest, ":#")};
    if (length_of(down) != !is_jigsaw || length_of(options) > 8 || options.end + 1 >= id.end) {
        return false;
    }
    span code = {options.end + 1, id.end};
    int side = digit_in(*across.at) * (is_jigsaw ? 1 : digit_in(*down.at));
    /* 81 characters with letters among them are a plain line with those for blanks. */
    if (is_short && (side != 9 || *options.end != ':' || !looks_like_solo_cells(code))) {
        return false;
    }
    if (side > 25 || (length_of(code) == CELLS && has_any(code, ".0"))) {
        return false; /* "9x9:" is a label */
    }
    if (*options.end == '#') {
        return nonet_fault(out, "%q is a Solo seed, not a puzzle; copy the id from Game, Specific",
                           id);
    }
    if (side != 9) {
        return nonet_fault_in_size(out, side);
    }
    if (has_any(options, "xjk")) {
        return nonet_fault(out, "this Solo id is of a variant; Nonet solves only classic Sudoku");
    }
    return read_solo_cells(code, out);
}

bool nonet_read_solo(span line, finding *out) {
    if (!has_any(line, "xj:")) {
        return false;
    }
    for (span word; length_of(word = take_word(&line, " \t\"',;")) > 0;) {
        if (read_solo_id(word, out)) {
            return true;
        }
    }
    return false;
}

/* value|notes|editable| for each cell. */
bool nonet_read_saved_game(span line, finding *out) {
    int bars = occurrences(line, '|');
    const char *first_bar = first_of(line, "|");
    if (bars < 3 * CELLS - 1 || first_bar == line.at) {
        return false;
    }
    span rest = {first_bar - 1, line.end};
    for (int cell = 0; cell < CELLS; cell++) {
        span value = take_word(&rest, "|");
        take_word(&rest, "|");
        span editable = take_word(&rest, "|\"");
        if (length_of(value) != 1 || !is_digit(*value.at) ||
            !(equals(editable, "0") || equals(editable, "1"))) {
            return nonet_fault(out, "the saved game is damaged at %s", nonet_cell_name(cell));
        }
        out->givens.cells[cell] = equals(editable, "0") ? digit_in(*value.at) : 0;
    }
    return true;
}
