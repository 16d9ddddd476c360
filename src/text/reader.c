/* The public reader. README.md has the way through this folder. */
#include "text/chars/plain.h"
#include "text/stream/record.h"
#include "text/stream/usual.h"

#include <stdlib.h>

struct nonet_reader {
    input input;
    unsigned keeps;
    record_view view;
    bool is_idle; /* a line that is just a puzzle would be a record, and change nothing else */
    bool has_no_memory;
};

/* ---- Records ------------------------------------------------------------------------------- */

static bool is_idle(const input *self) {
    const gathered *from = &self->bytes;
    return from->taken == from->text.size && from->has_started && from->encoding == UTF8 &&
           !self->follows_return && nonet_takes_usual_lines(self);
}

/* Moves on to the next line, if this one ends at `end`. */
static bool take_line_end(span *lent, const char *end) {
    if (!end || lent->end - end < 2) {
        return false;
    }
    if (*end == '\n') {
        lent->at = end + 1;
        return true;
    }
    bool is_pair = memcmp(end, "\r\n", 2) == 0;
    lent->at = is_pair ? end + 2 : lent->at;
    return is_pair;
}

__attribute__((always_inline)) static inline const nonet_record *
take_usual_line(nonet_reader *self) {
    input *from = &self->input;
    span *lent = &from->bytes.lent;
    nonet_grid *givens = &self->view.record.givens;
    const char *line = lent->at;
    if (!self->is_idle || lent->end - line <= CELLS) {
        return NULL;
    }
    bool is_plain = (line[CELLS] == '\n' || line[CELLS] == '\r') && read_plain(line, givens);
    if (!take_line_end(lent,
                       is_plain ? line + CELLS : nonet_read_usual_line(from, *lent, givens))) {
        return NULL;
    }
    note_usual_line(from, (span){line, lent->at}, givens);
    return view_givens(&self->view, from->line++);
}

/* Every buffer remembers its failure, so one look before each record finds any. */
static bool lacks_memory(const input *self) {
    return self->bytes.text.dropped || self->queue.drafts.dropped ||
           self->queue.reply_name.dropped || self->records.lacks_memory ||
           self->records.found.dropped || nonet_loose_lacks_memory(&self->loose);
}

static const nonet_record *run_out_of_memory(nonet_reader *self) {
    self->has_no_memory = self->input.done = self->input.gave_up = true;
    self->is_idle = self->view.has_only_givens = false;
    self->view.record = (nonet_record){.line = self->input.line, .fault = "out of memory"};
    return &self->view.record;
}

/* Not inline, so that a usual line does not pay for its registers. */
__attribute__((noinline)) static const nonet_record *next_record(nonet_reader *self) {
    input *from = &self->input;
    queue *waiting = &from->queue;
    for (bool has_read = true; !self->has_no_memory; has_read = nonet_read_on(from)) {
        if (lacks_memory(from)) {
            return run_out_of_memory(self);
        }
        bool is_clear = is_idle(from);
        if (is_clear && waiting->unpaired == ROLE_PUZZLE &&
            nonet_is_labelled_puzzle(from->bytes.lent)) {
            waiting->unpaired = ROLE_NONE;
        }
        draft *next = waiting->drafts.size ? nonet_dequeue(waiting) : NULL;
        self->is_idle = is_clear && queue_is_empty(waiting);
        const nonet_record *record =
            next ? nonet_view_draft(&self->view, next, self->keeps,
                                    from->records.answer.size ? from->records.answer.bytes : NULL)
                 : take_usual_line(self);
        if (record || next) {
            return record ? record : run_out_of_memory(self);
        }
        if (!has_read || from->done) {
            break;
        }
    }
    from->bytes.lent.at = from->bytes.lent.end;
    return NULL;
}

const nonet_record *nonet_reader_next(nonet_reader *reader) {
    const nonet_record *record = reader ? take_usual_line(reader) : NULL;
    return record || !reader ? record : next_record(reader);
}

/* ---- The other public functions ------------------------------------------------------------ */

nonet_reader *nonet_reader_create(void) {
    nonet_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        input *from = &reader->input;
        from->line = 1;
        from->records.keys = &from->keys;
        nonet_start_loose(&from->loose, &from->keys);
        nonet_start_loose(&from->records.text, &from->keys);
    }
    return reader;
}

void nonet_reader_free(nonet_reader *reader) {
    if (reader) {
        input *from = &reader->input;
        nonet_buffer_free(&from->bytes.text);
        nonet_free_tree(&from->document.parsed);
        nonet_free_table(&from->table);
        nonet_free_records(&from->records);
        nonet_free_loose(&from->loose);
        nonet_free_queue(&from->queue);
        nonet_buffer_free(&reader->view.fields);
        nonet_release_sudoku(&reader->view.sudoku);
        free(reader);
    }
}

nonet_status nonet_reader_keep(nonet_reader *reader, unsigned what) {
    if (!reader || what >= 2 * NONET_KEEP_VARIANTS || reader->input.bytes.head_size > 0) {
        return NONET_INVALID;
    }
    input *from = &reader->input;
    what |= from->records.answer.size > 0 ? NONET_KEEP_SOLUTION : 0;
    reader->keeps = what;
    what |= what & NONET_KEEP_TITLE ? NONET_KEEP_FIELDS : 0;
    from->queue.keeps = from->records.keeps = what;
    from->loose.keeps_titles = what & NONET_KEEP_FIELDS;
    from->loose.has_one_puzzle_a_line = what & NONET_KEEP_SOLUTION;
    return NONET_OK;
}

nonet_status nonet_reader_choose_answer(nonet_reader *reader, const char *field) {
    if (!reader || !field || !*field || !nonet_is_utf8(span_of(field)) ||
        reader->input.bytes.head_size > 0) {
        return NONET_INVALID;
    }
    nonet_buffer *answer = &reader->input.records.answer;
    buffer_clear(answer);
    buffer_add(answer, field, strlen(field) + 1);
    if (buffer_failed(answer)) {
        return NONET_NO_MEMORY;
    }
    answer->size--;
    return nonet_reader_keep(reader, reader->keeps);
}

nonet_status nonet_reader_feed(nonet_reader *reader, const void *bytes, size_t size) {
    if (!reader || (!bytes && size) || reader->input.bytes.finished ||
        reader->input.bytes.lent.at != reader->input.bytes.lent.end) {
        return NONET_INVALID;
    }
    if (size) {
        reader->input.bytes.lent = (span){bytes, (const char *)bytes + size};
    }
    return NONET_OK;
}

void nonet_reader_finish(nonet_reader *reader) {
    if (reader) {
        reader->input.bytes.finished = true;
    }
}

nonet_reading nonet_reader_state(const nonet_reader *reader) {
    if (!reader) {
        return NONET_READING_DONE;
    }
    const input *from = &reader->input;
    if (reader->has_no_memory || (from->done && queue_is_empty(&from->queue))) {
        return from->gave_up ? NONET_READING_GAVE_UP : NONET_READING_DONE;
    }
    return !from->done && nonet_input_in_doubt(from) ? NONET_READING_IN_DOUBT : NONET_READING;
}

void nonet_reader_pause(nonet_reader *reader) {
    if (nonet_reader_state(reader) == NONET_READING_IN_DOUBT) {
        reader->is_idle = false;
        nonet_pause_input(&reader->input);
    }
}

uint64_t nonet_reader_plain_start(const nonet_reader *reader, size_t *unread) {
    if (!reader || !reader->is_idle || !unread) {
        return 0;
    }
    *unread = (size_t)(reader->input.bytes.lent.end - reader->input.bytes.lent.at);
    return reader->input.line;
}

nonet_status nonet_reader_pass_lines(nonet_reader *reader, uint64_t count) {
    if (!reader || !reader->is_idle) {
        return NONET_INVALID;
    }
    span *lent = &reader->input.bytes.lent;
    bool is_within = count <= (size_t)(lent->end - lent->at) / NONET_PLAIN_LINE_SIZE;
    lent->at = is_within ? lent->at + count * NONET_PLAIN_LINE_SIZE : lent->end;
    reader->input.line += count;
    if (count > 0) {
        note_usual_line(&reader->input, span_of("."), NULL);
    }
    return NONET_OK;
}
