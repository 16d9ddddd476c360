#include "pipeline/answer.h"

#include "output/output.h"
#include "pipeline/chunks.h"
#include "pipeline/format.h"

#include <stdlib.h>

enum { DEFAULT_LARGEST_CHUNK = 64 };

typedef struct {
    const job *job;
    const arguments *arguments;
    size_t largest_chunk;
    bool is_silent;
    chunk_source from;
} job_state;

typedef struct {
    job_state *state;
    void *workspace;
    field_keeper *keeper;
    input_chunk taken;
    char *lines; /* room for a stretch, while the job takes them as they are */
} worker;

static void *create_worker(void *context) {
    job_state *shared = context;
    const job *work = shared->job;
    worker *self = allocated(calloc(1, sizeof *self));
    self->state = shared;
    self->taken.records = records_create(shared->largest_chunk);
    self->keeper = shared->from.columns ? keeper_create(shared->from.columns) : NULL;
    if (work->answer_lines && !self->keeper) {
        self->lines = allocated(malloc(shared->largest_chunk * NONET_PLAIN_LINE_SIZE));
    }
    if (work->create_workspace) {
        self->workspace = allocated(work->create_workspace(work->settings));
    }
    return self;
}

static void free_worker(void *argument) {
    worker *self = argument;
    if (self->workspace) {
        self->state->job->free_workspace(self->workspace);
    }
    keeper_free(self->keeper);
    records_free(self->taken.records);
    free(self->lines);
    free(self);
}

static chunk take_chunk(void *argument, size_t wanted) {
    worker *self = argument;
    return take_input_chunk(&self->state->from, &self->taken, wanted);
}

/* Answers the stretch as lines if the job can, and otherwise makes records of it. A thread whose
 * lines have been declined offers no more, since each refusal is work done twice. */
static void read_stretch(worker *self, reply *to) {
    const job *work = self->state->job;
    nonet_grid *puzzles = records_end(self->taken.records);
    size_t count = plain_run_read(self->taken.unread, puzzles, self->lines);
    reply_puzzles(to, count);
    if (self->lines) {
        if (count == 0 || work->answer_lines(self->workspace, work->settings, self->lines, count,
                                             reply_text(to))) {
            return;
        }
        nonet_read_plain_lines(self->lines, count * NONET_PLAIN_LINE_SIZE, puzzles, count);
        free(self->lines);
        self->lines = NULL;
    }
    records_add_lines(self->taken.records, count, self->taken.unread_line);
}

static void keep_fields(const job *work, const question *asked, nonet_subject *subject) {
    const char *lost = keeper_name_fields(asked->keeper, asked->record, subject);
    if (lost) {
        note_puzzle(asked,
                    "warning: the header has no column for the field '%s'; "
                    "--format json keeps every field",
                    lost);
    }
    if (!work->adds_own_fields || asked->record->fault) {
        add_kept_fields(asked);
    }
}

static void answer_fault(const job_state *shared, const question *asked) {
    nonet_subject unread = *asked->subject;
    unread.puzzle = NULL;
    if (asked->arguments->format == FORMAT_CSV && shared->job->invalid_row) {
        text_printf(asked->out, "%s\n", shared->job->invalid_row);
    } else if (!shared->is_silent) {
        add_invalid_record(asked->out, asked->arguments->format, shared->job->csv_header, &unread,
                           asked->record->fault);
    }
    note_puzzle(asked, "%s", asked->record->fault);
    reply_status(asked->reply, STATUS_TROUBLE);
}

static void answer_records(void *argument, reply *to) {
    worker *self = argument;
    const job *work = self->state->job;
    nonet_record record = {0};
    nonet_subject subject = {.puzzle = &record.givens};
    question asked = {.record = &record,
                      .subject = &subject,
                      .first_number = self->taken.first_number,
                      .keeper = self->keeper,
                      .source = self->taken.source,
                      .arguments = self->state->arguments,
                      .settings = work->settings,
                      .workspace = self->workspace,
                      .reply = to,
                      .out = reply_text(to)};
    if (self->taken.is_first && asked.arguments->format == FORMAT_CSV && work->csv_header) {
        if (self->keeper) {
            columns_write_names(self->state->from.columns, asked.out);
        }
        text_printf(asked.out, "%s\n", work->csv_header);
    }
    if (self->taken.unread.count > 0) {
        read_stretch(self, to);
    }
    puzzle_batch batch = records_as_batch(self->taken.records);
    if (work->prepare) {
        work->prepare(&batch, self->workspace, work->settings);
    }
    if (work->is_serial) {
        reply_wait_for_turn(to);
    }
    bool has_short_cut =
        work->answer_plain && !self->keeper && records_are_plain(self->taken.records);
    for (; asked.index < batch.count; asked.index++) {
        if (has_short_cut) {
            asked.index = work->answer_plain(self->workspace, asked.index, batch.count, asked.out);
            if (asked.index == batch.count) {
                break;
            }
        }
        records_get(self->taken.records, asked.index, &record);
        if (asked.keeper) {
            keep_fields(work, &asked, &subject);
        }
        if (record.fault) {
            answer_fault(self->state, &asked);
        } else {
            if (record.position && !work->reads_positions) {
                note_ignored_eliminations(&asked);
                record.position = NULL;
                record.notes = NULL;
            }
            work->answer(&asked);
        }
        if (asked.out->size >= REPLY_FLUSH_BYTES) {
            reply_flush(to);
        }
    }
    if (self->taken.failure) {
        reply_note(to, "%s: %s", self->taken.source, self->taken.failure);
        reply_status(to, STATUS_TROUBLE);
    }
}

static exit_status run_job(job_state *shared) {
    const job *work = shared->job;
    const arguments *parsed = shared->arguments;
    shared->largest_chunk = work->largest_chunk ? work->largest_chunk : DEFAULT_LARGEST_CHUNK;
    shared->from.input = input_open(parsed->inputs, parsed->input_count);
    input_keep(shared->from.input, (shared->from.columns ? NONET_KEEP_FIELDS : 0) |
                                       (work->reads_solutions ? NONET_KEEP_SOLUTION : 0));
    shared->from.has_text = shared->from.columns || work->reads_solutions;
    pipeline_plan plan = {.context = shared,
                          .smallest_chunk = work->smallest_chunk ? work->smallest_chunk : 1,
                          .largest_chunk = shared->largest_chunk,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_chunk,
                          .work = answer_records};
    exit_status status = run_pipeline(&plan, parsed->threads);
    close_chunk_source(&shared->from);
    return status;
}

int answer_all(const job *work, const arguments *parsed) {
    output_open(parsed->output);
    job_state shared = {.job = work, .arguments = parsed};
    if (parsed->keep) {
        shared.from.columns = columns_create(parsed, work->csv_header, work->json_members);
    }
    exit_status status = run_job(&shared);
    columns_free(shared.from.columns);

    /* A bad record has its line in the output, which is still whole; unread input has not. */
    if (shared.from.has_failed || shared.from.puzzles == 0) {
        output_abandon();
    } else {
        output_commit();
    }
    return status;
}

bool gather_all(const job *work, const arguments *parsed, exit_status *status) {
    job_state shared = {.job = work, .arguments = parsed, .is_silent = true};
    exit_status gathered = run_job(&shared);
    *status = gathered > *status ? gathered : *status;
    return !shared.from.has_failed && shared.from.puzzles > 0;
}
