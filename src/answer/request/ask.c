/* Answering a request, about one puzzle or each of a queue. */
#include "answer/request/request.h"
#include "rules/rule.h"

/* Completes the fields that follow from the status. */
static const nonet_result *conclude(nonet_request *self, nonet_status status) {
    nonet_result *result = &self->result;
    result->warnings = "";
    if (self->warnings.size) {
        add_char(&self->warnings, '\0');
        status = buffer_failed(&self->warnings) ? NONET_NO_MEMORY : status;
        result->warnings = buffer_failed(&self->warnings) ? "" : self->warnings.bytes;
        self->warnings.size = 0;
    }
    if (status == NONET_NO_MEMORY || (status == NONET_INVALID && buffer_failed(&self->error))) {
        status = NONET_NO_MEMORY;
        result->error = "out of memory";
    } else if (status == NONET_INVALID) {
        result->error = self->error.size ? self->error.bytes : "an argument is out of range";
    }
    result->status = status;
    if (status != NONET_OK || !self->verb || !self->verb->names_status) {
        result->status_name = nonet_answer_status(status);
    }
    nonet_outdate_result_data(self->data);
    return result;
}

bool nonet_report_result(nonet_request *self, nonet_status status) {
    return !self->listener || self->listener(conclude(self, status), self->listener_context);
}

/* Puts the puzzle into `queued`, with the rules of the option `variant`. */
static nonet_status add_variants(nonet_request *self, const nonet_sudoku *sudoku) {
    nonet_status status = nonet_sudoku_copy(&self->queued, sudoku);
    for (unsigned left = self->variants; left && status == NONET_OK; left &= left - 1) {
        status = nonet_add_variant(&self->queued, __builtin_ctz(left), &self->error);
    }
    if (status == NONET_INVALID) {
        add_char(&self->error, '\0');
    }
    return status;
}

static nonet_status run_verb(nonet_request *self, const nonet_sudoku *sudoku) {
    const verb *chosen = self->verb;
    if (chosen->input == INPUT_NONE) {
        self->has_subject = false;
        return chosen->run ? chosen->run(self, NULL) : NONET_OK;
    }
    if (!sudoku) {
        return nonet_refuse(self, "%s needs a puzzle", chosen->name);
    }
    if (self->variants) {
        nonet_status added = add_variants(self, sudoku);
        if (added != NONET_OK) {
            return added;
        }
        sudoku = &self->queued;
    }
    self->result.sudoku = self->result.original = self->subject = sudoku;
    if (chosen->classic_only && !is_classic(sudoku)) {
        return nonet_refuse(self, "%s takes only classic 9x9 puzzles", chosen->name);
    }
    if (chosen->input == INPUT_PUZZLE && sudoku->has_position) {
        nonet_warn_of_ignored_work(self, sudoku);
    }
    nonet_status status = chosen->run ? chosen->run(self, sudoku) : NONET_OK;
    if (status == NONET_UNSOLVABLE && !chosen->names_clashes) {
        nonet_warn_of_clash(self, sudoku);
    }
    return status;
}

/* Clears the last result, and returns NONET_OK if the request can be answered. */
static nonet_status begin(nonet_request *self, const nonet_stop *stop) {
    self->result = self->blank;
    self->subject = NULL;
    self->has_subject = true;
    self->record = NULL;
    self->stop = stop;
    buffer_clear(&self->warnings);
    if (!self->is_checked) {
        nonet_request_error(self);
    }
    if (!self->fault) {
        buffer_clear(&self->error);
    }
    return self->fault;
}

const nonet_result *nonet_ask(nonet_request *self, const nonet_sudoku *sudoku,
                              const nonet_stop *stop) {
    if (!self) {
        return NULL;
    }
    nonet_status status = begin(self, stop);
    /* The puzzle of the last result may be asked about, and the verb may make another. */
    if (status == NONET_OK && sudoku == &self->made) {
        status = nonet_sudoku_copy(&self->queued, sudoku);
        sudoku = &self->queued;
    }
    return conclude(self, status == NONET_OK ? run_verb(self, sudoku) : status);
}

nonet_status nonet_result_json(const nonet_result *result, const nonet_field *fields,
                               size_t field_count, nonet_buffer *out) {
    if (!result || !out || (field_count && !fields)) {
        return NONET_INVALID;
    }
    const nonet_request *self = (const nonet_request *)result;
    json_writer json = nonet_begin_object(out);
    nonet_put_fields(&json, fields, field_count);
    if (result->error) {
        nonet_put_string(&json, "puzzle", "-");
        put_status(&json, self);
        nonet_put_string(&json, "error", result->error);
        return nonet_end_answer(&json);
    }
    if (self->has_subject) {
        nonet_put_puzzle(&json, self->subject);
    }
    if (self->verb->write) {
        self->verb->write(&json, self);
    }
    return nonet_end_answer(&json);
}

/* ---- The queue ----------------------------------------------------------------------------- */

static queue *queue_to_fill(nonet_request *self) {
    if (self->queue.count && self->queue.next == self->queue.count) {
        nonet_clear_queue(&self->queue);
    }
    return &self->queue;
}

nonet_status nonet_queue(nonet_request *self, const nonet_record *record) {
    if (!self || !record || (!record->fault && !record->sudoku) ||
        (record->field_count && !record->fields)) {
        return NONET_INVALID;
    }
    return nonet_queue_add(queue_to_fill(self), record) ? NONET_OK : NONET_NO_MEMORY;
}

nonet_status nonet_queue_grids(nonet_request *self, const nonet_grid *grids, size_t count,
                               uint64_t first_line) {
    if (!self || (count && !grids) || count > SIZE_MAX / sizeof *grids) {
        return NONET_INVALID;
    }
    bool is_added = nonet_queue_add_grids(queue_to_fill(self), grids, count, first_line);
    return is_added ? NONET_OK : NONET_NO_MEMORY;
}

void nonet_prepare(nonet_request *self, const nonet_stop *stop) {
    if (self && begin(self, stop) == NONET_OK && self->verb->prepare && !self->variants &&
        self->queue.has_classic && self->queue.next < self->queue.count) {
        self->queue.prepared = self->verb->prepare(self) ? self->queue.count : 0;
    }
}

static nonet_status run_on_record(nonet_request *self, const nonet_record *record) {
    self->record = record;
    self->result.line = record->line;
    self->result.fields = record->fields;
    self->result.field_count = record->field_count;
    return record->fault ? nonet_refuse(self, "%s", record->fault) : run_verb(self, record->sudoku);
}

const nonet_result *nonet_ask_next(nonet_request *self, const nonet_stop *stop) {
    if (!self || self->queue.next == self->queue.count) {
        return NULL;
    }
    nonet_status status = begin(self, stop);
    if (status == NONET_OK) {
        const nonet_record *record = nonet_queue_get(&self->queue, self->queue.next, &self->queued);
        status = record ? run_on_record(self, record) : NONET_NO_MEMORY;
    }
    self->queue.next++;
    self->answered++;
    return conclude(self, status);
}
