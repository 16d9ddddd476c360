#include "shared/answer.h"

#include "shared/format.h"
#include "shared/input.h"
#include "shared/machine.h"
#include "shared/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_LARGEST_CHUNK = 64 };
static const double GATHERING_SECONDS = 0.02;

typedef struct {
    const job *job;
    const arguments *arguments;
    size_t largest_chunk;
    input *input;
    uint64_t records, puzzles;
    bool input_failed;
} job_state;

/* A chunk never spans two inputs. */
typedef struct {
    job_state *state;
    void *workspace;
    const char *source;
    const char *failure; /* of the input, after these records */
    bool is_first;
    record_list *records;
} worker;

static void *create_worker(void *context) {
    job_state *shared = context;
    const job *work = shared->job;
    worker *self = allocated(calloc(1, sizeof *self));
    self->state = shared;
    self->records = records_create(shared->largest_chunk);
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
    records_free(self->records);
    free(self);
}

static chunk take_records(void *argument, size_t wanted) {
    worker *self = argument;
    job_state *shared = self->state;
    records_clear(self->records);
    size_t count = 0;

    /* Wait as long as it takes for one record, but only briefly for more. */
    const nonet_record *record = NULL;
    input_event event = input_next(shared->input, INPUT_WAIT, &record);
    double deadline = seconds_now() + GATHERING_SECONDS;
    while (event == INPUT_RECORD) {
        records_add(self->records, record);
        shared->puzzles += !record->fault;
        event = ++count < wanted ? input_next(shared->input, deadline, &record) : INPUT_PAUSE;
    }

    self->source = input_name(shared->input);
    self->failure = event == INPUT_FAILURE ? input_failure(shared->input) : NULL;
    self->is_first = shared->records == 0 && count > 0;
    shared->records += count;
    shared->input_failed |= event == INPUT_FAILURE;
    return (chunk){
        .puzzles = count, .fraction = input_fraction(shared->input), .is_last = event == INPUT_END};
}

static void answer_records(void *argument, reply *to) {
    worker *self = argument;
    const job *work = self->state->job;
    nonet_record record = {0};
    question asked = {.record = &record,
                      .subject = &(nonet_subject){.puzzle = &record.givens},
                      .source = self->source,
                      .arguments = self->state->arguments,
                      .settings = work->settings,
                      .workspace = self->workspace,
                      .reply = to,
                      .out = reply_text(to)};
    if (self->is_first && asked.arguments->format == FORMAT_CSV && work->csv_header) {
        text_printf(asked.out, "%s\n", work->csv_header);
    }
    puzzle_batch batch = records_as_batch(self->records);
    if (work->prepare) {
        work->prepare(&batch, self->workspace, work->settings);
    }
    for (; asked.index < batch.count; asked.index++) {
        records_get(self->records, asked.index, &record);
        if (record.fault) {
            add_invalid_record(asked.out, asked.arguments->format, work->csv_header, record.fault);
            note_puzzle(&asked, "%s", record.fault);
            reply_status(to, STATUS_TROUBLE);
        } else {
            work->answer(&asked);
        }
        reply_flush(to);
    }
    if (self->failure) {
        reply_note(to, "%s: %s", self->source, self->failure);
        reply_status(to, STATUS_TROUBLE);
    }
}

int answer_all(const job *work, const arguments *parsed) {
    output_open(parsed->output);
    job_state shared = {
        .job = work,
        .arguments = parsed,
        .largest_chunk = work->largest_chunk ? work->largest_chunk : DEFAULT_LARGEST_CHUNK,
        .input = input_open(parsed->inputs, parsed->input_count),
    };
    pipeline_plan plan = {.context = &shared,
                          .smallest_chunk = work->smallest_chunk ? work->smallest_chunk : 1,
                          .largest_chunk = shared.largest_chunk,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_records,
                          .work = answer_records};
    exit_status status = run_pipeline(&plan, parsed->threads);
    shared.input_failed |= input_was_cut_short(shared.input);
    input_close(shared.input);

    /* A bad record has its line in the output, which is still whole; unread input has not. */
    if (shared.input_failed || shared.puzzles == 0) {
        output_abandon();
    } else {
        output_commit();
    }
    return status;
}

void note_puzzle(const question *asked, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    reply_note(asked->reply, "%s:%" PRIu64 ": %s", asked->source, asked->record->line, cause);
}

void note_clash(const question *asked) {
    nonet_clash clash;
    size_t count = 0;
    if (nonet_find_clashes(&asked->record->givens, &clash, 1, &count) == NONET_OK && count > 0) {
        note_puzzle(asked, "%s and %s both hold %d in %s", nonet_cell_name(clash.first),
                    nonet_cell_name(clash.second), clash.digit, nonet_unit_name(clash.unit));
    }
}

void report_status(const question *asked, nonet_status status) {
    switch (status) {
    case NONET_OK:
        break;
    case NONET_UNSOLVABLE:
        note_clash(asked);
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_MULTIPLE:
        reply_status(asked->reply, STATUS_IMPROPER);
        break;
    case NONET_STOPPED:
        note_puzzle(asked, "stopped at the time limit");
        break;
    case NONET_LIMIT:
        note_puzzle(asked, "no technique of the scale applies");
        break;
    default:
        fail("out of memory");
    }
}
