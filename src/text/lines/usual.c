#include "text/lines/usual.h"

#include "text/chars/plain.h"

enum { LONGEST_ID = 72, LONGEST_USUAL_LINE = 1024 };

/* ---- Fields -------------------------------------------------------------------------------- */

static inline bool parts_fields(char c) {
    return is_one_of(c, ", \t;:\"|") && c > 0;
}

static inline bool is_name_character(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '.';
}

/* Where the line ends, or else where it needs decoding. */
static const char *end_of_ascii(span text) {
    for (; length_of(text) >= 16; text.at += 16) {
        bytes16 block = load16(text.at);
        bytes16 others =
            (bytes16)((bytes16)(block - ' ') > FOREIGN - ' ') & (bytes16)(block != '\t');
        if (any_set(others)) {
            return text.at + first_set(others);
        }
    }
    while (text.at < text.end && ((int8_t)*text.at >= ' ' || *text.at == '\t')) {
        text.at++;
    }
    return text.at;
}

static inline bool has_word_of_81(span text) {
    return length_of(text) == CELLS ||
           (length_of(text) > CELLS &&
            (parts_fields(text.at[CELLS]) || text.at[CELLS] == '\n' || text.at[CELLS] == '\r'));
}

/* In a map of regions, the first cell shares its label with a neighbour. */
static bool starts_with_solution(span text) {
    const char *at = text.at;
    return has_word_of_81(text) && is_plain_solution(at) && at[0] != at[1] && at[0] != at[9];
}

/* "Puzzle 12:" and "a:" are labels, and a line of HoDoKu's starts with a colon. "1f0c3:" is an id.
 */
static bool is_label(span before) {
    enum { SHORTEST_WORD = 5 };
    return length_of(before) == 0 || is_letter(before.end[-1]) ||
           (length_of(before) > SHORTEST_WORD &&
            count_where((span){before.at, before.at + SHORTEST_WORD}, is_letter) == SHORTEST_WORD);
}

static const char *read_fields(table *header, span text, nonet_grid *givens) {
    span rest = text;
    int column = 0;
    bool has_quotes = false;
    while (!has_word_of_81(rest) || !read_plain(rest.at, givens)) {
        while (rest.at < rest.end && is_name_character(*rest.at)) {
            rest.at++;
        }
        if (rest.at == rest.end || !parts_fields(*rest.at) || rest.at - text.at > LONGEST_ID ||
            (*rest.at == ':' && is_label((span){text.at, rest.at}))) {
            return NULL;
        }
        has_quotes |= *rest.at == '"';
        column += *rest.at++ == header->delimiter;
    }
    if (!has_empty_cell(givens) || (header->delimiter && column != header->puzzle_column)) {
        return NULL;
    }
    span id = {text.at, rest.at};
    for (rest.at += CELLS; rest.at < rest.end && parts_fields(*rest.at); rest.at++) {
        has_quotes |= *rest.at == '"';
    }
    header->is_proven |= column > 0 || rest.at > text.at + CELLS;
    rest.at += starts_with_solution(rest) ? CELLS : 0;
    span remark = {rest.at, end_of_ascii(rest)};
    if (length_of(remark) >= CELLS) {
        return NULL;
    }
    if (!header->delimiter) {
        return nonet_may_name_variant(id) || nonet_may_name_variant(remark) ? NULL : remark.end;
    }
    has_quotes = has_quotes || memchr(remark.at, '"', length_of(remark));
    return has_quotes && nonet_has_open_field(header, (span){text.at, remark.end}) ? NULL
                                                                                   : remark.end;
}

bool nonet_take_labelled_line(parser *self, span line) {
    if (length_of(line) < CELLS + 3 || length_of(line) > CELLS + LONGEST_ID || self->source ||
        self->table.delimiter || self->found.holds || !is_letter(*line.at)) {
        return false;
    }
    span label = trimmed((span){line.at, line.end - CELLS});
    span name = {label.at, label.end - 1};
    nonet_grid givens;
    if (*name.end != ':' || !nonet_is_short_word(name) || !read_plain(line.end - CELLS, &givens) ||
        !has_empty_cell(&givens)) {
        return false;
    }
    const key *under = nonet_look_up_key(&self->groups.keys, trimmed_of(name, " 0123456789"));
    if (!under->names_puzzle) {
        return false;
    }
    nonet_end_rows(&self->rows, &self->found);
    self->found.title = ROLE_PUZZLE;
    nonet_take_draft(self, &(draft){.line = self->line, .givens = givens}, STANDS_ALONE);
    return true;
}

/* ---- JSON ---------------------------------------------------------------------------------- */

static inline bool take_symbol(span *rest, char symbol) {
    const char *at = rest->at + (rest->at < rest->end && *rest->at == ' ');
    bool is_there = at < rest->end && *at == symbol;
    rest->at = is_there ? at + 1 : rest->at;
    return is_there;
}

static inline span take_name(span *rest) {
    const char *start = rest->at;
    while (rest->at < rest->end && is_name_character(*rest->at)) {
        rest->at++;
    }
    return (span){start, rest->at};
}

/* Takes the givens, a solution, or a value that is too short to matter. */
static bool take_value(span *rest, const key *under, nonet_grid *givens, int *puzzles) {
    bool is_quoted = take_symbol(rest, '"');
    if (is_quoted && length_of(*rest) > CELLS && rest->at[CELLS] == '"') {
        bool is_puzzle = under->names_puzzle || under->role < ROLE_PUZZLE;
        bool is_usual = is_puzzle ? read_plain(rest->at, givens) && has_empty_cell(givens)
                                  : is_solution_role(under->role) && is_plain_solution(rest->at);
        if (is_usual) {
            *puzzles += is_puzzle;
            rest->at += CELLS + 1;
            return true;
        }
    }
    span value = {rest->at, find_any(*rest, "\",}")};
    rest->at = value.end;
    return !under->names_puzzle && nonet_is_short_word(value) &&
           (!is_quoted || take_symbol(rest, '"'));
}

static const char *read_object(parser *self, span rest, nonet_grid *givens) {
    int puzzles = 0;
    do {
        if (!take_symbol(&rest, '"')) {
            return NULL;
        }
        span name = take_name(&rest);
        if (!take_symbol(&rest, '"') || !take_symbol(&rest, ':')) {
            return NULL;
        }
        const key *under = nonet_look_up_key(&self->groups.keys, name);
        if (under->sign != SIGN_NONE || !take_value(&rest, under, givens, &puzzles)) {
            return NULL;
        }
    } while (take_symbol(&rest, ','));
    return puzzles == 1 && take_symbol(&rest, '}') ? rest.at : NULL;
}

const char *nonet_read_usual_line(parser *self, span text, nonet_grid *givens) {
    if (text.end - text.at < CELLS) {
        return NULL;
    }
    text.end = text.end - text.at > LONGEST_USUAL_LINE ? text.at + LONGEST_USUAL_LINE : text.end;
    if (*text.at == '{' && !self->table.delimiter) {
        return read_object(self, (span){text.at + 1, text.end}, givens);
    }
    return read_fields(&self->table, text, givens);
}
