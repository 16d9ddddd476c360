#include "text/stream/usual.h"

#include "text/chars/plain.h"

enum { LONGEST_ID = 72, LONGEST_USUAL_LINE = 1024 };

/* ---- Fields -------------------------------------------------------------------------------- */

static inline bool parts_fields(char c) {
    return is_one_of(c, ", \t;:\"|") && c > 0;
}

static inline bool is_name_character(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '.';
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

static bool has_simple_quotes(span line, char delimiter) {
    for (const char *open; (open = memchr(line.at, '"', length_of(line)));) {
        span inner = up_to((span){open + 1, line.end}, '"');
        if (inner.end == line.end || memchr(inner.at, delimiter, length_of(inner))) {
            return false;
        }
        line.at = inner.end + 1;
    }
    return true;
}

static const char *read_fields(const table *under, span text, nonet_grid *givens) {
    const header *names = &under->proven;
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
        column += *rest.at++ == names->delimiter;
    }
    if (!has_empty_cell(givens) || (names->delimiter && column != under->puzzle_column)) {
        return NULL;
    }
    span id = {text.at, rest.at};
    for (rest.at += CELLS; rest.at < rest.end && parts_fields(*rest.at); rest.at++) {
        has_quotes |= *rest.at == '"';
    }
    rest.at += starts_with_solution(rest) ? CELLS : 0;
    span remark = {rest.at, find_unprintable(rest.at, rest.end)};
    if (length_of(remark) >= CELLS) {
        return NULL;
    }
    if ((!names->delimiter || under->has_titles) &&
        (nonet_may_name_variant(id) || nonet_may_name_variant(remark))) {
        return NULL;
    }
    /* A quoted field may go on below, or hide a delimiter. */
    has_quotes = names->delimiter && (has_quotes || memchr(remark.at, '"', length_of(remark)));
    return has_quotes && !has_simple_quotes((span){text.at, remark.end}, names->delimiter)
               ? NULL
               : remark.end;
}

static const char *after_label(span text) {
    if (!starts_with(text, "puzzle")) {
        return NULL;
    }
    const char *at = text.at + strlen("puzzle");
    while (at < text.end && (is_digit(*at) || *at == ' ' || *at == '#')) {
        at++;
    }
    if (at == text.end || *at++ != ':') {
        return NULL;
    }
    while (at < text.end && is_space(*at)) {
        at++;
    }
    return text.end - at > CELLS && is_one_of(at[CELLS], "\r\n") ? at : NULL;
}

bool nonet_is_labelled_puzzle(span text) {
    const char *cells = after_label(text);
    return cells && is_plain(cells);
}

static const char *read_labelled(const input *self, span text, nonet_grid *givens) {
    const char *cells = after_label(text);
    if (!cells || !read_plain(cells, givens) || !has_empty_cell(givens)) {
        return NULL;
    }
    span next = {cells + CELLS + 1 + (cells[CELLS] == '\r' && cells + CELLS + 1 < text.end),
                 text.end};
    return !(self->queue.keeps & NONET_KEEP_STATE) || nonet_is_labelled_puzzle(next) ? cells + CELLS
                                                                                     : NULL;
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
        bool is_puzzle = under->rank >= RANK_QUESTION || under->role < ROLE_PUZZLE;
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
    return under->rank < RANK_QUESTION &&
           (under->rank < RANK_BOARD || length_of(value) < SHORTEST_GRID_TEXT) &&
           nonet_is_short_word(value) && (!is_quoted || take_symbol(rest, '"'));
}

static const char *read_object(input *self, span rest, nonet_grid *givens) {
    int puzzles = 0;
    do {
        if (!take_symbol(&rest, '"')) {
            return NULL;
        }
        span name = take_name(&rest);
        if (!take_symbol(&rest, '"') || !take_symbol(&rest, ':')) {
            return NULL;
        }
        const key *under = nonet_look_up_key(&self->keys, name);
        if (under->sign != SIGN_NONE || equals(name, "role") ||
            !take_value(&rest, under, givens, &puzzles)) {
            return NULL;
        }
    } while (take_symbol(&rest, ','));
    return puzzles == 1 && take_symbol(&rest, '}') ? rest.at : NULL;
}

const char *nonet_read_usual_line(input *self, span text, nonet_grid *givens) {
    if (text.end - text.at < CELLS) {
        return NULL;
    }
    text.end = text.end - text.at > LONGEST_USUAL_LINE ? text.at + LONGEST_USUAL_LINE : text.end;
    if (*text.at == '{' && !self->table.proven.delimiter) {
        return read_object(self, (span){text.at + 1, text.end}, givens);
    }
    if (lower(*text.at) == 'p' && !self->table.proven.delimiter && after_label(text)) {
        return read_labelled(self, text, givens);
    }
    return read_fields(&self->table, text, givens);
}
