#include "text/stream/usual.h"

#include "text/chars/plain.h"

/* Each step below starts within LONGEST_USUAL_LINE and looks less than LONGEST_STEP ahead, so in
 * text of that much room none has to watch for the end. */
enum { LONGEST_ID = 68, LONGEST_USUAL_LINE = 768, LONGEST_STEP = 256 };

bool nonet_takes_usual_lines(const input *self) {
    return !self->done && !(self->queue.keeps & (NONET_KEEP_FIELDS | NONET_KEEP_SOLUTION)) &&
           !self->follows_value && !self->long_line && !self->loose_size && !self->skips_lines &&
           !self->table.proposed.delimiter && nonet_loose_is_idle(&self->loose);
}

static inline bool is_name_character(char c) {
    return is_digit(c) || is_letter(c) || c == '_' || c == '.';
}

/* A full grid may be a solution, which is for the rest of the reader to say. */
__attribute__((always_inline)) static inline bool read_puzzle(const char *at, nonet_grid *givens) {
    return read_plain(at, givens) &&
           (any_set((bytes16)(load16(givens->cells) == 0)) || has_empty_cell(givens));
}

/* In a map of regions, the first cell shares its label with a neighbour. */
__attribute__((always_inline)) static inline bool is_solution_at(const char *at) {
    return is_plain_solution(at) && at[0] != at[1] && at[0] != at[9];
}

/* The name of a variant has four letters running, and most ids and ratings have not. */
static inline bool may_name_variant(span text) {
    for (const char *at = text.at + 3; at < text.end; at += 4) {
        if (*at >= 'A') {
            return nonet_may_name_variant(text);
        }
    }
    return false;
}

/* ---- A row under a header ------------------------------------------------------------------ */

static inline bytes16 field_ends_at(const char *at, char delimiter) {
    bytes16 block = load16(at);
    return (bytes16)(block == (uint8_t)delimiter) | (bytes16)(block == '"') |
           (bytes16)(block == '\n') | (bytes16)(block == '\r');
}

/* Passes over a solution, or text that is too short to hold a 9x9. NULL for any other. */
__attribute__((always_inline)) static inline const char *skip_text(const table *under,
                                                                   const char *at, char delimiter) {
    span field = {at, at};
    bytes16 ends = field_ends_at(at, delimiter);
    if (!any_set(ends) && !under->has_states && is_solution_at(at)) {
        return at + CELLS;
    }
    for (; !any_set(ends); ends = field_ends_at(field.end, delimiter)) {
        if ((field.end += 16) == at + CELLS - 1) {
            return NULL;
        }
    }
    field.end += first_set(ends);
    return (may_be_rule_field(field) || under->has_titles) && may_name_variant(field) ? NULL
                                                                                      : field.end;
}

/* Each field starts where the last one ended. A branch for a quote or a space lets the CPU run
 * ahead, where adding their widths would make it wait for each byte. */
__attribute__((always_inline)) static inline const char *skip_field(const table *under,
                                                                    const char *at) {
    if (*at != '"' && *at != ' ') {
        return skip_text(under, at, under->proven.delimiter);
    }
    at += *at == ' ';
    if (*at != '"') {
        return skip_text(under, at, under->proven.delimiter);
    }
    at = skip_text(under, at + 1, '"');
    return at && *at == '"' ? at + 1 : NULL;
}

/* The end of the field, if that is just a puzzle. */
__attribute__((always_inline)) static inline const char *read_field(const char *at,
                                                                    nonet_grid *givens) {
    if (*at != '"' && *at != ' ') {
        return read_puzzle(at, givens) ? at + CELLS : NULL;
    }
    at += *at == ' ';
    bool is_quoted = *at == '"';
    bool is_whole = read_puzzle(at + is_quoted, givens) && (!is_quoted || at[1 + CELLS] == '"');
    return is_whole ? at + CELLS + 2 * is_quoted : NULL;
}

__attribute__((noinline)) static const char *read_row(const table *under, const char *at,
                                                      nonet_grid *givens) {
    const char *limit = at + LONGEST_USUAL_LINE;
    char delimiter = under->proven.delimiter;
    /* A bar at the start of a row of Markdown does not end a field. */
    if (under->puzzle_column < 0 || (delimiter == '|' && is_one_of(*at, "| \t"))) {
        return NULL;
    }
    for (int left = under->puzzle_column; left > 0; left--) {
        if (!(at = skip_field(under, at)) || *at++ != delimiter || at > limit) {
            return NULL;
        }
    }
    for (at = read_field(at, givens); at && *at == delimiter && at < limit;) {
        at = skip_field(under, at + 1);
    }
    return at;
}

/* ---- A line with no header ----------------------------------------------------------------- */

static inline bool parts_words(char c) {
    return is_one_of(c, ", \t;\"|");
}

static inline bool has_word_of_81(const char *at) {
    return is_one_of(at[CELLS], ", \t;:\"|\r\n");
}

/* The first character that is not known to be harmless in a remark. Brackets, tags, colons and
 * the like may start a list, a table or another program's code. */
static inline const char *skip_harmless(const char *at, const char *limit) {
    for (; at < limit; at += 16) {
        bytes16 block = load16(at);
        bytes16 known = ((bytes16)((bytes16)(block - ' ') <= '9' - ' ') ^ (bytes16)(block == '&')) |
                        (bytes16)((bytes16)((block | 0x20) - 'a') <= 'z' - 'a');
        if (any_set(~known)) {
            return at + first_set(~known);
        }
    }
    return at;
}

/* Whether a sign is as in :1, clues=17 or level=easy, and not as in :598 or box=3x3. */
static bool has_harmless_value(const char *sign) {
    const char *end = sign + 1 + is_digit(sign[1]) + (is_digit(sign[1]) && is_digit(sign[2]));
    while (*sign == '=' && is_letter(*end) && is_letter(sign[1]) && end - sign < LONGEST_ID) {
        end++;
    }
    return end > sign + 1 && sign[-1] != 'x' && !is_alphanumeric(*end) && *end != '_';
}

/* "12:" and "1f0c3:" are ids, and any other word before a colon may be a label. */
static bool is_hexadecimal(char c) {
    return base36(c) >= 0 && base36(c) < 16;
}

__attribute__((noinline)) static const char *read_line(const char *at, nonet_grid *givens) {
    span id = {at, at};
    while (!has_word_of_81(at) || !read_puzzle(at, givens)) {
        while (at - id.at < LONGEST_ID && is_name_character(*at)) {
            at++;
        }
        id.end = at;
        bool ends_id = parts_words(*at) || (*at == ':' && at > id.at &&
                                            count_where(id, is_hexadecimal) == length_of(id));
        if (!ends_id || *id.at == '|' || at++ - id.at >= LONGEST_ID) {
            return NULL;
        }
    }
    at += CELLS;
    const char *limit = at + CELLS - 1;
    while (at < limit - LONGEST_ID && parts_words(*at)) {
        at++;
    }
    if (has_word_of_81(at) && is_solution_at(at)) {
        at += CELLS;
        limit += CELLS;
    }
    at += memcmp(at, "ED=", 3) == 0 && is_digit(at[3]) ? 3 : 0; /* the most usual, in one step */
    span remark = {at, skip_harmless(at, limit)};
    while (remark.end < limit &&
           (is_one_of(*remark.end, "\t;_|") ||
            (is_one_of(*remark.end, "=:") && has_harmless_value(remark.end)))) {
        remark.end = skip_harmless(remark.end + 1, limit);
    }
    return remark.end >= limit || may_name_variant(id) || may_name_variant(remark) ? NULL
                                                                                   : remark.end;
}

/* ---- Labelled lines ------------------------------------------------------------------------ */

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
    const char *cells = text.at;
    if (!read_puzzle(cells, givens)) {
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
        bool is_usual = is_puzzle ? read_puzzle(rest->at, givens)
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
           nonet_is_short_word(value) && !(may_be_rule_field(value) && may_name_variant(value)) &&
           (!is_quoted || take_symbol(rest, '"'));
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

__attribute__((noinline)) static const char *read_copy(input *self, span text, nonet_grid *givens) {
    char room[LONGEST_USUAL_LINE + LONGEST_STEP];
    memcpy(room, text.at, length_of(text));
    memset(room + length_of(text), '\n', sizeof room - length_of(text));
    const char *end = self->table.proven.delimiter ? read_row(&self->table, room, givens)
                                                   : read_line(room, givens);
    return end ? text.at + (end - room) : NULL;
}

const char *nonet_read_usual_line(input *self, span text, nonet_grid *givens) {
    if (text.end - text.at < CELLS) {
        return NULL;
    }
    bool has_header = self->table.proven.delimiter;
    bool has_room = text.end - text.at >= LONGEST_USUAL_LINE + LONGEST_STEP;
    text.end = text.end - text.at > LONGEST_USUAL_LINE ? text.at + LONGEST_USUAL_LINE : text.end;
    if (!has_header && *text.at == '{') {
        return read_object(self, (span){text.at + 1, text.end}, givens);
    }
    const char *labelled = has_header || lower(*text.at) != 'p' ? NULL : after_label(text);
    if (labelled) {
        return read_labelled(self, (span){labelled, text.end}, givens);
    }
    if (!has_room) {
        return read_copy(self, text, givens);
    }
    return has_header ? read_row(&self->table, text.at, givens) : read_line(text.at, givens);
}
