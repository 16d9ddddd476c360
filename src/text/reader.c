/* The reader decodes bytes into lines, and passes each line to the first of these that knows it:
 * an open list (list.c), a whole puzzle (line.c), or a row of a grid (row.c, pile.c). */
#include "text/decode.h"
#include "text/line.h"
#include "text/line_fields.h"
#include "text/list.h"
#include "text/plain.h"

#include <stdlib.h>

enum {
    MOST_CONTROLS = 32,        /* between two records; more mean that this is not text */
    MOST_SKIPPED_PIECES = 256, /* of one line that is too long */
    LONGEST_TITLE = 24,
};

/* How the current line is being read. Lists and markup have no limit on its length. */
typedef enum { LINE_UNREAD, LINE_AS_LIST, LINE_AS_MARKUP, LINE_SKIPPED } line_mode;

struct nonet_reader {
    span bytes;   /* lent by the caller */
    bool is_idle; /* nothing is pending, so a plain line needs no more than a glance */
    bool finished, done, gave_up;
    nonet_record record;

    char head[HEAD_SIZE];
    int head_size;
    span unread_head; /* NULL until the head is complete */

    uint64_t lines; /* that have ended */
    line_mode mode;
    span unread; /* of the decoded line, or of this piece of it */
    bool has_piece, in_markup_comment, in_aside_section;
    int skipped_pieces;

    unsigned keeps;
    original *source; /* NULL unless it keeps something */
    column_names names;
    fields carried;
    nonet_field field_list[NONET_MAX_FIELDS];
    nonet_position position;

    header table;
    findings found;
    pile pile;
    list list;
    decoder decoder;
};

/* ---- Lines --------------------------------------------------------------------------------- */

static void keep_copy(nonet_reader *self, const finding *whole, standing part) {
    nonet_close_pile(&self->pile, &self->found);
    *nonet_draft(&self->found, whole->line) = *whole;
    nonet_keep(&self->found, part);
    self->found.context = STANDING_PUZZLE;
}

static void report(nonet_reader *self, const char *format, int number) {
    finding fault = {.line = self->lines + 1};
    nonet_close_lists(&self->list);
    nonet_fault(&fault, format, number);
    self->found.context = STANDING_PUZZLE;
    keep_copy(self, &fault, STANDING_PUZZLE);
}

static void give_up(nonet_reader *self, const char *format, int number) {
    report(self, format, number);
    self->done = self->gave_up = true;
}

static bool is_comment(span line) {
    line = trimmed(line);
    bool is_numbered = length_of(line) > CELLS && is_digit(line.at[1]);
    return (starts_with(line, "#") && !is_numbered && !starts_with(line, "#p=")) ||
           starts_with(line, "%") || starts_with(line, "//");
}

/* SadMan Sudoku follows its [Puzzle] with the state of play, in sections. */
static bool is_in_aside_section(nonet_reader *self, span line) {
    static const char *const asides[] = {"[state]",  "[pencilmarks]", "[marks]",    "[colours]",
                                         "[colors]", "[colouring]",   "[solution]", NULL};
    line = trimmed(line);
    if (line.at == line.end || is_one_of(*line.at, "[#")) {
        self->in_aside_section = self->found.any_kept && equals_any(line, asides);
    }
    return self->in_aside_section;
}

static void take_text(nonet_reader *self, span line) {
    nonet_close_pile(&self->pile, &self->found);
    bool is_title = length_of(trimmed(line)) <= LONGEST_TITLE && !has_any(line, ",;\t/");
    self->found.context =
        is_title && nonet_names_solution(line) ? STANDING_TITLED : STANDING_PUZZLE;
    nonet_note_header(line, &self->table);
    if (self->source) {
        nonet_note_column_names(&self->names, self->source, line);
    }
}

static void take_row(nonet_reader *self, row *cells) {
    int before = self->found.count;
    cells->line = self->lines + 1;
    nonet_pile_row(&self->pile, cells, &self->found);
    if (self->found.count > before) {
        self->found.context = STANDING_PUZZLE;
    }
}

/* What Nonet prints in the place of a record that it could not read. */
static bool is_marked_invalid(span line) {
    return equals(take_word(&line, " \t,"), "-") && equals(take_word(&line, " \t,"), "invalid");
}

static bool is_game_tag(span line) {
    return starts_with(trimmed(line), "<game ") && find(line, "data=") && !find(line, "version:");
}

/* Returns false, having done nothing, if the line has several puzzles. */
static bool take_line(nonet_reader *self, span line) {
    finding whole = {.line = self->lines + 1};
    row cells;
    line_kind kind = LINE_TEXT;
    line_result result = FOUND_ONE;
    if (is_marked_invalid(line)) {
        nonet_fault_passed_on(&whole);
    } else if (!nonet_read_table_row(line, &self->table, &whole)) {
        result = nonet_read_line(line, &whole, &cells, &kind);
    }
    if (result == FOUND_NOTHING && is_game_tag(line)) {
        result = nonet_fault(&whole, "the game's data is not a puzzle");
    }
    if (result == FOUND_ONE) {
        if (self->source && whole.source.at) {
            nonet_free_fields(&self->carried);
            nonet_split_fields(&self->names, self->source, line, whole.source, &self->carried);
            whole.has_fields = true;
        }
        span label = {line.at, first_of(line, ":=")};
        bool is_titled = length_of(label) <= LONGEST_TITLE && nonet_names_solution(label);
        keep_copy(self, &whole, is_titled ? STANDING_TITLED : STANDING_PUZZLE);
    } else if (result == FOUND_SEVERAL) {
        return false;
    } else if (kind == LINE_TEXT) {
        take_text(self, line);
    } else if (kind == LINE_RULE) {
        pile_gap(&self->pile);
    } else {
        take_row(self, &cells);
    }
    return true;
}

/* Markup is read as if a line ended after each tag. */
static void take_tag(nonet_reader *self) {
    span tag = {self->unread.at, first_of(self->unread, ">")};
    tag.end += tag.end < self->unread.end;
    self->unread.at = tag.end;
    self->in_markup_comment |= find(tag, "<!--") != NULL;
    if (self->in_markup_comment) {
        self->in_markup_comment = !find(tag, "-->");
        return;
    }
    span text = {tag.at, first_of(tag, "<")};
    bool has_text = length_of(trimmed(text)) > 0;
    self->unread.at = has_text ? text.end : tag.end;
    if (starts_with(trimmed(tag), "<br")) {
        return;
    }
    if (!take_line(self, has_text ? text : tag)) {
        report(self, "several puzzles in one tag; put each on a line of its own", 0);
    }
}

/* Reads a new line whole, or else chooses how to read it bit by bit. */
static line_mode start_line(nonet_reader *self, span line) {
    if (nonet_continues_list(&self->list, line)) {
        return LINE_AS_LIST;
    }
    if (self->in_markup_comment || starts_with(trimmed(line), "<")) {
        return LINE_AS_MARKUP;
    }
    if (is_in_aside_section(self, line) || is_comment(line)) {
        nonet_close_pile(&self->pile, &self->found);
        return LINE_SKIPPED;
    }
    const char *bracket = nonet_find_list(line);
    if (bracket) {
        self->unread.at = bracket;
        self->list.last_mark = 0;
        return LINE_AS_LIST;
    }
    if (self->decoder.line_ended) {
        return take_line(self, line) ? LINE_SKIPPED : LINE_AS_LIST;
    }
    finding first = {0};
    if (nonet_read_words(line, &first) == FOUND_SEVERAL) {
        return LINE_AS_LIST;
    }
    report(self, "the line is longer than %d characters", LONGEST_LINE);
    return LINE_SKIPPED;
}

/* Makes room for more of the input. A tag that a piece has cut in two is carried over. */
static void end_piece(nonet_reader *self) {
    decoder *text = &self->decoder;
    if (text->line_ended) {
        if (self->mode == LINE_AS_LIST) {
            nonet_end_list_line(&self->list);
        }
        self->lines++;
        self->mode = LINE_UNREAD;
        self->skipped_pieces = 0;
    } else if (self->mode == LINE_SKIPPED && ++self->skipped_pieces == MOST_SKIPPED_PIECES) {
        give_up(self, "the line has not ended after %d MiB; the rest was not read",
                MOST_SKIPPED_PIECES * LONGEST_LINE >> 20);
    }
    text->length = self->mode == LINE_AS_MARKUP ? length_of(self->unread) : 0;
    memmove(text->line, self->unread.at, text->length);
    text->line_ended = self->has_piece = false;
}

/* Does a little of the work on a decoded piece: never so much that the findings overflow. */
static void read_piece(nonet_reader *self) {
    bool has_more = self->unread.at < self->unread.end;
    if (self->mode == LINE_UNREAD) {
        self->mode = start_line(self, self->unread);
    } else if (self->mode == LINE_AS_LIST && has_more) {
        self->list.line = self->lines + 1;
        nonet_read_list(&self->list, &self->unread);
        if (self->list.depth > DEEPEST_NESTING) {
            give_up(self, "brackets nest more than %d deep; the rest was not read",
                    DEEPEST_NESTING);
        }
    } else if (self->mode == LINE_AS_MARKUP && has_more &&
               (self->decoder.line_ended || has_any(self->unread, ">"))) {
        take_tag(self);
    } else if (self->mode == LINE_AS_MARKUP && length_of(self->unread) > LONGEST_LINE) {
        report(self, "a tag is longer than %d characters", LONGEST_LINE);
        self->mode = LINE_SKIPPED;
    } else {
        end_piece(self);
    }
}

/* ---- Bytes --------------------------------------------------------------------------------- */

/* Gathers the first bytes, but waits for none once a line of text has ended. */
static bool read_head(nonet_reader *self) {
    bool is_complete = self->head_size == HEAD_SIZE;
    while (!is_complete && self->bytes.at != self->bytes.end) {
        char byte = *self->bytes.at++;
        self->head[self->head_size++] = byte;
        is_complete = self->head_size == HEAD_SIZE ||
                      (byte == '\n' && self->head_size > 8 && memcmp(self->head, "PK", 2) != 0);
    }
    if (!is_complete && !self->finished) {
        return false;
    }
    self->unread_head = (span){self->head, self->head + self->head_size};
    nonet_start_decoding(&self->decoder, self->unread_head);
    const char *binary = nonet_name_binary(self->unread_head);
    if (binary) {
        give_up(self, binary, 0);
    }
    return true;
}

static void refuse_as_binary(nonet_reader *self) {
    give_up(self, "this is binary data, not text", 0);
}

static void end_input(nonet_reader *self) {
    nonet_close_lists(&self->list);
    if (!self->found.any_kept && self->decoder.controls > 0) {
        refuse_as_binary(self);
    } else if (!self->found.any_kept && self->found.any_solution) {
        self->lines = 0;
        report(self, "the only grids here are under keys that call them solutions", 0);
    }
    self->done = true;
}

static bool has_nothing_pending(const nonet_reader *self) {
    return self->mode == LINE_UNREAD && self->found.count == 0 && self->pile.height == 0 &&
           self->list.depth == 0 && !self->in_markup_comment && !self->in_aside_section &&
           self->found.context == STANDING_PUZZLE;
}

/* Hands out the givens that are already in the record, as the puzzle of a whole line. */
static const nonet_record *give_line(nonet_reader *self) {
    self->record.line = ++self->lines;
    self->record.fault = NULL;
    self->record.candidates = NULL;
    self->record.position = NULL;
    self->found.any_kept = self->found.awaits_solution = true;
    self->found.knows_previous = self->pile.follows_row = false;
    self->decoder.controls = 0;
    return &self->record;
}

static const nonet_record *give_finding(nonet_reader *self, const finding *next) {
    self->record = (nonet_record){.line = next->line};
    if (next->fault[0]) {
        self->record.fault = next->fault;
    } else {
        self->record.givens = next->givens;
        self->record.candidates = next->has_marks ? &next->marks : NULL;
        self->decoder.controls = 0;
        nonet_position none = {.givens = next->givens};
        self->position = (nonet_position){
            .givens = next->givens, .entries = next->entries, .eliminated = next->eliminated};
        self->record.position =
            memcmp(&none, &self->position, sizeof none) ? &self->position : NULL;
    }
    if (next->has_fields && !fields_lack_memory(&self->carried)) {
        const char *text = self->carried.text.bytes;
        for (int i = 0; (self->keeps & NONET_KEEP_FIELDS) && i < self->carried.count; i++) {
            nonet_field *field = &self->field_list[self->record.field_count++];
            *field = (nonet_field){text, text + strlen(text) + 1};
            text = field->value + strlen(field->value) + 1;
        }
        self->record.fields = self->field_list;
        self->record.solution =
            self->keeps & NONET_KEEP_SOLUTION ? self->carried.solution.bytes : NULL;
    }
    return &self->record;
}

static void decode(nonet_reader *self, span *bytes) {
    if (self->source) {
        nonet_decode_keeping(self->source, &self->decoder, bytes);
    } else {
        nonet_decode(&self->decoder, bytes);
    }
}

/* Returns whether a line has ended or filled the buffer. */
static bool decode_piece(nonet_reader *self) {
    decoder *text = &self->decoder;
    if (self->unread_head.at != self->unread_head.end) {
        decode(self, &self->unread_head);
    }
    decode(self, &self->bytes);
    if (!text->line_ended && text->length <= LONGEST_LINE) {
        if (!self->finished) {
            return false;
        }
        if (text->length + text->partial_size == 0 && self->mode == LINE_UNREAD) {
            end_input(self);
            return false;
        }
        if (self->source) {
            nonet_finish_keeping(self->source, text);
        } else {
            nonet_finish_decoding(text);
        }
        text->partial_size = 0;
    }
    self->unread = (span){text->line, text->line + text->length};
    return true;
}

static bool is_usual_line(nonet_reader *self) {
    span line = self->unread;
    return !self->source && self->decoder.line_ended && has_nothing_pending(self) &&
           ((length_of(line) == CELLS && read_plain(line.at, &self->record.givens)) ||
            nonet_read_usual_line(line, &self->table, &self->record.givens));
}

static const nonet_record *read_on(nonet_reader *self) {
    self->is_idle = false;
    for (;;) {
        const finding *next = self->found.count ? nonet_take_finding(&self->found) : NULL;
        if (next) {
            return give_finding(self, next);
        }
        if (self->done) {
            self->bytes.at = self->bytes.end;
            return NULL;
        }
        if (!self->unread_head.at) {
            if (!read_head(self)) {
                return NULL;
            }
        } else if (self->has_piece) {
            read_piece(self);
        } else if (!decode_piece(self)) {
            if (!self->done) {
                return NULL;
            }
        } else if (self->decoder.controls >= MOST_CONTROLS) {
            refuse_as_binary(self);
        } else if (is_usual_line(self)) {
            self->decoder.length = 0;
            self->decoder.line_ended = false;
            self->is_idle =
                decoder_is_idle(&self->decoder) && self->unread_head.at == self->unread_head.end;
            return give_line(self);
        } else {
            self->has_piece = true;
        }
    }
}

/* ---- The public functions ------------------------------------------------------------------ */

nonet_reader *nonet_reader_create(void) {
    nonet_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->list.pile = &reader->pile;
        reader->list.found = &reader->found;
    }
    return reader;
}

void nonet_reader_free(nonet_reader *reader) {
    if (reader && reader->source) {
        nonet_free_fields(&reader->carried);
        nonet_buffer_free(&reader->names.text);
        nonet_buffer_free(&reader->source->text);
        free(reader->source);
    }
    free(reader);
}

nonet_status nonet_reader_keep(nonet_reader *reader, unsigned what) {
    if (!reader || what > (NONET_KEEP_FIELDS | NONET_KEEP_SOLUTION) || reader->head_size > 0) {
        return NONET_INVALID;
    }
    if (what && !reader->source) {
        reader->source = calloc(1, sizeof *reader->source);
        if (!reader->source) {
            return NONET_NO_MEMORY;
        }
        reader->source->line = reader->decoder.line;
    }
    reader->keeps = what;
    return NONET_OK;
}

nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size) {
    if (!reader || (!bytes && size) || reader->finished || reader->bytes.at != reader->bytes.end) {
        return NONET_INVALID;
    }
    if (size) {
        reader->bytes = (span){bytes, (const char *)bytes + size};
    }
    return NONET_OK;
}

void nonet_reader_finish(nonet_reader *reader) {
    if (reader) {
        reader->finished = true;
    }
}

bool nonet_reader_in_doubt(const nonet_reader *reader) {
    return reader && reader->pile.height >= 9 && !reader->pile.is_enclosed;
}

void nonet_reader_pause(nonet_reader *reader) {
    if (nonet_reader_in_doubt(reader) && reader->found.count == 0) {
        nonet_hurry_pile(&reader->pile, &reader->found);
    }
}

bool nonet_reader_done(const nonet_reader *reader) {
    return !reader || (reader->done && reader->found.count == 0);
}

bool nonet_reader_gave_up(const nonet_reader *reader) {
    return reader && reader->gave_up;
}

const nonet_record *nonet_reader_next(nonet_reader *reader) {
    if (!reader) {
        return NULL;
    }
    const char *at = reader->bytes.at;
    if (reader->is_idle && reader->bytes.end - at >= CELLS + 2) {
        int size = CELLS + 1 + (at[CELLS] == '\r');
        if (at[size - 1] == '\n' && read_plain(at, &reader->record.givens)) {
            reader->bytes.at = at + size;
            return give_line(reader);
        }
    }
    return read_on(reader);
}
