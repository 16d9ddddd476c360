#include "text/stream/usual.h"

#include "text/chars/plain.h"
#include "text/formats/formats.h"

enum { LONGEST_ID = 72, LONGEST_USUAL_LINE = 1024 };

/* ---- Fields -------------------------------------------------------------------------------- */

static inline bool parts_fields(char c) {
    return is_one_of(c, ", \t;:\"|");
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
__attribute__((always_inline)) static inline bool starts_with_solution(span text) {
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

/* Where the line ends, or else where it needs folding. Counts the quotes on the way. */
static inline const char *end_of_remark(span text, bool *is_quoted) {
    for (; length_of(text) >= 16; text.at++) {
        bytes16 block = load16(text.at);
        bytes16 stops = (bytes16)((bytes16)(block - ' ') > '~' - ' ') | (bytes16)(block == '"');
        text.at += any_set(stops) ? first_set(stops) : 15;
        if (any_set(stops) && *text.at != '"' && *text.at != '\t') {
            return text.at;
        }
        *is_quoted ^= *text.at == '"';
    }
    *is_quoted = true; /* for all that is known */
    return find_unprintable(text.at, text.end);
}

/* ED=1.2/1.2/1.2, or just numbers. After a colon, those may be eliminations. */
static inline bool is_rating(span remark, char before) {
    remark.at += starts_with(remark, "ed=") ? 3 : 0;
    while (remark.at < remark.end && *remark.at < ':' && *remark.at != '%') {
        remark.at++;
    }
    return remark.at == remark.end && before != ':';
}

__attribute__((noinline)) static bool has_named_format(span line) {
    draft trial = {0};
    bool is_named = nonet_read_known_format(line, &trial);
    nonet_free_fields(&trial.carried);
    return is_named;
}

__attribute__((always_inline)) static inline const char *read_fields(const table *under, span text,
                                                                     nonet_grid *givens) {
    const header *names = &under->proven;
    span rest = text;
    int column = 0;
    bool is_quoted = false;
    span id = text;
    for (;;) {
        if (has_word_of_81(rest) && read_plain(rest.at, givens)) {
            if (has_empty_cell(givens)) {
                break;
            }
            if (!names->delimiter || under->has_titles || !starts_with_solution(rest)) {
                return NULL;
            }
            id.at += CELLS;
            rest.at += CELLS;
        }
        while (rest.at < rest.end && is_name_character(*rest.at)) {
            rest.at++;
        }
        if (rest.at == rest.end || !parts_fields(*rest.at) || rest.at - id.at > LONGEST_ID ||
            (*rest.at == ':' && is_label((span){text.at, rest.at}))) {
            return NULL;
        }
        is_quoted ^= *rest.at == '"';
        column += *rest.at++ == names->delimiter && !is_quoted;
    }
    if (names->delimiter && column != under->puzzle_column) {
        return NULL;
    }
    id.end = rest.at;
    for (rest.at += CELLS; rest.at < rest.end && parts_fields(*rest.at); rest.at++) {
        is_quoted ^= *rest.at == '"';
    }
    rest.at += starts_with_solution(rest) ? CELLS : 0;
    span remark = {rest.at, end_of_remark(rest, &is_quoted)};
    if (length_of(remark) >= CELLS) {
        return NULL;
    }
    /* Rules, eliminations, a program's code or markup may follow the cells, but not a rating. */
    bool is_in_field =
        remark.at < remark.end && rest.at[-1] != names->delimiter && *remark.at != names->delimiter;
    if (is_in_field && !is_rating(remark, rest.at[-1]) &&
        (contains_any(remark, "<[{&\\") || has_named_format((span){text.at, remark.end}))) {
        return NULL;
    }
    if ((!names->delimiter || under->has_titles) &&
        (nonet_may_name_variant(id) || nonet_may_name_variant(remark))) {
        return NULL;
    }
    /* A quoted field may go on below. */
    return names->delimiter && is_quoted ? NULL : remark.end;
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

__attribute__((noinline)) static const char *read_labelled(const input *self, span text,
                                                           nonet_grid *givens) {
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

__attribute__((noinline)) static const char *read_object(input *self, span rest,
                                                         nonet_grid *givens) {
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
        if (under->sign != SIGN_NONE || (length_of(name) == 4 && equals(name, "role")) ||
            (length_of(name) == 3 && equals(name, "box")) ||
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
    if (self->table.proven.delimiter) {
        return read_fields(&self->table, text, givens);
    }
    if (*text.at == '{') {
        return read_object(self, (span){text.at + 1, text.end}, givens);
    }
    if (lower(*text.at) == 'p' && after_label(text)) {
        return read_labelled(self, text, givens);
    }
    return read_fields(&self->table, text, givens);
}
