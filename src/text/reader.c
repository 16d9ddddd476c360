/* The reader hands out the records that the parser queues.
 *   input.c    the caller's bytes, as lines for the parser
 *   decoding/  bytes to lines of ASCII
 *   lines/     a puzzle on one line, tables of them, and titles
 *   rows/      a grid over nine lines
 *   nested/    JSON, source code, XML and HTML
 *   formats/   what is particular to one program or language
 *   names/     what a key or a title means, and the signs of a variant
 *   records/   what is found, on its way to the caller */
#include "text/chars/plain.h"
#include "text/input.h"
#include "text/lines/usual.h"

#include <stdlib.h>

enum { DEEPEST_EMBEDDING = 3 };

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
    set_classic(&self->view.sudoku, &self->view.record.givens);
    self->view.record.sudoku = &self->view.sudoku;
    found->any_kept = found->awaits_solution = true;
    self->parser.rows.follows_row = false;
    self->decoder.controls = 0;
    return &self->view.record;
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
    progress got = self->has_no_memory ? GOT_NOTHING : nonet_read_on(self, &next);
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
    for (draft *next; nonet_read_on(inner, &next) == GOT_DRAFT;) {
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
