/* A reply is words, cells and punctuation. Cells make a run until a word, a line break or a closing
 * bracket ends it, and the runs that are as long as a row go to rows.c. So one pass takes a line, a
 * list, a table or a drawn grid alike, whatever it is written in. */
#include "check/proposal/prose.h"
#include "check/proposal/rows.h"
#include "text/chars/fold.h"

typedef enum { UNIT_NONE, UNIT_ROW, UNIT_OTHER } unit_word;

typedef struct scanner {
    const char *at, *end;
    int size;
    bool spans_lines; /* the run began with a bracket or a <tr> */
    char delimiter;   /* the last thing, if it parts fields */

    /* Since the last row of this line, or else its start. */
    int words;
    unit_word unit; /* the first that is named */
    bool has_row, has_text;

    bool may_be_in_grid; /* it started in the middle of the text, and has met no line of words */
    bool has_check;

    run run;
    row_block block;
} scanner;

enum { LONGEST_HEADING = 3, LONGEST_LABEL = 6, LONGEST_TAG = 120, ESCAPE = 0x1B };

static inline void add_cell(run *self, int cell) {
    if (self->count < LONGEST_RUN) {
        self->cells[self->count] = cell;
    }
    self->count += self->count < INT32_MAX;
}

static void add_doubtful(run *self, int cell) {
    if (self->count < LONGEST_RUN) {
        self->doubtful++;
        add_cell(self, cell);
    }
}

static void drop_run(scanner *self) {
    self->run.count = self->run.doubtful = 0;
    self->spans_lines = false;
    self->delimiter = '\0';
}

static void take_rows(scanner *self) {
    bool is_numbered = false;
    /* "Column 1: ..." checks a grid, and is no row of one. */
    bool is_check = self->unit == UNIT_OTHER && self->words <= LONGEST_LABEL;
    if (!nonet_trim_to_rows(&self->block, &self->run, &is_numbered) ||
        (is_check && self->run.count < 2 * self->size)) {
        return;
    }
    if (self->words > LONGEST_HEADING - 1 && self->unit != UNIT_ROW) {
        nonet_end_block(&self->block); /* a sentence may start a grid, but not go on with one */
    }
    nonet_add_rows(&self->block, &self->run, is_numbered);
    self->block.is_surplus &= self->words == 0;
    self->words = 0;
    self->unit = UNIT_NONE;
    self->has_row = true;
}

static inline void end_run(scanner *self) {
    if (self->run.count >= self->size - self->size / 4) {
        take_rows(self);
    }
    drop_run(self);
}

/* A line of words ends a grid, and a rule or an empty line does not. */
static void end_line(scanner *self) {
    end_run(self);
    if (!self->has_row && self->words > 0) {
        nonet_end_block(&self->block);
        self->block.is_check = self->unit == UNIT_OTHER && self->words <= LONGEST_HEADING;
        self->has_check |= self->block.is_check;
        self->block.last->count *= !self->may_be_in_grid;
        self->may_be_in_grid = false;
    }
    self->words = 0;
    self->unit = UNIT_NONE;
    self->has_row = false;
}

static void take_line_break(scanner *self) {
    if (!self->spans_lines) {
        end_line(self);
        if (!self->has_text && is_whole(&self->block)) {
            nonet_end_block(&self->block);
        }
    }
    self->has_text = false;
}

static unit_word unit_in(span word) {
    static const char *const others[] = {"col", "box", "block", "sub", "square", "region"};
    if (starts_with(word, "row")) {
        return UNIT_ROW;
    }
    if (!is_one_of(lower(*word.at), "bcsr")) {
        return UNIT_NONE;
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (starts_with(word, others[i])) {
            return UNIT_OTHER;
        }
    }
    bool is_short = length_of(word) == 2 && is_digit(word.at[1]);
    return is_short && is_one_of(lower(*word.at), "bc") ? UNIT_OTHER : UNIT_NONE;
}

static inline int value_of(char c, int size) {
    int value = is_digit(c) || (size > 9 && c >= 'A' && c <= 'P') ? base36(c) : STRAY;
    return value <= size ? value : is_blank(c) ? 0 : STRAY;
}

/* The words of a label or a heading are counted, but a long line with no row is neither. */
static void skip_sentence(scanner *self) {
    enum { SHORTEST_SENTENCE = 40 };
    span rest = {nonet_skip_prose((span){self->at, self->end}, self->size), self->end};
    if (self->words > LONGEST_LABEL ||
        (rest.at - self->at > SHORTEST_SENTENCE && starts_with(rest, "\n"))) {
        self->words = LONGEST_LABEL + 1;
        self->at = rest.at;
    }
}

/* In a position's JSON, these have a list or a string of 81 things that are no grid. */
static void skip_notes(scanner *self, span key) {
    static const char *const keys[] = {"candidates", "excluded", "eliminated", "notes", NULL};
    span value = {trimmed((span){self->at + 2, self->end}).at, self->end};
    if (equals_any(key, keys) && (starts_with(value, "[") || starts_with(value, "\""))) {
        self->at = up_to((span){value.at + 1, value.end}, *value.at == '[' ? ']' : '"').end;
    }
}

static void take_prose(scanner *self, span word) {
    static const char *const nulls[] = {"null", "none", "nan", NULL};
    if (self->spans_lines && equals_any(word, nulls)) {
        add_cell(&self->run, 0);
    } else if (self->run.count > 0 && self->run.count < self->size && length_of(word) == 1) {
        add_doubtful(&self->run, DOUBTFUL_STRAY);
    } else {
        end_run(self);
        if (++self->words <= LONGEST_LABEL) {
            self->unit = self->unit ? self->unit : unit_in(word);
        }
        if (starts_with((span){self->at, self->end}, "\":")) {
            skip_notes(self, word);
        } else if (self->words == 1 || self->words > LONGEST_LABEL) {
            skip_sentence(self);
        }
    }
}

/* A full stop may follow the cells, and a row in one word needs no others. */
static void take_packed(scanner *self, span word) {
    span bare = trimmed_of(word, ".?");
    if (length_of(word) % self->size != 0 && is_one_of(word.end[-1], ".?")) {
        bool is_full =
            bare.at == word.at && length_of(bare) % self->size == 0 && !has_any(bare, ".?");
        word.end = is_full ? bare.end : word.end - (length_of(word) % self->size == 1);
    }
    bool is_rows =
        length_of(word) % self->size == 0 || length_of(word) * 2 > self->size * self->size;
    if (is_rows) {
        end_run(self);
    }
    self->run.starts_alone &= self->run.count > self->run.doubtful;
    for (; word.at < word.end; word.at++) {
        add_cell(&self->run, value_of(*word.at, self->size));
    }
    if (is_rows) {
        end_run(self);
    }
}

static void take_word_of_reply(scanner *self) {
    span word = {self->at, self->at};
    int letters = 0;
    for (; word.end < self->end && is_in_word(*word.end); word.end++) {
        letters += is_letter(*word.end);
    }
    self->at = word.end;
    self->delimiter = '\0';
    int length = length_of(word);
    if (letters > 0 && (self->size > 9 || letters < length || lower(*word.at) == 'x')) {
        letters = 0;
        for (const char *at = word.at; at < word.end; at++) {
            letters += is_letter(*at) && value_of(*at, self->size) == STRAY;
        }
    }
    if (letters > 0 && (length < self->size || letters * 8 > length)) {
        take_prose(self, word);
        return;
    }
    if (equals(word, ".")) {
        if (self->spans_lines && is_one_of(word.at[-1], "\"'")) {
            add_cell(&self->run, 0);
        } else {
            add_doubtful(&self->run, DOUBTFUL);
        }
        return;
    }
    /* 5, or 12 in a large grid; also as 5. or 5.0, which is how a float is printed. */
    span rest = word;
    span digits = take_digits(&rest);
    int number = length_of(digits) <= 1 + (self->size > 9) ? small_number(digits) : -1;
    if (number < 0 || !(rest.at == rest.end || equals(rest, ".") || equals(rest, ".0"))) {
        take_packed(self, word);
        return;
    }
    self->run.starts_alone |= self->run.count == self->run.doubtful;
    add_cell(&self->run, number <= self->size ? number : STRAY);
    if (length_of(rest) == 1) {
        add_doubtful(&self->run, DOUBTFUL);
    }
}

/* HTML's and a forum's tags are punctuation. */
static void take_tag(scanner *self) {
    span near = {self->at, self->end - self->at > LONGEST_TAG ? self->at + LONGEST_TAG : self->end};
    span tag = {near.at, find_any(near, "<>\n")};
    if (tag.end == near.end || *tag.end != '>' || !(is_letter(*tag.at) || *tag.at == '/')) {
        return;
    }
    self->at = tag.end + 1;
    span name = take_word(&tag, " ");
    if (equals(name, "tr") || equals(name, "/tr") || starts_with(name, "br") ||
        equals(name, "/p") || equals(name, "/table") || equals(name, "/row")) {
        end_line(self);
        self->spans_lines = equals(name, "tr");
    } else if (find(name, "think")) {
        end_run(self);
        nonet_end_block(&self->block);
    }
}

static void skip_braces(scanner *self, int groups) {
    for (int depth = 0; self->at < self->end && *self->at != '\n'; self->at++) {
        if (depth == 0 && (*self->at != '{' || groups-- == 0)) {
            return;
        }
        depth += (*self->at == '{') - (*self->at == '}');
    }
}

/* LaTeX's commands and its line break, and the line break of a JSON string. */
static void take_backslash(scanner *self) {
    static const char *const with_setting[] = {"end",       "cline",     "color",
                                               "textcolor", "cellcolor", NULL};
    span name = {self->at, self->at};
    while (name.end < self->end && is_letter(*name.end)) {
        name.end++;
    }
    if (self->at < self->end && is_one_of(*self->at, "n\\")) {
        self->at++;
        end_line(self);
    } else if (length_of(name) > 0) {
        self->at = name.end;
        skip_braces(self, equals(name, "begin") ? 2 : equals_any(name, with_setting));
    }
}

/* Nothing between two of these may be an empty cell, but || is a thick line. */
static void take_delimiter(scanner *self, char mark) {
    if (self->delimiter == mark && !(mark == '|' && self->at[-2] == '|')) {
        add_doubtful(&self->run, DOUBTFUL);
    }
    self->delimiter = mark;
}

static bool is_next(const scanner *self, char wanted) {
    return self->at < self->end && *self->at == wanted;
}

static void take_bracket(scanner *self) {
    if (self->end - self->at > 1 && self->at[1] == ']' &&
        (is_digit(*self->at) || (self->size > 9 && *self->at >= 'A' && *self->at <= 'P'))) {
        add_cell(&self->run, value_of(*self->at, self->size)); /* a given, as in 5 [3] 4 */
        self->at += 2;
    } else {
        self->spans_lines |= self->run.count == 0;
    }
}

static void take_punctuation(scanner *self, char mark) {
    if (is_one_of(mark, ",|&")) {
        take_delimiter(self, mark);
    } else if (mark == '<') {
        take_tag(self);
    } else if (mark == '\\') {
        take_backslash(self);
    } else if (mark == ESCAPE) {
        while (self->at < self->end && !is_letter(*self->at++)) {
        }
    } else {
        self->delimiter = '\0';
        if (mark == '[') {
            take_bracket(self);
        } else if (is_one_of(mark, "]:=#") ||
                   (mark == '(' && self->run.count - self->run.doubtful == self->size)) {
            end_run(self);
        } else if (self->spans_lines && is_one_of(mark, "-\"'") &&
                   is_next(self, mark == '-' ? '1' : mark) && !is_digit(self->at[-2])) {
            self->at++; /* -1 or "" in a list */
            add_cell(&self->run, 0);
        } else if (mark == '*' && is_next(self, '*')) {
            self->at++;
        } else if (is_one_of(mark, "*-.")) {
            add_doubtful(&self->run, DOUBTFUL);
        }
    }
}

/* The digits of other scripts, their punctuation, and box lines. Any other character is a word. */
static void take_foreign(scanner *self) {
    span character = {self->at, self->at + 1};
    while (character.end < self->end && (*character.end & 0xC0) == 0x80) {
        character.end++;
    }
    self->at = character.end;
    char room[8];
    nonet_buffer scratch = string_buffer(room, sizeof room);
    nonet_fold(character, &scratch);
    if (*room == FOREIGN || is_letter(*room)) {
        end_run(self);
        self->words += self->words == 0;
        return;
    }
    if (is_digit(*room)) {
        add_cell(&self->run, value_of(*room, self->size));
    }
    if (*room && *room != ' ') {
        take_punctuation(self, *room);
    }
}

/* Returns whether it found a grid that no text before this could change. */
static bool scan(span text, bool is_tail, int size, proposal *found) {
    /* Not zeroed as a whole, since most of it is room for the largest grids. */
    scanner self;
    memset(&self, 0, offsetof(scanner, run.cells));
    memset(&self.block, 0, offsetof(row_block, grid.cells));
    found->count = found->uneven_row = 0;
    self.may_be_in_grid = is_tail;
    self.at = text.at;
    self.end = text.end;
    self.size = self.block.size = size;
    self.block.last = found;
    while (self.at < self.end) {
        char c = *self.at;
        if (self.end - self.at > 1 && is_filled(c) && self.at[1] == ' ' &&
            self.run.count > self.run.doubtful) {
            add_cell(&self.run, value_of(c, size)); /* the usual cell, without the rest */
            self.delimiter = '\0';
            self.has_text = true;
            self.at += 2;
            continue;
        }
        if (c == ' ' || c == '\t' || c == '\r') {
            self.at++;
            continue;
        }
        self.has_text |= c != '\n';
        if (c & 0x80) {
            take_foreign(&self);
        } else if (is_in_word(c)) {
            take_word_of_reply(&self);
        } else if (*self.at++ == '\n') {
            take_line_break(&self);
        } else {
            take_punctuation(&self, c);
        }
    }
    end_run(&self);
    nonet_end_block(&self.block);
    return found->count && !self.may_be_in_grid && !self.has_check;
}

/* The start of a line of words, at or before `from`; or else the start of the text. */
static const char *line_of_words(span text, const char *from) {
    while (from > text.at && !(from[-1] == '\n' && is_letter(*from))) {
        from--;
    }
    return from;
}

/* Most replies end with their grid, so the reasoning before it is seldom read. A second try starts
 * a line earlier, for a grid after "Answer:", or else far enough back for a closing sentence. */
static bool find_last_grid(span text, int size, proposal *found) {
    int cells = size * size;
    const char *start = length_of(text) > 4 * cells ? text.end - cells : text.at;
    for (int tries = 2; tries > 0 && (start = line_of_words(text, start)) > text.at; tries--) {
        if (scan((span){start, text.end}, true, size, found)) {
            return true;
        }
        int further = found->count ? 1 : cells;
        start = start - text.at > 2 * further ? start - further : text.at;
    }
    scan(text, false, size, found);
    return found->count;
}

/* The next tag such as <answer> or </final_answer>; empty if there is none. */
static span take_answer_tag(span *rest) {
    enum { LONGEST_NAME = 20 };
    while ((rest->at = up_to(*rest, '<').end) < rest->end) {
        const char *start = rest->at++;
        span name = {rest->at,
                     length_of(*rest) > LONGEST_NAME ? rest->at + LONGEST_NAME : rest->end};
        name.end = find_any(name, "> \n");
        bool is_tag = name.end < rest->end && *name.end == '>';
        name.at += starts_with(name, "/");
        if (is_tag &&
            (equals(name, "answer") || (starts_with(name, "final") && find(name, "answer")))) {
            rest->at = name.end + 1;
            return (span){start, rest->at};
        }
    }
    return *rest;
}

void nonet_find_proposal(span reply, int size, proposal *found) {
    found->count = found->uneven_row = 0;
    bool has_pair = false;
    const char *start = NULL;
    span rest = reply;
    for (span tag; length_of(tag = take_answer_tag(&rest)) > 0;) {
        /* The opening tag may have been part of the prompt. */
        if (tag.at[1] == '/' && (start || !has_pair)) {
            proposal tagged;
            if (find_last_grid((span){start ? start : reply.at, tag.at}, size, &tagged)) {
                *found = tagged;
            }
            has_pair = true;
        }
        start = tag.at[1] == '/' ? NULL : tag.end;
    }
    if (!has_pair) {
        find_last_grid((span){start ? start : reply.at, reply.end}, size, found);
    }
}
