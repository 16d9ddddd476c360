#include "shared/answer.h"

#include "shared/format.h"
#include "shared/input.h"
#include "shared/machine.h"
#include "shared/output.h"
#include "shared/timeout.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_LARGEST_CHUNK = 64,
    RECORDS_BETWEEN_TRIES = 32, /* of reading plain lines, so that other formats pay little */
    LINES_BEFORE_RUN = 512,     /* so many plain lines in a row suggest that more will follow */
};
static const double GATHERING_SECONDS = 0.02;

typedef struct {
    const job *job;
    const arguments *arguments;
    size_t largest_chunk;
    input *input;
    uint64_t records, puzzles;
    bool input_failed, is_silent;
    kept_columns *columns; /* NULL without --keep */

    bool expects_run;
    plain_run *run;    /* or NULL; its lines are not yet among `records` and `puzzles` */
    uint64_t run_line; /* the number of its first */
} job_state;

/* A chunk never spans two inputs. */
typedef struct {
    job_state *state;
    void *workspace;
    const char *source;
    const char *failure; /* of the input, after these records */
    bool is_first;
    uint64_t first_number;
    field_keeper *keeper;
    record_list *records;
    stretch unread; /* the chunk, if it has lines; they are read outside the input's lock */
    uint64_t unread_line;
    char *lines; /* room for a stretch, while the job takes them as they are */
} worker;

static void *create_worker(void *context) {
    job_state *shared = context;
    const job *work = shared->job;
    worker *self = allocated(calloc(1, sizeof *self));
    self->state = shared;
    self->records = records_create(shared->largest_chunk);
    self->keeper = shared->columns ? keeper_create(shared->columns) : NULL;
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
    records_free(self->records);
    free(self->lines);
    free(self);
}

/* Returns whether the next chunk is a stretch of plain lines, which is then the worker's. */
static bool claim_stretch(worker *self, size_t wanted) {
    job_state *shared = self->state;
    if (shared->expects_run) {
        shared->run = input_start_run(shared->input, &shared->run_line);
        shared->expects_run = false;
    }
    self->unread = shared->run ? plain_run_claim(shared->run, wanted) : (stretch){0};
    if (shared->run && self->unread.count == 0) {
        uint64_t lines = input_end_run(shared->input, shared->run);
        shared->run = NULL;
        shared->records += lines;
        shared->puzzles += lines;
    }
    return self->unread.count > 0;
}

static size_t take_plain_lines(worker *self, size_t most) {
    uint64_t line = 0;
    size_t count = input_plain_lines(self->state->input, records_end(self->records), most, &line);
    records_add_lines(self->records, count, line);
    return count;
}

static chunk take_records(worker *self, size_t wanted) {
    job_state *shared = self->state;
    size_t count = 0;
    size_t next_try = 0;
    size_t longest_plain = 0;

    /* Wait as long as it takes for one record, but only briefly for more. */
    const nonet_record *record = NULL;
    input_event event = input_next(shared->input, INPUT_WAIT, &record);
    double deadline = seconds_now() + GATHERING_SECONDS;
    if (event == INPUT_RECORD && shared->records == 0 && shared->columns) {
        columns_add(shared->columns, record);
    }
    bool has_text = shared->columns || shared->job->reads_solutions;
    while (event == INPUT_RECORD) {
        records_add(self->records, record);
        shared->puzzles += !record->fault;
        count++;
        if (count >= next_try) {
            size_t lines = take_plain_lines(self, wanted - count);
            next_try = lines > 0 ? 0 : count + RECORDS_BETWEEN_TRIES;
            shared->puzzles += lines;
            count += lines;
            longest_plain = lines > longest_plain ? lines : longest_plain;
        }
        bool is_full = count == wanted || (has_text && records_are_large(self->records));
        event = is_full ? INPUT_PAUSE : input_next(shared->input, deadline, &record);
    }

    self->source = input_name(shared->input);
    self->failure = event == INPUT_FAILURE ? input_failure(shared->input) : NULL;
    self->is_first = shared->records == 0 && count > 0;
    self->first_number = shared->records;
    shared->records += count;
    shared->input_failed |= event == INPUT_FAILURE;
    shared->expects_run = longest_plain >= LINES_BEFORE_RUN;
    return (chunk){.puzzles = count,
                   .fraction = input_fraction(shared->input, 0),
                   .is_last = event == INPUT_END};
}

static chunk take_chunk(void *argument, size_t wanted) {
    worker *self = argument;
    const job_state *shared = self->state;
    records_clear(self->records);
    if (!claim_stretch(self, wanted)) {
        return take_records(self, wanted);
    }
    stretch claimed = self->unread;
    self->source = input_name(shared->input);
    self->failure = NULL;
    self->is_first = false;
    self->first_number = shared->records + claimed.first;
    self->unread_line = shared->run_line + claimed.first;
    return (chunk){.puzzles = claimed.count,
                   .fraction = input_fraction(shared->input, claimed.first + claimed.count)};
}

/* Answers the stretch as lines if the job can, and otherwise makes records of it. A thread whose
 * lines have been declined offers no more, since each refusal is work done twice. */
static void read_stretch(worker *self, reply *to) {
    const job *work = self->state->job;
    nonet_grid *puzzles = records_end(self->records);
    size_t count = plain_run_read(self->unread, puzzles, self->lines);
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
    records_add_lines(self->records, count, self->unread_line);
}

void add_kept_fields(const question *asked) {
    if (asked->keeper) {
        keeper_write(asked->keeper, asked->subject, asked->out);
    }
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

static void drop_position(const question *asked, nonet_record *record) {
    time_limit timer;
    const char *verdict =
        verdict_with_eliminations(record, start_time_limit(&timer, asked->arguments->timeout));
    if (verdict) {
        note_puzzle(asked,
                    "warning: only the givens count here; with the position's eliminations the "
                    "puzzle has %s",
                    verdict);
    }
    record->position = NULL;
    record->notes = NULL;
}

static void answer_records(void *argument, reply *to) {
    worker *self = argument;
    const job *work = self->state->job;
    nonet_record record = {0};
    nonet_subject subject = {.puzzle = &record.givens};
    question asked = {.record = &record,
                      .subject = &subject,
                      .first_number = self->first_number,
                      .keeper = self->keeper,
                      .source = self->source,
                      .arguments = self->state->arguments,
                      .settings = work->settings,
                      .workspace = self->workspace,
                      .reply = to,
                      .out = reply_text(to)};
    if (self->is_first && asked.arguments->format == FORMAT_CSV && work->csv_header) {
        if (self->keeper) {
            columns_write_names(self->state->columns, asked.out);
        }
        text_printf(asked.out, "%s\n", work->csv_header);
    }
    if (self->unread.count > 0) {
        read_stretch(self, to);
    }
    puzzle_batch batch = records_as_batch(self->records);
    if (work->prepare) {
        work->prepare(&batch, self->workspace, work->settings);
    }
    if (work->is_serial) {
        reply_wait_for_turn(to);
    }
    bool has_short_cut = work->answer_plain && !self->keeper && records_are_plain(self->records);
    for (; asked.index < batch.count; asked.index++) {
        if (has_short_cut) {
            asked.index = work->answer_plain(self->workspace, asked.index, batch.count, asked.out);
            if (asked.index == batch.count) {
                break;
            }
        }
        records_get(self->records, asked.index, &record);
        if (asked.keeper) {
            keep_fields(work, &asked, &subject);
        }
        if (record.fault) {
            answer_fault(self->state, &asked);
        } else {
            if (record.position && !work->reads_positions) {
                drop_position(&asked, &record);
            }
            work->answer(&asked);
        }
        if (asked.out->size >= REPLY_FLUSH_BYTES) {
            reply_flush(to);
        }
    }
    if (self->failure) {
        reply_note(to, "%s: %s", self->source, self->failure);
        reply_status(to, STATUS_TROUBLE);
    }
}

static exit_status run_job(job_state *shared) {
    const job *work = shared->job;
    const arguments *parsed = shared->arguments;
    shared->largest_chunk = work->largest_chunk ? work->largest_chunk : DEFAULT_LARGEST_CHUNK;
    shared->input = input_open(parsed->inputs, parsed->input_count);
    input_keep(shared->input, (shared->columns ? NONET_KEEP_FIELDS : 0) |
                                  (work->reads_solutions ? NONET_KEEP_SOLUTION : 0));
    pipeline_plan plan = {.context = shared,
                          .smallest_chunk = work->smallest_chunk ? work->smallest_chunk : 1,
                          .largest_chunk = shared->largest_chunk,
                          .create_worker = create_worker,
                          .free_worker = free_worker,
                          .take = take_chunk,
                          .work = answer_records};
    exit_status status = run_pipeline(&plan, parsed->threads);
    if (shared->run) {
        input_end_run(shared->input, shared->run);
    }
    shared->input_failed |= input_was_cut_short(shared->input);
    input_close(shared->input);
    return status;
}

int answer_all(const job *work, const arguments *parsed) {
    output_open(parsed->output);
    job_state shared = {.job = work, .arguments = parsed};
    if (parsed->keep) {
        shared.columns = columns_create(parsed, work->csv_header, work->json_members);
    }
    exit_status status = run_job(&shared);
    columns_free(shared.columns);

    /* A bad record has its line in the output, which is still whole; unread input has not. */
    if (shared.input_failed || shared.puzzles == 0) {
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
    return !shared.input_failed && shared.puzzles > 0;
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
