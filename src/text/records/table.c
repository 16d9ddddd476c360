#include "text/records/table.h"

enum { MOST_COLUMNS = 1024 };

static node *fields_of(table *self) {
    return (node *)buffer_items(&self->row.nodes) + 1;
}

static int field_count(const table *self) {
    return root_of(&self->row)->count;
}

/* A header names a puzzle in one word, and has no numbers and no gaps. */
static bool is_sure_header(table *self, const records *from) {
    bool names_puzzle = false;
    FOR_CHILDREN(field, root_of(&self->row)) {
        span name = trimmed(field->text);
        if (length_of(name) >= KEY_SIZE ||
            (length_of(name) > 0
                 ? is_digit(*name.at)
                 : field > fields_of(self) && field < fields_of(self) + field_count(self) - 1)) {
            return false;
        }
        names_puzzle =
            names_puzzle || (!has_any(name, " ") && meaning_of(from, name)->rank >= RANK_BOARD);
    }
    return names_puzzle;
}

static void join_runs(table *self, const header *names) {
    node *all = fields_of(self);
    for (int i = names->run_count - 1; i >= 0; i--) {
        int rest = field_count(self) - names->runs[i] - CELLS;
        if (rest >= 0) {
            node *run = &all[names->runs[i]];
            run->text = (span){run->source, run[CELLS - 1].text.end};
            memmove(run + 1, run + CELLS, rest * sizeof *run);
            all[-1].count -= CELLS - 1;
            all[-1].extent -= CELLS - 1;
        }
    }
}

/* Makes the row that has been split the proposed header. */
static void propose(table *self, records *from, header next) {
    join_runs(self, &next);
    next.columns = field_count(self);
    next.names = self->proposed.names;
    next.names.size = 0;
    for (int i = 0, run = 0; i < next.columns; i++) {
        span name = up_to(trimmed_of(fields_of(self)[i].text, " \t*"), '\0');
        if (run < next.run_count && i == next.runs[run] - run * (CELLS - 1)) {
            span word = nonet_take_name_word(&name);
            name = meaning_of(from, word)->reply ? word : span_of(run == 0 ? "puzzle" : "cells");
            run++;
        }
        buffer_add(&next.names, name.at, length_of(name));
        add_char(&next.names, '\0');
    }
    from->lacks_memory |= buffer_failed(&next.names);
    next.delimiter = buffer_failed(&next.names) ? 0 : next.delimiter;
    self->proposed = next;
}

/* 0 to 80, c1 to c81, or r1c1 to r9c9. */
static int number_in(span name) {
    int number = -1;
    for (; name.at < name.end && number < 100; name.at++) {
        number = is_digit(*name.at) ? (number < 0 ? 0 : number * 10) + digit_in(*name.at) : number;
    }
    return number;
}

static bool is_delimiter(char c) {
    return c == ',' || c == ';' || c == '\t';
}

bool nonet_take_cell_header(table *self, records *from, span line) {
    int count = 0;
    bool may_be = count_where((span){line.at + CELLS, line.at + 2 * CELLS}, is_delimiter) >= 6;
    header next = {.delimiter = may_be ? nonet_find_delimiter(line, &count) : 0};
    if (count < CELLS - 1 || count >= MOST_COLUMNS ||
        nonet_parse_csv(&self->row, line, next.delimiter, true) != PARSED) {
        return false;
    }
    const node *all = fields_of(self);
    for (int i = 0, length = 0; i < field_count(self) && next.run_count < 2; i++) {
        int number = number_in(all[i].text);
        length = length > 0 && number > number_in(all[i - 1].text) ? length + 1 : number >= 0;
        if (length == CELLS) {
            next.runs[next.run_count++] = i + 1 - CELLS;
            length = 0;
        }
    }
    if (next.run_count > 0) {
        propose(self, from, next);
    }
    return next.run_count > 0;
}

void nonet_note_other_line(table *self, records *from, span line, bool is_words) {
    bool is_blank = length_of(trimmed_of(line, " \t,;|:-")) == 0;
    if (is_blank || is_words) {
        self->follows_row = false;
        self->puzzle_column = -1;
    }
    if (is_blank) {
        return;
    }
    bool is_comment = is_one_of(*line.at, "#%") && !is_one_of(line.at[length_of(line) > 1], ",;\t");
    int count = 0;
    char delimiter = is_words ? nonet_find_delimiter(line, &count) : 0;
    delimiter = is_words && (count == 0 || starts_with(trimmed(line), "|")) ? '|' : delimiter;
    line = is_comment ? (span){trimmed_of(line, "#% ").at, line.end} : line;
    bool is_split = delimiter && memchr(line.at, delimiter, length_of(line));
    parsed status =
        is_split ? nonet_parse_csv(&self->row, line, delimiter, true) : PARSED_MALFORMED;
    from->lacks_memory |= status == PARSED_NO_MEMORY;
    bool is_header = status == PARSED && field_count(self) > 1 && field_count(self) <= MOST_COLUMNS;
    bool is_sentence =
        is_header && find(line, ", ") && has_any(trimmed(fields_of(self)->text), " ");
    if (!is_header ||
        ((is_comment || is_sentence || self->proven.delimiter) && !is_sure_header(self, from))) {
        self->proposed.delimiter = is_comment ? self->proposed.delimiter : 0;
        return;
    }
    propose(self, from, (header){.delimiter = delimiter, .is_prose = find(line, ", ")});
}

/* Makes the row an object with a field for each column. Returns how many more it has. */
static int name_fields(table *self, const header *names) {
    enum { NAME_SIZE = sizeof "field1048576" };
    int count = field_count(self);
    while (count > names->columns && length_of(trimmed(fields_of(self)[count - 1].text)) == 0) {
        count--;
    }
    int surplus = count - names->columns;
    span none = {self->row.end, self->row.end};
    self->row.nodes.size = (1 + count) * sizeof(node);
    for (; count < names->columns; count++) {
        node missing = {.text = none, .source = none.at, .kind = NODE_NULL, .extent = 1};
        buffer_add(&self->row.nodes, &missing, sizeof missing);
    }
    self->numbered.size = 0;
    char *room = surplus > 0 ? buffer_extend(&self->numbered, (size_t)surplus * NAME_SIZE) : NULL;
    if (buffer_failed(&self->row.nodes) || buffer_failed(&self->numbered)) {
        return -1;
    }
    node *whole = fields_of(self) - 1;
    *whole = (node){.name = none,
                    .text = whole->text,
                    .source = whole->source,
                    .kind = NODE_OBJECT,
                    .count = count,
                    .extent = count + 1};
    const char *name = names->names.bytes;
    for (int i = 0; i < count; i++) {
        if (i >= names->columns) {
            nonet_buffer written =
                string_buffer(room + (size_t)(i - names->columns) * NAME_SIZE, NAME_SIZE);
            nonet_format(&written, "field%i", i - 1);
            name = written.bytes;
        }
        whole[1 + i].name = span_of(name);
        name = whole[1 + i].name.end + 1;
    }
    return surplus > 0 ? surplus : 0;
}

/* R writes no name over its column of row numbers. */
static void allow_row_names(table *self, header *names) {
    const node *first = fields_of(self);
    if (field_count(self) == names->columns + 1 && small_number(first->text) >= 0 &&
        *root_of(&self->row)->source == '"' && length_of(first[names->columns].text) > 0 &&
        buffer_extend(&names->names, 1)) {
        memmove(names->names.bytes + 1, names->names.bytes, names->names.size - 1);
        names->names.bytes[0] = '\0';
        names->columns++;
    }
}

/* A delimiter in a field with no quotes moves all the later ones, perhaps the right answer
 * into the column of the reply. */
static bool has_shifted(table *self, const records *from, int columns, const draft *puzzle) {
    bool is_marked = from->keeps & NONET_KEEP_SOLUTION;
    bool has_shifted = !is_readable(puzzle) && !puzzle->is_named;
    for (int i = 0; is_marked && i < field_count(self); i++) {
        const node *field = &fields_of(self)[i];
        bool is_grid = count_where(field->text, is_digit) >= CELLS;
        has_shifted |= i >= columns
                           ? is_grid
                           : !is_grid && meaning_of(from, field->name)->reply == REPLY_SOLUTION;
    }
    return has_shifted;
}

static void allow_short_path(table *self, const records *from, const draft *puzzle) {
    const node *member = puzzle->member;
    bool is_usual = is_readable(puzzle) && length_of(member->text) < 2 * CELLS - 1 &&
                    found_count(from) == 1 && member->kind == NODE_STRING;
    puzzle_rank own = meaning_of(from, member->name)->rank;
    self->has_titles = self->has_states = false;
    FOR_CHILDREN(field, root_of(&self->row)) {
        const key *meaning = meaning_of(from, field->name);
        self->has_titles |= meaning->sign == SIGN_TITLE;
        self->has_states |= meaning->role == ROLE_STATE;
        is_usual &=
            field == member || ((meaning->sign == SIGN_NONE || meaning->sign == SIGN_TITLE) &&
                                (meaning->rank == RANK_NONE || meaning->rank < own) &&
                                (meaning->role < ROLE_CANDIDATES || meaning->role > ROLE_STRUCK ||
                                 is_named(field, "note")));
    }
    self->puzzle_column = is_usual ? (int)(member - fields_of(self)) : -1;
}

/* Whether a line whose puzzle is missing is a row all the same, and not a sheet or more words. */
static bool is_damaged_row(table *self, const header *names, span line, bool is_proven) {
    row cells;
    bool is_sheet = names->columns >= 9 && length_of(line) < LONGEST_LINE &&
                    nonet_split_row(line, &cells) == LINE_CELLS && cells.width >= 9 &&
                    cells.width <= WIDEST_ROW && cells.long_words + cells.numbers == 0;
    return (is_proven && self->follows_row) ||
           (!is_sheet && !(names->is_prose && count_where(line, is_letter) > 0));
}

static row_result read_under(table *self, header *names, records *from, span text, bool is_final) {
    bool is_proven = names == &self->proven;
    parsed status = nonet_parse_csv(&self->row, text, names->delimiter, is_final);
    from->lacks_memory |= status == PARSED_NO_MEMORY;
    if (status != PARSED) {
        return status == PARSED_CUT ? ROW_CUT : ROW_OTHER;
    }
    span line = {text.at, self->row.end};
    bool is_blank = length_of(trimmed_of(line, " \t,;\"")) == 0;
    if (names->delimiter == '|' && !is_blank && length_of(trimmed_of(line, " |:-")) == 0) {
        return ROW_OTHER; /* the rule under a Markdown header */
    }
    join_runs(self, names);
    if (!is_proven) {
        allow_row_names(self, names);
    }
    int count = field_count(self);
    bool goes_on = is_proven && self->follows_row;
    if (is_blank || (count == 1 && !goes_on && !names->run_count) ||
        (count > 1 && is_sure_header(self, from) && count_where(line, is_digit) < FEWEST_GIVENS)) {
        return ROW_OTHER;
    }
    int surplus = name_fields(self, names);
    from->lacks_memory |= surplus < 0;
    if (surplus < 0) {
        return ROW_OTHER;
    }
    from->is_row = true;
    nonet_read_records(from, root_of(&self->row));
    from->is_row = false;
    draft *puzzle = found_count(from) > 0 ? found_at(from, 0) : NULL;
    bool has_puzzle = puzzle && (is_readable(puzzle) || puzzle->variant.name);
    bool fits = surplus == 0 && count >= names->columns;
    bool is_row = has_puzzle ? fits || goes_on || puzzle->is_named
                             : count > 1 && (fits || goes_on) && (puzzle || goes_on) &&
                                   is_damaged_row(self, names, line, is_proven);
    if (!is_row) {
        nonet_truncate_drafts(&from->found, 0);
        return ROW_OTHER;
    }
    if (!puzzle) {
        draft fault = {.source = line, .member = root_of(&self->row)};
        nonet_fault(&fault, "the row holds no puzzle");
        FOR_CHILDREN(field, from->keeps & NONET_KEEP_FIELDS ? root_of(&self->row) : NULL) {
            nonet_keep_field(from, field->name, field, &fault.carried);
        }
        nonet_push_draft(&from->found, &fault);
        return ROW_READ;
    }
    if (surplus > 0 && has_shifted(self, from, names->columns, puzzle)) {
        nonet_fault(puzzle,
                    "the row has %d fields, but the header has %d; put a field that holds "
                    "the delimiter in quotes",
                    names->columns + surplus, names->columns);
    } else if (from->answer.size > 0 && !puzzle->carried.reply_rank && is_readable(puzzle)) {
        nonet_fault(puzzle, "the header has no column %q to mark", span_in(&from->answer));
    }
    allow_short_path(self, from, puzzle);
    return ROW_READ;
}

row_result nonet_read_row(table *self, records *from, span text, bool is_final) {
    row_result result = ROW_OTHER;
    if (self->proposed.delimiter) {
        result = read_under(self, &self->proposed, from, text, is_final);
    }
    if (result == ROW_READ) {
        nonet_buffer spare = self->proven.names;
        self->proven = self->proposed;
        self->proposed = (header){.names = spare};
    } else if (result == ROW_OTHER && self->proven.delimiter) {
        result = read_under(self, &self->proven, from, text, is_final);
    }
    self->follows_row |= result == ROW_READ;
    return result;
}

void nonet_free_table(table *self) {
    nonet_buffer_free(&self->proven.names);
    nonet_buffer_free(&self->proposed.names);
    nonet_buffer_free(&self->numbered);
    nonet_free_tree(&self->row);
}
