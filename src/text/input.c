#include "text/input.h"

#include "text/chars/plain.h"
#include "text/lines/usual.h"

enum {
    MOST_CONTROLS = 32,        /* between two records; more mean that this is not text */
    MOST_SKIPPED_PIECES = 256, /* of one line that is too long */
    LIST_STEP = 256,           /* characters; so few that the queue stays short */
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

/* ---- Reading on ---------------------------------------------------------------------------- */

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

progress nonet_read_on(nonet_reader *self, draft **next) {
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
