/* The reader decodes bytes into lines for the parser, and hands out the records that it queues.
 *   decoding/  bytes to lines of ASCII
 *   lines/     a puzzle on one line, tables of them, and titles
 *   rows/      a grid over nine lines
 *   nested/    JSON, source code, XML and HTML
 *   formats/   what is particular to one program or language
 *   names/     what a key or a title means, and the signs of a variant
 *   records/   what is found, on its way to the caller */
#include "text/lines/usual.h"
#include "text/plain.h"
#include "text/records/record.h"

#include <stdlib.h>

enum {
    MOST_CONTROLS = 32,        /* between two records; more mean that this is not text */
    MOST_SKIPPED_PIECES = 256, /* of one line that is too long */
    LIST_STEP = 256,           /* characters; so few that the queue stays short */
    DEEPEST_EMBEDDING = 3,
};

struct nonet_reader {
    span bytes;     /* lent by the caller */
    bool is_idle;   /* nothing is pending in the parser or in the decoder */
    bool was_usual; /* the last line was, so nothing can be pending */
    bool finished, done, gave_up, has_no_memory;
    record_view view;

    char head[HEAD_SIZE];
    int head_size;
    span unread_head; /* NULL until the head is complete */

    line_mode mode;
    span unread; /* of the decoded line, or of this piece of it */
    bool has_piece;
    int skipped_pieces;

    /* A row of a table goes on over the line breaks in its quoted fields. */
    int joined_lines;
    int last_break; /* in the decoded line */
    span deferred;  /* a line that turned out not to belong to the row above */

    parser parser;
    decoder decoder;
};

/* ---- Pieces of lines ----------------------------------------------------------------------- */

static void queue_fault(nonet_reader *self, const char *format, int number) {
    draft fault = {.line = self->parser.line};
    nonet_close_all(&self->parser);
    nonet_fault(&fault, format, number);
    self->parser.found.title = ROLE_NONE;
    self->parser.found.variant.name = NULL;
    nonet_enqueue(&self->parser.found, &fault, STANDS_ALONE);
}

static void give_up(nonet_reader *self, const char *format, int number) {
    queue_fault(self, format, number);
    self->done = self->gave_up = self->parser.found.has_ended = true;
}

/* Makes room for more of the input. A tag that a piece has cut in two is carried over. */
static void end_piece(nonet_reader *self) {
    decoder *text = &self->decoder;
    if (text->line_ended) {
        if (self->mode == LINE_AS_LIST) {
            nonet_end_lexer_line(&self->parser.list.lexer);
        }
        self->parser.line += 1 + self->joined_lines;
        self->mode = LINE_UNREAD;
        self->skipped_pieces = self->joined_lines = 0;
    } else if (self->mode == LINE_DONE && ++self->skipped_pieces == MOST_SKIPPED_PIECES) {
        give_up(self, "the line has not ended after %d MiB; the rest was not read",
                MOST_SKIPPED_PIECES * LONGEST_LINE >> 20);
    }
    if (self->deferred.at) {
        self->unread = self->deferred;
        self->deferred.at = NULL;
        return;
    }
    text->length = self->mode == LINE_AS_MARKUP ? length_of(self->unread) : 0;
    if (self->parser.source) {
        nonet_keep_original_end(self->parser.source,
                                (span){self->unread.at, self->unread.at + text->length});
    }
    memmove(text->line, self->unread.at, text->length);
    text->line_ended = self->has_piece = false;
}

/* Does a little of the work on a decoded piece. */
static void read_piece(nonet_reader *self) {
    parser *lines = &self->parser;
    span *unread = &self->unread;
    bool has_more = unread->at < unread->end;
    if (self->mode == LINE_UNREAD) {
        self->mode = nonet_start_line(lines, unread, self->decoder.line_ended);
    } else if (self->mode == LINE_AS_LIST && has_more) {
        lexer *tokens = &lines->list.lexer;
        tokens->line = lines->line;
        nonet_lex(tokens, unread,
                  length_of(*unread) > LIST_STEP ? unread->at + LIST_STEP : unread->end);
        if (tokens->depth > DEEPEST_NESTING) {
            give_up(self, "brackets nest more than %d deep; the rest was not read",
                    DEEPEST_NESTING);
        }
    } else if (self->mode == LINE_AS_MARKUP && has_more &&
               (self->decoder.line_ended || has_any(*unread, ">"))) {
        nonet_take_markup(lines, unread);
    } else if (self->mode == LINE_AS_MARKUP && length_of(*unread) > LONGEST_LINE) {
        queue_fault(self, "a tag is longer than %d characters", LONGEST_LINE);
        self->mode = LINE_DONE;
    } else {
        end_piece(self);
    }
}

/* Returns true if the line is a row that goes on, and has been made ready for its next part. A row
 * whose quote was never closed must not swallow the rows after it. */
static bool joins_next_line(nonet_reader *self) {
    decoder *text = &self->decoder;
    const parser *lines = &self->parser;
    if (!lines->table.delimiter || !text->line_ended || self->mode != LINE_UNREAD) {
        return false;
    }
    span last = {text->line + self->last_break + 1, self->unread.end};
    if (self->joined_lines > 0 && nonet_is_whole_row(&lines->table, last)) {
        self->deferred = last;
        self->unread.end = last.at - 1;
        self->joined_lines--;
        return false;
    }
    bool has_ended = self->finished && self->bytes.at == self->bytes.end &&
                     self->unread_head.at == self->unread_head.end && self->joined_lines > 0 &&
                     last.at == last.end;
    if (has_ended || text->length >= LONGEST_LINE || lines->list.lexer.depth > 0 ||
        !nonet_has_open_field(&lines->table, self->unread)) {
        return false;
    }
    if (lines->source) {
        nonet_keep_line_break(lines->source, text->length);
    }
    self->last_break = text->length;
    self->joined_lines++;
    text->line[text->length++] = '\n';
    text->line_ended = false;
    return true;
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
    nonet_close_all(&self->parser);
    if (!self->parser.found.any_kept && self->decoder.controls > 0) {
        refuse_as_binary(self);
    } else {
        nonet_end_input(&self->parser);
    }
    self->done = self->parser.found.has_ended = true;
}

static void decode(nonet_reader *self, span *bytes) {
    if (self->parser.source) {
        nonet_decode_keeping(self->parser.source, &self->decoder, bytes);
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
        if (self->parser.source) {
            nonet_finish_keeping(self->parser.source, text);
        } else {
            nonet_finish_decoding(text);
        }
        text->partial_size = 0;
    }
    self->unread = (span){text->line, text->line + text->length};
    return true;
}

/* ---- Records ------------------------------------------------------------------------------- */

/* Hands out the givens that are already in the record, as the puzzle of a whole line. */
static const nonet_record *give_line(nonet_reader *self, char first) {
    queue *found = &self->parser.found;
    /* The next object may be this one's solution. A line's solution is a record of its own. */
    found->knows_previous = first == '{';
    if (found->knows_previous) {
        found->previous = self->view.record.givens;
    }
    self->view.record.line = self->parser.line++;
    found->any_kept = found->awaits_solution = true;
    self->parser.rows.follows_row = false;
    self->decoder.controls = 0;
    return &self->view.record;
}

static bool is_usual_line(nonet_reader *self) {
    span line = self->unread;
    nonet_record *record = &self->view.record;
    if (!self->decoder.line_ended || self->mode != LINE_UNREAD || self->joined_lines > 0 ||
        self->parser.nesting > 0 || !(self->was_usual || nonet_parser_is_idle(&self->parser))) {
        return false;
    }
    record->fault = NULL;
    record->candidates = record->notes = NULL;
    record->position = NULL;
    return (length_of(line) == CELLS && read_plain(line.at, &record->givens)) ||
           nonet_read_usual_line(&self->parser, line, &record->givens) == line.end;
}

typedef enum { GOT_DRAFT, GOT_USUAL_LINE, GOT_NOTHING } progress;

static progress read_on(nonet_reader *self, draft **next) {
    queue *found = &self->parser.found;
    self->is_idle = false;
    for (;;) {
        *next = found->drafts.size ? nonet_dequeue(found) : NULL;
        if (*next) {
            self->decoder.controls = is_readable(*next) ? 0 : self->decoder.controls;
            return GOT_DRAFT;
        }
        if (self->done) {
            self->bytes.at = self->bytes.end;
            return GOT_NOTHING;
        }
        if (!self->unread_head.at) {
            if (!read_head(self)) {
                return GOT_NOTHING;
            }
        } else if (self->has_piece) {
            read_piece(self);
        } else if (!decode_piece(self)) {
            if (!self->done) {
                return GOT_NOTHING;
            }
        } else if (self->decoder.controls >= MOST_CONTROLS) {
            refuse_as_binary(self);
        } else if (is_usual_line(self)) {
            self->was_usual = true;
            self->decoder.length = 0;
            self->decoder.line_ended = false;
            self->is_idle =
                decoder_is_idle(&self->decoder) && self->unread_head.at == self->unread_head.end;
            return GOT_USUAL_LINE;
        } else {
            self->was_usual = false;
            self->has_piece = !joins_next_line(self);
        }
    }
}

/* Every buffer remembers its failure, so one look before each record finds any. */
static bool lacks_memory(const parser *self) {
    return self->lacks_memory || self->found.drafts.dropped || self->found.held.dropped ||
           self->groups.stack.dropped || self->list.lexer.text.dropped ||
           self->list.lexer.original.dropped || self->embedded.dropped ||
           self->markup.text.dropped || self->rewritten.dropped || self->rows.title.dropped ||
           (self->source && self->source->text.dropped);
}

static const nonet_record *next_record(nonet_reader *self) {
    draft *next = NULL;
    progress got = self->has_no_memory ? GOT_NOTHING : read_on(self, &next);
    if (got == GOT_USUAL_LINE) {
        return give_line(self, *self->decoder.line);
    }
    const nonet_record *record =
        next ? nonet_view_draft(&self->view, next, self->parser.found.keeps) : NULL;
    if (self->has_no_memory) {
        self->bytes.at = self->bytes.end;
    } else if ((next && !record) || lacks_memory(&self->parser)) {
        self->has_no_memory = self->done = self->gave_up = true;
        self->view.record = (nonet_record){.line = self->parser.line, .fault = "out of memory"};
        return &self->view.record;
    }
    return record;
}

bool nonet_read_embedded(parser *outer, span text) {
    if (outer->nesting == DEEPEST_EMBEDDING) {
        return false;
    }
    nonet_reader *inner = nonet_reader_create();
    if (!inner) {
        outer->lacks_memory = true;
        return false;
    }
    inner->parser.nesting = outer->nesting + 1;
    inner->parser.found.keeps = outer->found.keeps & ~NONET_KEEP_FIELDS;
    inner->bytes = text;
    inner->finished = true;
    bool has_puzzle = false;
    for (draft *next; read_on(inner, &next) == GOT_DRAFT;) {
        has_puzzle |= is_readable(next) || next->variant.name;
        next->source = (span){0};
        nonet_push_draft(&outer->embedded, next);
    }
    outer->lacks_memory |= lacks_memory(&inner->parser);
    nonet_reader_free(inner);
    return has_puzzle && !buffer_failed(&outer->embedded);
}

/* ---- The public functions ------------------------------------------------------------------ */

nonet_reader *nonet_reader_create(void) {
    nonet_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        parser *lines = &reader->parser;
        lines->line = 1;
        lines->groups.found = &lines->found;
        lines->list.lexer.take = nonet_take_token;
        lines->list.lexer.context = lines;
    }
    return reader;
}

void nonet_reader_free(nonet_reader *reader) {
    if (reader) {
        nonet_free_parser(&reader->parser);
        nonet_buffer_free(&reader->view.fields);
        free(reader);
    }
}

nonet_status nonet_reader_keep(nonet_reader *reader, unsigned what) {
    unsigned needs_source = NONET_KEEP_FIELDS | NONET_KEEP_SOLUTION;
    if (!reader || what > (needs_source | NONET_KEEP_STATE) || reader->head_size > 0) {
        return NONET_INVALID;
    }
    parser *lines = &reader->parser;
    if ((what & needs_source) && !lines->source) {
        lines->list.lexer.source = lines->source = calloc(1, sizeof *lines->source);
        if (!lines->source) {
            return NONET_NO_MEMORY;
        }
        lines->source->line = reader->decoder.line;
    }
    lines->found.keeps = what;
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
    return reader && !reader->done && nonet_parser_in_doubt(&reader->parser);
}

void nonet_reader_pause(nonet_reader *reader) {
    if (nonet_reader_in_doubt(reader)) {
        nonet_pause_parser(&reader->parser);
    }
}

bool nonet_reader_done(const nonet_reader *reader) {
    return !reader || reader->has_no_memory ||
           (reader->done && queue_is_empty(&reader->parser.found));
}

bool nonet_reader_gave_up(const nonet_reader *reader) {
    return reader && reader->gave_up;
}

/* Moves on to the next line, if this one ends at `end`. */
static bool take_line_end(span *bytes, const char *end) {
    if (!end || bytes->end - end < 2) {
        return false;
    }
    end += *end == '\r';
    bytes->at = *end == '\n' ? end + 1 : bytes->at;
    return *end == '\n';
}

/* While nothing is pending, a plain or a usual line needs no decoding. */
static bool take_undecoded_line(nonet_reader *self) {
    span *bytes = &self->bytes;
    nonet_grid *givens = &self->view.record.givens;
    if (!self->is_idle || bytes->end - bytes->at <= CELLS) {
        return false;
    }
    bool is_plain =
        (bytes->at[CELLS] == '\n' || bytes->at[CELLS] == '\r') && read_plain(bytes->at, givens);
    return take_line_end(bytes, is_plain ? bytes->at + CELLS
                                         : nonet_read_usual_line(&self->parser, *bytes, givens));
}

const nonet_record *nonet_reader_next(nonet_reader *reader) {
    if (!reader) {
        return NULL;
    }
    const char *line = reader->bytes.at;
    return take_undecoded_line(reader) ? give_line(reader, *line) : next_record(reader);
}

static bool is_at_plain_start(const nonet_reader *self) {
    return self && self->is_idle && !self->parser.source;
}

uint64_t nonet_reader_plain_start(const nonet_reader *reader, size_t *unread) {
    if (!is_at_plain_start(reader) || !unread) {
        return 0;
    }
    *unread = (size_t)(reader->bytes.end - reader->bytes.at);
    return reader->parser.line;
}

nonet_status nonet_reader_pass_lines(nonet_reader *reader, uint64_t count) {
    if (!is_at_plain_start(reader)) {
        return NONET_INVALID;
    }
    span *bytes = &reader->bytes;
    bool is_within = count <= (size_t)(bytes->end - bytes->at) / NONET_PLAIN_LINE_SIZE;
    bytes->at = is_within ? bytes->at + count * NONET_PLAIN_LINE_SIZE : bytes->end;
    reader->parser.line += count;
    return NONET_OK;
}
