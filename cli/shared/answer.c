#include "shared/answer.h"

#include "shared/format.h"
#include "shared/input.h"
#include "shared/machine.h"
#include "shared/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_LARGEST_SHARE = 64, OUT_OF_RANGE = 0xFF };
static const double GATHERING_SECONDS = 0.02;

typedef struct {
    const job *job;
    const arguments *arguments;
    size_t largest_share;
    input *input;
    uint64_t records, puzzles;
    bool input_failed;
} reading;

typedef enum { RECORD_DIGITS, RECORD_CANDIDATES, RECORD_FAULT } record_kind;

/* A share never spans two inputs. */
typedef struct {
    reading *reading;
    void *workspace;
    const char *source;
    const char *failure; /* of the input, after these records */
    bool is_first, has_candidates;
    size_t count;
    uint8_t *kinds;
    uint64_t *lines;
    nonet_grid *givens;
    nonet_candidates *candidates; /* allocated on first need */
    text faults;                  /* terminated strings, end to end */
} worker;

static void *create_worker(void *context) {
    reading *shared = context;
    const job *work = shared->job;
    worker *self = allocated(calloc(1, sizeof *self));
    self->reading = shared;
    self->kinds = allocated(malloc(shared->largest_share));
    self->lines = allocated(malloc(shared->largest_share * sizeof *self->lines));
    self->givens = allocated(malloc(shared->largest_share * sizeof *self->givens));
    if (work->create_workspace) {
        self->workspace = allocated(work->create_workspace(work->settings));
    }
    return self;
}

static void free_worker(void *argument) {
    worker *self = argument;
    if (self->workspace) {
        self->reading->job->free_workspace(self->workspace);
    }
    free(self->kinds);
    free(self->lines);
    free(self->givens);
    free(self->candidates);
    text_free(&self->faults);
    free(self);
}

static void keep_record(worker *self, const nonet_record *record) {
    size_t index = self->count++;
    self->lines[index] = record->line;
    if (record->fault) {
        self->kinds[index] = RECORD_FAULT;
        self->givens[index] = (nonet_grid){.cells = {OUT_OF_RANGE}};
        text_add_bytes(&self->faults, record->fault, strlen(record->fault) + 1);
        return;
    }
    self->reading->puzzles++;
    self->kinds[index] = record->candidates ? RECORD_CANDIDATES : RECORD_DIGITS;
    self->givens[index] = record->givens;
    if (record->candidates) {
        if (!self->candidates) {
            self->candidates =
                allocated(malloc(self->reading->largest_share * sizeof *self->candidates));
        }
        self->candidates[index] = *record->candidates;
        self->has_candidates = true;
    }
}

static share take_records(void *argument, size_t wanted) {
    worker *self = argument;
    reading *shared = self->reading;
    self->count = self->faults.size = 0;
    self->has_candidates = false;

    /* Wait as long as it takes for one record, but only briefly for company. */
    const nonet_record *record = NULL;
    input_event event = input_next(shared->input, INPUT_WAIT, &record);
    double deadline = seconds_now() + GATHERING_SECONDS;
    while (event == INPUT_RECORD) {
        keep_record(self, record);
        event = self->count < wanted ? input_next(shared->input, deadline, &record) : INPUT_PAUSE;
    }

    self->source = input_name(shared->input);
    self->failure = event == INPUT_FAILURE ? input_failure(shared->input) : NULL;
    self->is_first = shared->records == 0 && self->count > 0;
    shared->records += self->count;
    shared->input_failed |= event == INPUT_FAILURE;
    return (share){.puzzles = self->count,
                   .fraction = input_fraction(shared->input),
                   .is_last = event == INPUT_END};
}

static puzzle_batch batch_of(worker *self) {
    for (size_t i = 0; self->has_candidates && i < self->count; i++) {
        if (self->kinds[i] == RECORD_DIGITS) {
            nonet_legal_candidates(&self->givens[i], &self->candidates[i]);
        } else if (self->kinds[i] == RECORD_FAULT) {
            memset(&self->candidates[i], OUT_OF_RANGE, sizeof self->candidates[i]);
        }
    }
    return (puzzle_batch){.count = self->count,
                          .givens = self->givens,
                          .candidates = self->has_candidates ? self->candidates : NULL};
}

static void answer_records(void *argument, reply *to) {
    worker *self = argument;
    const job *work = self->reading->job;
    question asked = {.source = self->source,
                      .arguments = self->reading->arguments,
                      .settings = work->settings,
                      .workspace = self->workspace,
                      .reply = to,
                      .out = reply_text(to)};
    if (self->is_first && asked.arguments->format == FORMAT_CSV && work->csv_header) {
        text_printf(asked.out, "%s\n", work->csv_header);
    }
    if (work->prepare) {
        puzzle_batch batch = batch_of(self);
        work->prepare(&batch, self->workspace, work->settings);
    }
    const char *fault = self->faults.bytes;
    for (size_t i = 0; i < self->count; i++) {
        asked.index = i;
        asked.line = self->lines[i];
        asked.givens = &self->givens[i];
        asked.candidates = self->kinds[i] == RECORD_CANDIDATES ? &self->candidates[i] : NULL;
        if (self->kinds[i] == RECORD_FAULT) {
            add_invalid_record(asked.out, asked.arguments->format, work->csv_header, fault);
            note_puzzle(&asked, "%s", fault);
            reply_status(to, STATUS_TROUBLE);
            fault += strlen(fault) + 1;
        } else {
            work->answer(&asked);
        }
        reply_spill(to);
    }
    if (self->failure) {
        reply_note(to, "%s: %s", self->source, self->failure);
        reply_status(to, STATUS_TROUBLE);
    }
}

int answer_all(const job *work, const arguments *parsed) {
    output_open(parsed->output);
    reading shared = {
        .job = work,
        .arguments = parsed,
        .largest_share = work->largest_share ? work->largest_share : DEFAULT_LARGEST_SHARE,
        .input = input_open(parsed->inputs, parsed->input_count),
    };
    pipeline_plan plan = {.context = &shared,
                          .smallest_share = work->smallest_share ? work->smallest_share : 1,
                          .largest_share = shared.largest_share,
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
    reply_note(asked->reply, "%s:%" PRIu64 ": %s", asked->source, asked->line, cause);
}

void note_clash(const question *asked) {
    nonet_clash clash;
    size_t count = 0;
    if (nonet_find_clashes(asked->givens, &clash, 1, &count) == NONET_OK && count > 0) {
        note_puzzle(asked, "%s and %s both hold %d in %s", nonet_cell_name(clash.first),
                    nonet_cell_name(clash.second), clash.digit, nonet_unit_name(clash.unit));
    }
}
